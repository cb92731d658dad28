#!/bin/bash
# release-1.0/ is the user folder that release 1.0 left after flashing skyfall, a.hex and the probe
# game in turn, each of which saved. It is never rewritten.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
# shellcheck source=tests/host/flash/mock.sh
source "$source_folder/tests/host/flash/mock.sh"

released=$source_folder/tests/host/flash/release-1.0
mkdir data
cp -r "$released" data/tinyjoypad
fresh_chip

flash skyfall
grep -q -- '-P /dev/ttyACM7' chip/log || fail "the programmer was forgotten"
cmp chip/eeprom "$released/chip/history/skyfall.eeprom"
pattern 3000 1 >a.bin
objcopy -I binary -O ihex a.bin a.hex
flash a.hex
cmp chip/eeprom a.save

# The release knew the probe game only by its bytes.
objcopy -I ihex -O binary "$build/test-firmware/plain/probe.hex" update.bin
echo 'a later version' >>update.bin
objcopy -I binary -O ihex update.bin update.hex
flash update.hex
cmp chip/eeprom "$released/chip/history/image-8153a3c0e3a7cd56.eeprom"

diff -r "$released/chip/history" data/tinyjoypad/chip/history
