#!/usr/bin/env bash
# Each folder includes only what the architecture allows.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../support/check.sh"
cd "$source_folder"

# forbid PATTERN GREP_ARGUMENT...
forbid() {
    local pattern=$1
    shift
    ! grep -rnP --include='*.[chS]' -- "$pattern" "$@" || fail "the lines above match $pattern"
}
# allow FOLDER [OTHERS]: besides itself, it includes only from these, which | separates.
allow() {
    forbid "#include \"(?!($1|${2:-$1})/).*/" "$1"
}

allow base
allow hw
allow gameworld
allow firmware 'gameworld|hw'
allow emulator 'base|hw'
allow player 'base|hw|gameworld|emulator'
allow host 'base|hw|gameworld|emulator|player'
allow ports/web 'base|hw|gameworld|emulator|player'
allow ports/libretro 'base|hw|gameworld|emulator|player'
allow ports/playdate 'base|hw|gameworld|player'
allow ports/desktop 'base|hw|gameworld|emulator|player|host'
forbid '#include "tests/' tools
forbid '#include [<"]SDL' base hw gameworld firmware emulator player host tools
# chip/cross/ completes simavr itself, where that is built from its source.
simavr_users=$(grep -rlP --include='*.[ch]' '#include [<"](simavr/|sim_|avr_)|\bavr(\.|->)\w+\b(?<!avr\.c)|\bavr_\w+\(' \
    --exclude-dir=cross base hw emulator player host ports tools tests)
[ "$simavr_users" = emulator/chip/core.c ] || fail "only core.c may know simavr: $simavr_users"
forbid '__AVR' gameworld/games gameworld/runtime
forbid '\b(malloc|calloc)\(|^ *(static )?(const )?(float|double) ' gameworld

exported=$(nm --defined-only --extern-only "$build/libgames.a" | awk 'NF == 3 {print $3}')
! grep -vE '^(game_|CATALOGUE)' <<<"$exported" || fail "a game exports more than its Game"
