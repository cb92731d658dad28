#!/usr/bin/env bash
# `capture` on somebody's firmware: every output, and every way to get it wrong.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

cp "$build/fixtures/launches.elf" game.elf
avr-objcopy -O ihex game.elf game.hex
printf '30 fire\n90 -\n' >keys.txt
capture() { "$tinyjoypad" capture "$@"; }
number_at() { od -An -tu"$3" -j "$2" -N "$3" "$1" | tr -d ' '; }

# Frames, and the script's ticks.
capture game.hex --ticks 30 --input keys.txt --png idle.png
capture --expect idle.png --input keys.txt --seconds 2 -- game.elf
mkdir golden
cp idle.png golden/
expect 1 'differs in 8 pixels' capture game.hex --ticks 31 --input keys.txt \
    --expect golden/idle.png --png firing.png
[ -s idle.diff.png ] || fail "no picture of the difference"
capture game.hex --ticks 90 --input keys.txt --expect firing.png

# Streams. The sound lasts 120 ticks, and the same run gives the same bytes.
capture game.hex --ticks 120 --input keys.txt --wav a.wav --gif a.gif --vcd a.vcd
capture game.elf --ticks 120 --input keys.txt --wav b.wav --gif b.gif --vcd /dev/stdout | cmp - a.vcd
cmp a.wav b.wav
cmp a.gif b.gif
[ "$(number_at a.wav 40 4)" = $((2 * 95846)) ] || fail "the sound has the wrong length"
crossings=$(od -An -v -td2 -w2 -j 44 a.wav | awk '$1 > 3000 && !high { n++; high = 1 }
    $1 < -3000 { high = 0 } END { print n }')
((crossings >= 995 && crossings <= 1001)) || fail "60 ticks of 1 kHz had $crossings periods"

# Statistics and the other boards.
expect 0 '^cycles=159744[0-9][0-9]$' capture game.hex --seconds 1 --stats
expect 0 '^awake=1.000$' capture game.hex --seconds 1 --stats
period() { capture game.hex --ticks 9 --stats "$@" | sed -n 's/^scl_period=//p'; }
[ "$(period --clock 1)" = $((16 * $(period))) ] || fail "--clock 1 is not 16 times slower"
expect 0 'address 0x3c, where nothing answers.*--address 0x3c' capture game.hex --ticks 9 --address 0x3d
expect 1 'differs in 1 pixel$' capture game.hex --ticks 9 --panel SH1106 --expect idle.png

# Saves keep their format, and a crash still gives its results.
for save in save.bin save.eep; do
    capture game.hex --ticks 9 --eeprom $save --expect idle.png
    expect 1 'differs in 2 pixels' capture game.hex --ticks 9 --eeprom $save --expect idle.png
done
[ "$(wc -c <save.bin) $(number_at save.bin 0 1)" = "512 1" ] || fail "wrong raw save"
objcopy -I ihex -O binary save.eep converted.bin
cmp converted.bin save.bin
{ printf '\306' && head -c 511 /dev/zero; } >fatal.bin
expect 1 'game.hex: on tick 0 the firmware crashed.*PC' capture game.hex --ticks 9 \
    --eeprom fatal.bin --png crash.png
[ -s crash.png ] || fail "no picture of the crash"

# A save is on the disk before it takes the old one's place.
if strace -o /dev/null true; then
    for save in synced.bin synced.eep; do
        strace -o calls -e trace='/^(fsync|rename)' "$tinyjoypad" capture game.hex --ticks 1 --eeprom $save
        [ "$(grep -oE '^(fsync|rename)' calls | xargs)" = 'fsync rename' ] || fail "$save was not synced"
    done
fi

# Bad usage, bad input and failed writes change no file.
echo '1 jump' >bad.txt
head -n 3 game.hex >cut.hex
before=$(cksum -- *.*)
refuse() {
    local pattern=$1
    shift
    expect 2 "$pattern" capture --eeprom save.bin --gif a.gif "$@"
}
refuse 'needs a GAME or FILE' game.hex
refuse 'either --ticks or --seconds' game.hex --ticks 1 --seconds 1
refuse 'whole number' game.hex --ticks 1.5
refuse 'above 0' game.hex --seconds nan
refuse '--png needs a value' game.hex --ticks 1 --png
refuse '--png needs a value' game.hex --ticks 1 --png ''
refuse "unknown option '--jpeg'" game.hex --ticks 1 --jpeg
refuse '1, 8, 16 or 16.5' game.hex --ticks 1 --clock 4
refuse 'ssd1306, ssd1306-128x32 or sh1106' game.hex --ticks 1 --panel lcd
refuse '0x3c or 0x3d' game.hex --ticks 1 --address 0x50
refuse 'at most 12 hours' game.hex --seconds 50000 --wav a.wav
refuse 'missing.hex: cannot read' missing.hex --ticks 1
refuse 'cut.hex:3: cut off' cut.hex --ticks 1
refuse 'bad.txt:1: ' game.hex --ticks 1 --input bad.txt
refuse 'not a PNG' game.hex --ticks 1 --expect a.wav
refuse 'named twice' game.hex --ticks 1 --png ./game.hex
refuse 'named twice' game.hex --ticks 1 --png idle.png --expect idle.png
refuse 'named twice' game.hex --ticks 1 --png new.out --wav golden/../new.out
refuse "--png needs a value, and '--stats'" game.hex --ticks 1 --png --stats
refuse 'long dash' game.hex $'\xe2\x80\x93ticks' 1
refuse 'missing/a.png: cannot write' game.hex --ticks 1000000000 --png missing/a.png
refuse 'missing/a.vcd: cannot write' game.hex --ticks 1000000000 --vcd missing/a.vcd
refuse 'No space left' game.hex --ticks 1000000 --wav /dev/full
expect 2 'No space left' capture game.hex --ticks 1 --png /dev/full
expect 2 'keys.txt: 13 bytes' capture game.hex --ticks 1 --eeprom keys.txt

# Nor does an interruption. Reading from the pipe shows that the run has begun.
mkfifo pipe
"$tinyjoypad" capture game.hex --ticks 1000000 --eeprom save.bin --gif a.gif --wav pipe &
{ head -c 1 && kill -TERM $! && cat; } <pipe >/dev/null
! wait $! || fail "an interrupted capture succeeded"
[ "$before" = "$(cksum -- *.*)" ] || fail "a failed capture changed files"
