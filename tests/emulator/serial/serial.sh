#!/usr/bin/env bash
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

# run NAME FIRST_BYTE OPTION...: leaves what it prints in NAME.txt, and the picture in NAME.png.
run() {
    printf "%b%511s" "\\0$2" '' >mode.eeprom
    "$tinyjoypad" capture "$build/fixtures/chatter.elf" --board tinyjoypad --eeprom mode.eeprom \
        --png "$1.png" "${@:3}" 2>"$1.txt"
}

run silent 0 --seconds 2
[ ! -s silent.txt ] || fail "bus traffic became text: $(cat silent.txt)"
{ printf 'page %s\n' {0..7} && echo 'no end'; } >expected
for options in '2 --seconds 2' '2 --ticks 15' '1 --ticks 15' '3 --ticks 15' '2 --ticks 15 --strict' \
    '2 --seconds 4 --clock 1' '2 --ticks 15 --clock 16.5'; do
    # shellcheck disable=SC2086 # the words are the options
    run printed $options
    diff expected printed.txt || fail "with $options, other lines were printed"
    cmp silent.png printed.png || fail "with $options, printing changed the picture"
done
