#!/usr/bin/env bash
# The port in docs/porting.md builds, and passes its proof, by the page's own commands.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../support/check.sh"

blocks() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$source_folder/docs/porting.md"
}

ln -s "$source_folder/gameworld" gameworld
ln -s "$build" build
blocks c >port.c
blocks sh >prove.sh
expect 0 '^$' bash -e -o pipefail prove.sh
[ -s port.png ] || fail "the proof did not run"

sed -i '/memset(page_columns/d' port.c
expect 1 'differ' bash -e -o pipefail prove.sh
