#!/usr/bin/env bash
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
# shellcheck source=tests/host/inspect/planted.sh
source "$source_folder/tests/host/inspect/planted.sh"

# same_total ARGUMENT...: the profile's total is the cycles that `capture` runs.
same_total() {
    local cycles
    cycles=$("$tinyjoypad" capture "$@" --emulated --stats 2>/dev/null | sed -n 's/^cycles=//p')
    expect 0 "^Total: $cycles cycles" ./alone profile "$@"
}

cp "$tinyjoypad" alone
same_total "$planted" --seconds 1
./alone profile "$planted" --seconds 1 >report
expect 0 ' 9[0-9]\.[0-9]%  hot_function  planted.avr.c' cat report
expect 0 '^ +200  ballast' cat report
expect 0 'ISR\(TIMER0_OVF_vect\)' cat report
expect 0 'slow_once' sed -n '/^Worst tick/,/^Deepest/p' report
expect 1 'no instruction 0x9c00.* in misbehave' ./alone profile "$planted" --eeprom multiply.eeprom
./alone profile "$planted" --eeprom overflow.eeprom --ticks 1 >report || true
expect 0 'OVER THE VARIABLES' cat report

game=$(./alone list | awk 'NR == 1 { print $1 }')
printf '20 fire\n25 -\n' >start.txt
same_total "$game" --ticks 60 --input start.txt
expect 0 'runtime_update  cards.c' ./alone profile "$game" --ticks 30 --all

avr-g++ -mmcu=attiny85 -Os -gdwarf-2 -flto -o sketch.elf -x c++ - <<'SKETCH'
namespace game {
struct Ship {
    volatile long fuel;
    __attribute__((noinline)) void burn(char amount) { fuel = fuel / amount; }
} ship;
}
int main() { for (;;) game::ship.burn(game::ship.fuel); }
SKETCH
expect 0 '%  game::Ship::burn\(char\)' ./alone profile sketch.elf --ticks 2
expect 0 ' 4  game::ship$' ./alone profile sketch.elf --ticks 2
avr-strip --strip-debug sketch.elf
expect 0 'build with -gdwarf-2' ./alone profile sketch.elf --ticks 2

expect 2 'no symbols' ./alone profile "$build/firmware/$game.hex"
expect 2 'needs a GAME' ./alone profile
