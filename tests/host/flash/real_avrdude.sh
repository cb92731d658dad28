#!/bin/bash
# `tinyjoypad flash` with the real avrdude and the emulated programmer. The chip is played between
# flashes by running its files in the emulator. To try another version of avrdude, put it first on
# the PATH.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
# shellcheck source=tests/support/programmer.sh
source "$source_folder/tests/support/programmer.sh"

probe=$build/test-firmware/plain/probe.hex
demo=$source_folder/gameworld/games/skyfall/demo.txt
printf '5 fire\n6 -\n10 up\n11 -\n' >probe-input.txt

flash() { expect 0 'Written and verified' "$tinyjoypad" flash "$@"; }
play() { "$tinyjoypad" capture chip/flash.hex --eeprom chip/eeprom.bin "$@"; }
title() { play --ticks 20 "$@"; }
another_title() { ! title --expect "$1" 2>/dev/null || fail "the title card is still $1"; }

scores_return_with_their_games() {
    "$tinyjoypad" capture "$build/firmware/skyfall.hex" --ticks 20 --png skyfall-new.png
    "$tinyjoypad" capture "$probe" --ticks 20 --png probe-new.png
    start_programmer chip
    flash skyfall --programmer arduino --port "$port"
    [ "$(head -3 chip/fuses.txt | xargs)" = 'lfuse 0xf1 hfuse 0xd7 efuse 0xff' ] || fail "fuses"
    title --expect skyfall-new.png
    play --input "$demo" --seconds 40
    another_title skyfall-new.png
    title --png skyfall-played.png

    flash "$probe"
    title --expect probe-new.png
    play --input ../probe-input.txt --seconds 5
    another_title probe-new.png
    title --png probe-played.png

    flash skyfall
    title --expect skyfall-played.png
    flash "$probe"
    title --expect probe-played.png
}

a_save_follows_a_rebuilt_game() {
    objcopy -I ihex -O binary "$build/firmware/skyfall.hex" rebuilt.bin
    echo 'a later version' >>rebuilt.bin
    objcopy -I binary -O ihex rebuilt.bin rebuilt.hex
    start_programmer chip
    avrdude -qq -p t85 -c stk500v1 -P "$port" -b 19200 -U flash:w:rebuilt.hex:i
    play --input "$demo" --seconds 40
    title --png played.png
    flash selftest --port "$port"
    "$tinyjoypad" capture "$build/firmware/selftest.hex" --ticks 20 --png selftest.png
    title --expect selftest.png
    flash skyfall
    title --expect played.png
}

an_8_mhz_build_gets_8_mhz_fuses() {
    start_programmer chip
    flash "$build/test-firmware/CLOCK_8_MHZ/probe.hex" --port "$port"
    grep -qx 'lfuse 0xe2' chip/fuses.txt || fail "the game would run at twice its speed"
}

