#!/usr/bin/env bash
# Outputs that are descriptors or links, and running out of memory.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

printf ':06000000BC9AB49AFECF89\n:00000001FF\n' >toggle.hex
capture() { "$tinyjoypad" capture toggle.hex --ticks 1 "$@"; }

# A descriptor is written where the shell left it.
ln -s /dev/stdout link
for kind in vcd png gif wav; do
    capture --$kind file
    capture --$kind /dev/stdout | cat >piped
    for name in /dev/stdout /dev/fd/3 /proc/self/fd/1 link; do
        echo before >log
        capture --$kind $name >>log 3>>log
        cmp log <(echo before && cat piped) || fail "--$kind $name >> lost the log"
    done
    { echo before && capture --$kind /dev/stdout && echo after; } >log
    cmp log <(echo before && cat file && echo after) || fail "--$kind wrote in the wrong place"
done

# A link is followed, even to a file that is not there yet.
mkdir links store
for kind in png vcd eeprom; do
    ln -s ../store/$kind links/last-$kind
    ln -s links/last-$kind first-$kind
    capture --$kind first-$kind
    [[ -L first-$kind && -L links/last-$kind && -s store/$kind ]] || fail "--$kind replaced a link"
done
ln -s missing/a.png astray
ln -s loop loop
ln -s new twin
expect 2 'astray: cannot write' capture --png astray
expect 2 'loop: cannot write' capture --png loop
expect 2 'named twice' capture --png twin --vcd new
[[ -L astray && -L loop ]] || fail "a link that leads nowhere was replaced"

starved() (ulimit -v 200000 && "$@")
expect 2 '^tinyjoypad: out of memory$' starved capture --input /dev/zero
