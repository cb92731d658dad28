#!/bin/bash
# `tinyjoypad flash` with the real avrdude and the emulated programmer. The chip is played between
# flashes by running its files in the emulator.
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

failures_are_explained() {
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
    an_8_mhz_build_gets_8_mhz_fuses failures_are_explained a_programmer_that_goes_away_is_noticed