# two_saves_return [OPTION]: every byte differs, so a wrong address shows.
two_saves_return() {
    program 3000 1 >a.bin
    program 8192 5000 >b.bin
    pattern 512 100 >a.save
    pattern 512 900 >b.save
    objcopy -I binary -O ihex a.bin a.hex
    objcopy -I binary -O ihex b.bin b.hex
    start_programmer chip "$@"
    flash a.hex --port "$port" --eeprom b.save
    cmp chip/eeprom.bin b.save
    cp a.save chip/eeprom.bin
    flash b.hex
    cp b.save chip/eeprom.bin
    flash a.hex
    cmp chip/eeprom.bin a.save
    grep -qxFf b.save data/tinyjoypad/chip/saves/* || fail "the other save was not kept"
    objcopy -I ihex -O binary chip/flash.hex stored.bin
    cmp stored.bin a.bin
}

# Writing the whole EEPROM in pages, as plain avrdude does, makes it 49 s.
a_change_of_game_takes_a_real_arduino_under_24_seconds() {
    program 8192 1 >a.bin
    objcopy -I binary -O ihex a.bin a.hex
    start_programmer chip
    "$tinyjoypad" capture skyfall --input "$demo" --seconds 40 --eeprom played.eeprom
    cp played.eeprom chip/eeprom.bin
    cp "$build/firmware/skyfall.hex" chip/flash.hex
    flash a.hex --port "$port"
    awk '{ exit !($1 > 20 && $1 < 24) }' chip/seconds.txt || fail "it took $(<chip/seconds.txt) s"
}

two_saves_return_behind_an_uno_that_resets() { two_saves_return --resets; }

the_printed_commands_work() {
    pattern 512 100 >a.save
    start_programmer chip
    "$tinyjoypad" flash "$probe" --port "$port" --eeprom a.save --dry-run >commands
    ! grep -q -- '-c arduino' commands || fail "that pulses DTR"
    expect 0 verified bash -e commands
    cmp chip/eeprom.bin a.save
}

an_elf_gives_its_clock_and_data_but_no_other_fuse() {
    cat >declared.c <<'END'
#include <avr/eeprom.h>
#include <avr/io.h>
FUSES = {.low = 0xe2, .high = 0x5f, .extended = 0xfe};
uint8_t EEMEM data[] = {7, 8};
int main(void) { return eeprom_read_byte(data); }
END
    avr-gcc -mmcu=attiny85 -Os declared.c -o declared.elf
    start_programmer chip
    flash declared.elf --port "$port"
    [ "$(head -3 chip/fuses.txt | xargs)" = 'lfuse 0xe2 hfuse 0xd7 efuse 0xff' ] || fail "fuses"
    [ "$(od -An -tx1 -N3 chip/eeprom.bin)" = ' 07 08 ff' ] || fail "its data was dropped"
    flash declared.elf --clock 1
    grep -qx 'lfuse 0x62' chip/fuses.txt || fail "--clock was ignored"
}

# stopped_by SIGNAL TARGET_PREFIX: Ctrl-C reaches the whole group, avrdude included.
stopped_by() {
    local status=0 deadline=$((SECONDS + 60))
    start_programmer chip
    set -m
    env --default-signal "$tinyjoypad" flash skyfall --port "$port" >log &
    set +m
    until [ -e chip/in-reset ]; do
        ((SECONDS < deadline)) || fail "the chip was never reset"
        sleep 0.01
    done
    kill -STOP "$programmer_pid"
    kill "-$1" -- "$2$!"
    sleep 0.5
    kill -CONT "$programmer_pid"
    wait $! || status=$?
    [ "$(kill -l $status)" = "$1" ] || fail "exited with $status"
    [ ! -e chip/in-reset ] || fail "the chip is still held in reset"
}

ctrl_c_releases_the_chip() { stopped_by INT -; }
sigterm_releases_the_chip() { stopped_by TERM ''; }

failures_are_explained() {
    expect 2 "no ISP programmer 'nosuch'" "$tinyjoypad" flash skyfall --programmer nosuch
    expect 1 'no programmer: cannot open' "$tinyjoypad" flash skyfall --port "$PWD/missing"
    mkdir chip
    echo 'hfuse 0x5f' >chip/fuses.txt
    start_programmer chip
    expect 1 'zero.*wiring' "$tinyjoypad" flash skyfall --port "$port"
}

# The programmer ends when it cannot read its folder. avrdude then waits for ever.
a_programmer_that_goes_away_is_noticed() {
    start_programmer chip 2>/dev/null
    echo 'unplugged' >chip/fuses.txt
    expect 1 'no programmer|does not answer' "$tinyjoypad" flash skyfall --port "$port"
}

side_by_side scores_return_with_their_games a_save_follows_a_rebuilt_game \
    an_8_mhz_build_gets_8_mhz_fuses failures_are_explained a_programmer_that_goes_away_is_noticed \
    two_saves_return two_saves_return_behind_an_uno_that_resets the_printed_commands_work \
    an_elf_gives_its_clock_and_data_but_no_other_fuse ctrl_c_releases_the_chip \
    sigterm_releases_the_chip a_change_of_game_takes_a_real_arduino_under_24_seconds
