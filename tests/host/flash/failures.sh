#!/bin/bash
# The USB programmers, the options, and each explained failure, with a mock avrdude.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
# shellcheck source=tests/host/flash/mock.sh
source "$source_folder/tests/host/flash/mock.sh"

# A fresh chip gets a slow clock and the fuses; after that the fuses are left alone.
for programmer in usbasp usbtiny; do
    fresh_chip
    flash a.hex --programmer $programmer
    cmp -n 3000 chip/flash a.bin
    [ "$(cat chip/{l,h,e}fuse | od -An -tx1)" = ' f1 d7 ff' ] || fail "wrong fuses"
    flash b.hex
    cmp chip/flash b.bin
    [ "$(grep -c -- "-p t85 -c $programmer " chip/log)" = 5 ] || fail "$programmer was forgotten"
    [ "$(grep -c 'lfuse:w' chip/log)" = 1 ] || fail "the fuses were written again"
    ! grep -Eq -- ' -[FV]' chip/log || fail "a check was switched off"
done

# says OUTPUT PATTERN [OPTION...]: avrdude's complaint is explained, and nothing is written.
says() {
    : >chip/log
    SAYS=$1 expect 1 "$2" "$tinyjoypad" flash a.hex "${@:3}"
    ! grep -Eq -- ':w:| -e' chip/log || fail "wrote after: $1"
}
says 'avrdude error: cannot find USB device with vid=0x16c0' 'no programmer.*USBasp' -programmer usbasp
says 'avrdude error: cannot find USBtiny device (0x1781/0xc9f)' 'no programmer.*USBtinyISP'
says 'cannot open USB device: Permission denied\ncannot find USB device' 'udev rule.*1781:0c9f'
says 'cannot open port tty: Permission denied' 'no permission.*dialout' --port tty
says 'cannot find PICkit2 with vid=0x4d8' 'no programmer.*pickit2' --programmer pickit2
says 'avrdude: device signature = 0x000000' 'wiring.*button.*panel'
says 'avrdude: Device signature = 0xffffff' 'wiring'
says 'avrdude error: initialization failed, rc=-1' 'wiring'
says 'avrdude: device signature = 0x1e9206 (probably t45)' 'signature is 1E9206'
says 'Device signature = 1E 95 0F (ATmega328P)' 'signature is 1E950F'
says 'device signature = 0x1e930b\nverification mismatch' 'verification failed'
says 'something new: 100%s' 'something new: 100%s'
expect 0 '-c usbtiny' "$tinyjoypad" flash a.hex --dry-run

# Any other programmer goes through to avrdude, and has a port of its own.
cp -r data usual-data
flash a.hex --port uno --clock 1
flash a.hex --programmer stk500v2 --port ttyS9 --clock 1
expect 0 ' -c stk500v2 -P ttyS9 -B 8 -U' "$tinyjoypad" flash a.hex --dry-run
expect 0 ' -c stk500v1 -P uno -b 19200 -C' "$tinyjoypad" flash a.hex --dry-run --programmer arduino
flash b.hex --programmer avrispmkII
expect 0 '-c avrispmkii -B 2 -e -U eeprom:w' tail -1 chip/log
rm -r data
mv usual-data data

without_avrdude() { PATH=$scratch/nothing "$tinyjoypad" "$@"; }
expect 1 'avrdude is not installed' without_avrdude flash a.hex

# Nothing is erased unless the save is safe.
cp b.save chip/eeprom
printf '\xfc' >chip/lock
expect 1 'lock bits' "$tinyjoypad" flash a.hex
printf '\xff' >chip/lock
touch data/tinyjoypad/chip/history
expect 1 'history.*cannot write' "$tinyjoypad" flash a.hex
rm data/tinyjoypad/chip/history
expect 2 'another flash is running' flock data/tinyjoypad/chip "$tinyjoypad" flash a.hex
cmp chip/flash b.bin
cmp chip/eeprom b.save

# Bad input and a dry run never start avrdude.
: >chip/log
pattern 8194 1 >large.bin
objcopy -I binary -O ihex large.bin large.hex
expect 2 '8194 bytes' "$tinyjoypad" flash large.hex
expect 2 'usbasp, usbtiny or arduino' "$tinyjoypad" flash a.hex --programmer 'a b'
expect 2 'clock is 1, 8, 16' "$tinyjoypad" flash a.hex --clock 20
expect 2 'needs its serial port' "$tinyjoypad" flash a.hex --programmer arduino
expect 2 'no such file' "$tinyjoypad" flash a.hex --eeprom missing.bin
expect 2 'which game.*--help lists the options$' "$tinyjoypad" flash
expect 2 'one game' "$tinyjoypad" flash a.hex b.hex
odd="it's a: \$(touch run) %s.hex"
cp a.hex "$odd"
"$tinyjoypad" flash "$odd" --dry-run >commands
[ ! -s chip/log ] || fail "avrdude was started"

# The printed commands work as they are, and odd names stay text.
fresh_chip
bash -e commands
cmp -n 3000 chip/flash a.bin
flash "$odd" --port "$odd" --eeprom a.save
cmp chip/eeprom a.save
[ ! -e run ] || fail "a name was run"
