#!/usr/bin/env bash
# The core knows no operating system, and a port with only our games links no emulator.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../support/check.sh"

libraries=("$build"/lib{base,hw,runtime,games,images,native,emulator,player,ui,launcher,hosted}.a)
symbols() { nm --extern-only --format=just-symbols "$@" | sort -u; }
needed=$(comm -23 <(symbols --undefined-only "${libraries[@]}") <(symbols --defined-only "${libraries[@]}"))
grep -qx memcpy <<<"$needed" || fail "nm listed nothing: $needed"

memory='[mc]alloc|realloc|free|mem(chr|cmp|cpy|move|set)|bcmp|qsort'
strings='str(n?(case)?cmp|r?chr|c?spn|len|pbrk|str|tou?ll?)|to(low|upp)er|is(alnum|x?digit|alpha|space)'
# Where the C library keeps its tables of letters, and the reason why strtoll failed.
strings+='|__ctype_(b|tolower|toupper)_loc|__errno_location'
maths='ffs|abs|sin|cos|sincos|sqrt|l?l?round|__popcountdi2'
formatting='v?snprintf'
simavr='avr_run_one|avr_global_logger_set|_avr_push_addr'
compiler='_GLOBAL_OFFSET_TABLE_|__stack_chk_fail'
# Hardened builds call checked forms of the same functions.
others=$(sed -E 's/^__(isoc23_)?(mem[a-z]+|str[a-z]+|v?snprintf)(_chk)?$/\2/' <<<"$needed" |
    grep -vxE "$memory|$strings|$maths|$formatting|$simavr|$compiler" || true)
[ -z "$others" ] || fail "the core calls: $others"

"$build/tests/games_only" || fail "the port with only our games did not play them"
! nm "$build/tests/games_only" | grep -E ' (machine_|chip_|avr_|BUNDLED_)' ||
    fail "a port with only our games links the above"
