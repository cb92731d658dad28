#!/usr/bin/env bash
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
# shellcheck source=tests/host/inspect/planted.sh
source "$source_folder/tests/host/inspect/planted.sh"

strict=("$tinyjoypad" capture --ticks 3 --strict)
place='in misbehave \(planted.avr.c:[0-9]+\); calls: .*main > misbehave'
expect 0 '^hello$' "${strict[@]}" "$planted"
expect 1 'reached the variables.* in descend .* > misbehave > descend x[0-9]+$' \
    "${strict[@]}" "$planted" --eeprom overflow.eeprom
expect 1 "write to 0x23.., past the end of RAM, $place" "${strict[@]}" "$planted" --eeprom write.eeprom
expect 1 "read of flash at 0x2345.*$place" "${strict[@]}" "$planted" --eeprom flash.eeprom
expect 1 "no instruction 0x9c00.*$place" "${strict[@]}" "$planted" --eeprom multiply.eeprom
expect 1 "jump to 0x11a2.*$place" "${strict[@]}" "$planted" --eeprom jump.eeprom
expect 0 '^hello$' "$tinyjoypad" capture --ticks 3 "$planted" --eeprom write.eeprom

avr-objcopy -O ihex -j .text -j .data "$planted" planted.hex
expect 0 '^hello$' "${strict[@]}" planted.hex
expect 1 'reached the variables.* in PC 0x' "${strict[@]}" planted.hex --eeprom overflow.eeprom

# The window names the fault too, and stays open.
avr-gcc -mmcu=attiny85 -Os -gdwarf-2 -o wild.elf -x c - <<'PROGRAM'
static void scribble(void) { *(volatile char *)0x400 = 1; }
int main(void) { scribble(); }
PROGRAM
: >said
SDL_VIDEODRIVER=dummy "$tinyjoypad" wild.elf --strict -ns -s 2>said &
reports_the_write() {
    grep -q 'a write to 0x0400.* in scribble' said && return
    kill -0 $! || fail "the window closed: $(cat said)"
    false
}
await reports_the_write
kill $!
! wait $! || fail "the window's exit status hid the fault"
