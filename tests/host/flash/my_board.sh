#!/bin/bash
# The user's own board: its panel, its wiring and its saves, with the mock avrdude.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
# shellcheck source=tests/host/flash/mock.sh
source "$source_folder/tests/host/flash/mock.sh"
user=$scratch/data/tinyjoypad
skyfall=$build/firmware/skyfall.hex

chip_image() { objcopy -I binary -O ihex chip/flash chip.hex; }
chip_shows_title() { chip_image && "$tinyjoypad" capture chip.hex --ticks 20 --expect title.png "$@"; }
untouched() { [ ! -s chip/log ] || fail "avrdude was started"; }
# without_stamp IN OUT: to the toolkit, that is anybody's firmware.
without_stamp() {
    objcopy -I ihex -O binary "$1" raw.bin
    printf x | dd of=raw.bin bs=1 seek=6 conv=notrunc status=none
    objcopy -I binary -O ihex raw.bin "$2"
}
"$tinyjoypad" capture "$skyfall" --ticks 20 --png title.png

# Patched images are the native game on their panels.
expect 0 identical "$tinyjoypad" verify skyfall --panel sh1106 --upside-down
expect 1 '64 rows' "$tinyjoypad" verify skyfall --panel ssd1306-128x32

"$tinyjoypad" capture "$build/firmware/selftest.hex" --ticks 20 --png selftest.png
expect 0 Patched "$tinyjoypad" export selftest selftest.hex --panel sh1106 --upside-down
"$tinyjoypad" capture selftest.hex --panel sh1106 --ticks 20 --expect selftest.png
rm "$user/settings.txt"

# The panel is remembered, can be chosen back, and leaves the save alone.
fresh_chip
flash skyfall
cp "$source_folder/tests/gameworld/saves/skyfall.eeprom" played.save
cp played.save chip/eeprom
expect 0 'Patched for an SH1106, mounted upside down' "$tinyjoypad" flash skyfall --panel sh1106 --upside-down
cmp chip/eeprom played.save
flash a.hex
flash skyfall
cmp chip/eeprom played.save
chip_shows_title --panel sh1106
chip_shows_title
expect 0 'SH1106, mounted upside down' "$tinyjoypad" export skyfall patched.hex
objcopy -I ihex -O binary patched.hex patched.bin
cmp -n "$(stat -c %s patched.bin)" patched.bin chip/flash
"$tinyjoypad" flash skyfall --dry-run >commands
fresh_chip
PATH=$build:$PATH bash -e commands 2>/dev/null
chip_shows_title --panel sh1106
expect 0 'SSD1306, mounted upright' "$tinyjoypad" export patched.hex back.hex --panel ssd1306 --upright
"$tinyjoypad" export skyfall usual.hex
cmp back.hex usual.hex

# Until a panel is chosen, an image stays as it was built.
rm "$user/settings.txt"
flash patched.hex
chip_shows_title --panel sh1106

# What cannot be patched is said first, and again beside "verified".
"$tinyjoypad" export skyfall for-sh1106.hex --panel sh1106 2>/dev/null
without_stamp for-sh1106.hex strange-sh1106.hex
without_stamp "$skyfall" strange.hex
expect 0 'verified$' "$tinyjoypad" flash strange-sh1106.hex
"$tinyjoypad" flash strange-sh1106.hex --panel ssd1306 >said
expect 0 'cannot be patched.*shows nothing' head -1 said
expect 0 'verified.*shows nothing' tail -1 said
expect 0 'verified.*upside down' "$tinyjoypad" flash strange.hex --upside-down
expect 0 'verified.*64 rows' "$tinyjoypad" flash skyfall --upright --panel ssd1306-128x32
expect 2 'cannot be patched' "$tinyjoypad" export strange.hex refused.hex --panel sh1106
expect 2 'cannot be patched' "$tinyjoypad" export skyfall refused.hex --panel ssd1306-128x32
[ ! -e refused.hex ] || fail "it was written"
expect 2 'sh1106' "$tinyjoypad" flash skyfall --panel lcd
echo 'my-panel-mounted upside down' >"$user/settings.txt"
expect 0 "'upside down' is no value for my-panel-mounted" "$tinyjoypad" export skyfall typed.hex
echo 'my-panel sh1106' | iconv -t UTF-16 >"$user/settings.txt"
expect 0 'UTF-16 text.* kept as settings.txt.unreadable' "$tinyjoypad" flash skyfall --dry-run

# Firmware for another wiring needs a yes, and gets its board's clock.
avr-gcc -mmcu=attiny85 -Os "$source_folder/tests/host/flash/keychain.avr.c" -o keychain.elf
answering() { script -qec "'$tinyjoypad' flash keychain.elf" /dev/null <<<"$1"; }
fresh_chip
expect 2 'another wiring.*--board arcade' "$tinyjoypad" flash keychain.elf </dev/null
expect 2 'another wiring' "$tinyjoypad" flash skyfall --board arcade </dev/null
expect 1 'Write it anyway' answering ''
untouched
expect 0 'verified.*show nothing' answering y
expect 0 'verified$' "$tinyjoypad" flash keychain.elf --board arcade </dev/null
[ "$(od -An -tx1 chip/lfuse)" = ' e2' ] || fail "an ATtiny Arcade runs at 8 MHz"

# Saves move both ways, for anybody's firmware too.
fresh_chip
expect 2 'no save of Skyfall here' "$tinyjoypad" flash skyfall --send-save
expect 2 'not both' "$tinyjoypad" flash skyfall --send-save --fetch-save
expect 2 'does not go with' "$tinyjoypad" flash skyfall --send-save --eeprom a.save
saves=$source_folder/tests/gameworld/saves
expect 2 'muncher.eeprom holds a save of (Muncher|another game), not of Skyfall' \
    "$tinyjoypad" flash skyfall --eeprom "$saves/muncher.eeprom"
given() { { "$tinyjoypad" flash "$1" --eeprom "$2" --dry-run >/dev/null; } 2>&1; }
expect 0 'a.save holds no save of Skyfall' given skyfall a.save
expect 0 'holds a save of Skyfall' given b.hex "$saves/skyfall.eeprom"
[ -z "$(given skyfall "$saves/skyfall.eeprom" && given skyfall blank.save)" ] || fail "a needless doubt"
untouched
expect 1 'holds no game' "$tinyjoypad" flash --fetch-save
flash b.hex
cp a.save chip/eeprom
: >chip/log
expect 0 'Save fetched' "$tinyjoypad" flash --fetch-save
! grep -Eq -- ':w:| -e' chip/log || fail "fetching wrote to the chip"
cmp "$user"/saves/image-*.eeprom a.save
cp b.save chip/eeprom
flash b.hex --send-save
cmp chip/eeprom a.save
grep -qxFf b.save "$user"/chip/history/* || fail "the chip's save was lost"
expect 0 'holds another game' "$tinyjoypad" flash skyfall --fetch-save
cmp "$user/saves/skyfall.eeprom" played.save
