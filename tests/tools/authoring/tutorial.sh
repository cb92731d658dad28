#!/usr/bin/env bash
# The tutorial's commands and listings, in its order, with an installed copy of the SDK.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
page=$source_folder/docs/tutorial.md here=$source_folder/tests/tools/authoring
export prefix="$scratch/my prefix"
cmake --install "$build" --prefix "$prefix" --component sdk >/dev/null

# The window has its own test, and the web page needs the web port.
awk -v page="$page" -v here="$here" '
    /^```c$/ {
        printf "awk -v steps=%d -f \"%s/assemble.awk\" \"%s\" >game.c\n", ++steps, here, page
        print "tinyjoypad verify ."
    }
    /^```/ { inside = /sh/; next }
    /^sleep/ { $0 = "until [ -s ~/chip.port ]; do sleep 0.1; done" }
    /^sdk=/ { $0 = "sdk=$prefix/lib/tinyjoypad" }
    inside && !/--watch/ { sub(/\.html$/, ".hex"); print }' "$page" >commands
PATH=$prefix/bin:$PATH bash -eu commands >log 2>&1 || fail "$(cat log)"
! grep -i 'warning' log || fail "the tutorial's code is not clean"
grep -qx 'starfall passed' log || fail "its tests did not run"

"$tinyjoypad" capture chip/flash.hex --seconds 2 --expect title.png
expect 0 ':00000001FF' cat starfall.hex
# The last step is the game that is shipped.
diff -r games/starfall/tests/golden "$source_folder/tests/gameworld/games/skyfall/golden"

cd games/starfall
sed -i 's/LIVES = 3/LIVES = 2/' game.c
expect 1 'failed its tests.* add --record' "$prefix/bin/tinyjoypad" test --only 'golden*'
! "$prefix/bin/tinyjoypad" test --only goldn >said 2>&1 || fail "a misspelt test passed"
expect 0 'no test is called goldn' cat said
expect 0 'nothing was tested' tail -1 said
