#!/bin/bash
# Debian's avrdude 7.1, by itself, against the emulated programmer.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
# shellcheck source=tests/support/programmer.sh
source "$source_folder/tests/support/programmer.sh"

pattern 8192 1 >program.bin
pattern 512 7000 >save.bin

dude() {
    local protocol=$1
    shift
    avrdude -p t85 -c "$protocol" -P "$port" -b 19200 "$@"
}

round_trip() {
    start_programmer chip
    grep -qx 'lfuse 0x62' chip/fuses.txt || fail "not factory-fresh"
    expect 0 'verified' dude arduino -v -U flash:w:../program.bin:r -U eeprom:w:../save.bin:r \
        -U lfuse:w:0xf1:m
    objcopy -I ihex -O binary chip/flash.hex stored.bin
    cmp stored.bin ../program.bin
    cmp chip/eeprom.bin ../save.bin
    kill "$programmer_pid"
    start_programmer chip
    expect 0 '^0xf1$' dude arduino -U flash:r:flash.bin:r -U eeprom:r:eeprom.bin:r -U lfuse:r:-:h
    cmp flash.bin ../program.bin
    cmp eeprom.bin ../save.bin
}

# Its addresses count bytes, and the sketch takes them for words.
stk500v1_scrambles_the_eeprom() {
    start_programmer chip
    dude stk500v1 -V -U flash:w:../program.bin:r -U eeprom:w:../save.bin:r 2>/dev/null
    objcopy -I ihex -O binary chip/flash.hex stored.bin
    cmp stored.bin ../program.bin
    cmp -i 8:260 -n 4 chip/eeprom.bin ../save.bin
}

one_that_resets_misses_what_comes_first() {
    start_programmer chip --resets
    expect 0 'attempt 1 of 10: not in sync' dude stk500v1
}

erasing_honours_eesave() {
    start_programmer chip
    cp ../save.bin chip/eeprom.bin
    expect 0 'erasing' dude stk500v1 -e -U hfuse:w:0xd7:m
    ! cmp -s chip/eeprom.bin ../save.bin || fail "a fresh chip kept its EEPROM"
    cp ../save.bin chip/eeprom.bin
    expect 0 'verified' dude arduino -e -U eeprom:v:../save.bin:r
}

a_fresh_chip_ignores_a_fast_clock() {
    start_programmer chip
    dude stk500v1 -t <<<'sck 1.1' >/dev/null 2>&1
    expect 1 'signature = 0x000000' dude stk500v1
}

bad_folders_are_refused() {
    mkdir chip
    printf '# edited\r\nLFUSE f1\r\nhfuse 0x1d7\r\n' >chip/fuses.txt
    expect 2 'chip/fuses.txt:3: expected' "$tinyjoypad" programmer chip
    grep -q 0x1d7 chip/fuses.txt || fail "the file was replaced"
    expect 2 'cannot create' "$tinyjoypad" programmer no/such/folder
    expect 2 'usage' "$tinyjoypad" programmer
}

side_by_side round_trip stk500v1_scrambles_the_eeprom one_that_resets_misses_what_comes_first \
    erasing_honours_eesave a_fresh_chip_ignores_a_fast_clock bad_folders_are_refused
