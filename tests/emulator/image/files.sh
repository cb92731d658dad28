#!/usr/bin/env bash
# What the commands make of each file that an AVR build leaves, and of files saved the wrong way.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

cat >game.c <<'END'
#include <avr/eeprom.h>
#include <avr/io.h>
FUSES = {LOW, 0x5f, 0xfe};
uint8_t EEMEM level = 7;
int main(void)
{
    const uint8_t stored = eeprom_read_byte(&level);
    GPIOR1 = '0' + stored;
    GPIOR1 = '\n';
    eeprom_write_byte(&level, stored + 1);
    for (DDRB = 0x10;; PINB = 0x10)
        __builtin_avr_delay_cycles(10000);
}
END
compile() { avr-gcc -mmcu=attiny85 -Os -DLOW="$1" game.c -o game.elf; }
capture() { "$tinyjoypad" capture "$@" --ticks 6; }
edges() {
    capture "$@" --vcd pins.vcd 2>/dev/null
    grep -c '^#' pins.vcd
}

# The low fuse gives the clock, unless --clock does.
for pair in 0xf1:16 0xff:16 0x62:1 0xe2:8; do
    compile "${pair%:*}"
    [ "$(edges game.elf)" = "$(edges game.elf --clock "${pair#*:}")" ] || fail "$pair is not so"
done
(($(edges game.elf --clock 16) > $(edges game.elf) * 3 / 2)) || fail "--clock lost to the fuse"

# EEPROM data stands in for a save that is not there yet.
avr-objcopy -O ihex game.elf whole.hex
expect 0 '^7$' capture game.elf
expect 0 '^7$' capture whole.hex
expect 0 '^7$' capture game.elf --eeprom save.bin
expect 0 '^8$' capture game.elf --eeprom save.bin

# A save is no program, whatever its name, and a program of a few bytes is no save.
avr-objcopy -O ihex -j .text game.elf game.hex
avr-objcopy -O ihex -j .eeprom game.elf moved.hex
avr-objcopy -O ihex -j .eeprom --change-section-lma .eeprom=0 game.elf game.eep
cp game.eep save.hex
capture game.hex 2>/dev/null
for save in game.eep save.hex moved.hex save.bin; do
    expect 2 "$save: .*--eeprom" capture $save
    expect 2 "$save: .*--eeprom" "$tinyjoypad" flash $save --dry-run
    expect 2 "$save: .*--eeprom" "$tinyjoypad" profile $save
done

# Each wrong kind of file is told its own cause.
avr-objcopy -O binary -j .text game.elf game.bin
expect 2 'game.bin: a raw binary file.*avr-objcopy' capture game.bin
expect 2 'game.bin: a binary file, not plain text' capture game.hex --input game.bin
cp game.bin raw.eep
expect 2 'raw.eep: [0-9]+ bytes, but an EEPROM file is 512 raw' capture game.hex --eeprom raw.eep
for encoding in UTF-16 UTF-16LE UTF-16BE; do
    iconv -t $encoding game.hex >wide.hex
    iconv -t $encoding game.eep >wide.sav
    echo '1 fire' | iconv -t $encoding >wide.txt
    expect 2 'wide.hex: UTF-16 text; save it as UTF-8$' capture wide.hex
    expect 2 'wide.sav: UTF-16 text; save it as UTF-8$' capture game.hex --eeprom wide.sav
    expect 2 'wide.txt: UTF-16 text; save it as UTF-8$' capture game.hex --input wide.txt
done
