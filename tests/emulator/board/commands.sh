#!/usr/bin/env bash
# Boards on the command line, and the one that the manual describes.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

# The habits are SDA on PB3, SCL on PB4, the piezo on PB1, ADC0 polled, and a working display.
avr-objcopy -O binary "$build/fixtures/handheld.elf" game.bin
mark=$(grep -obUa 'Habits:' game.bin | cut -d : -f 1)
printf '\x08\x10\x00\x02\x00\x01\x00\x00\x40\x3c\x14\xaf' |
    dd of=game.bin bs=1 seek=$((mark + 8)) conv=notrunc status=none
avr-objcopy -I binary -O ihex game.bin game.hex
echo '0 left' >left.txt
play=("$tinyjoypad" capture game.hex --input left.txt)

expect 0 'playing on board arcade \(ATtiny Arcade\) at 8 MHz' "${play[@]}" --ticks 9 --png found.png --vcd pins.vcd
[ "$(identify -format '%[fx:maxima]' found.png)" = 1 ] || fail "nothing is lit"
grep -q ' LEFT ' pins.vcd || fail "the dump does not name the board's buttons"
expect 0 '^$' "${play[@]}" --ticks 9 --board ARCADE --expect found.png
expect 1 'differs' "${play[@]}" --ticks 9 --board arcade-dial --expect found.png

"$tinyjoypad" boards game.hex >found.txt
"${play[@]}" --ticks 9 --board found.txt --expect found.png
awk '/^...text$/ { inside = 1; next } inside && !/ / { exit } inside' "$source_folder/docs/boards.md" >manual.txt
[ "$(wc -l <manual.txt)" = 10 ] || fail "the manual's board is not ten lines"
"${play[@]}" --ticks 9 --board manual.txt --expect found.png

expect 0 'drawn nothing: it has SDA on PB3 and SCL on PB4' "${play[@]}" --seconds 5 --board tinyjoypad
expect 2 "no board is called 'arcad'; the built-in ones are" "${play[@]}" --ticks 1 --board arcad
expect 2 'missing.txt' "${play[@]}" --ticks 1 --board missing.txt
expect 2 'game.bin: a binary file' "${play[@]}" --ticks 1 --board game.bin
expect 0 'meteor-storm .* 16.5 MHz' "$tinyjoypad" boards

# The window remembers a board from a file even when that is gone, until it is told auto.
window() {
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy "$tinyjoypad" game.hex -s "$@" 2>window.log &
}
echo 'like tinyjoypad' >wrong.txt
window --board wrong.txt
await grep -qs '^board.image-.* wrong$' data/tinyjoypad/settings.txt
kill $! && wait
rm wrong.txt
window
await grep -q 'board wrong has them on PB0 and PB2' window.log
kill $! && wait
window --board auto
await grep -q '^board.image-.* auto$' data/tinyjoypad/settings.txt
