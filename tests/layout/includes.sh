#!/usr/bin/env bash
# Each folder includes only what the architecture allows.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../support/check.sh"
cd "$source_folder"

# forbid PATTERN GREP_ARGUMENT...
forbid() {
    local pattern=$1
    shift
    ! grep -rnE --include='*.[chS]' -- "$pattern" "$@" || fail "the lines above match $pattern"
}
folders() {
    echo "#include \"(\\.\\./|($1)/)"
}

forbid '#include' hw
forbid "$(folders 'hw|firmware|emulator|desktop|tools|tests')" gameworld
forbid "$(folders 'emulator|desktop|tools|tests')" firmware
forbid "$(folders 'gameworld|firmware|desktop|tools|tests')" emulator
forbid "$(folders 'firmware|tools|tests')" desktop
forbid "$(folders 'tests')" tools
forbid '#include [<"]SDL' --exclude-dir=sdl hw gameworld firmware emulator desktop tools
forbid '#include <(sim_|avr_)' --exclude-dir=chip emulator desktop tools
forbid '__AVR' gameworld/games gameworld/runtime
forbid '\b(malloc|calloc)\(|^ *(static )?(const )?(float|double) ' gameworld

exported=$(nm --defined-only --extern-only "$build/libgames.a" | awk 'NF == 3 {print $3}')
! grep -vE '^(game_|CATALOGUE)' <<<"$exported" || fail "a game exports more than its Game"
