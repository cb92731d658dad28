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

# Waits of one and two seconds are left out. The thinking just before the second is not.
printf '60 fire\n65 -\n200 up\n220 -\n' >waits.txt
./alone profile "$build/fixtures/waiting.elf" --input waits.txt >report
expect 0 '^Slowest screen: screen 1, .*: 2[0-3][0-9]{5} cycles' cat report
expect 0 ' 20000[0-9]{2} .*%  think ' sed -n '/^Slowest/,/^Deepest/p' report
expect 0 'waiting for a button is left out' cat report
expect 0 '^Slowest screen: screen [0-9]+, .*: [0-9]{6} cycles' \
    ./alone profile "$build/fixtures/waiting.elf" --input waits.txt --from 200
expect 2 'past the end of the run' ./alone profile "$planted" --ticks 5 --from 5

# oversized FLASH RAM: links a program with tables of these sizes.
oversized() {
    avr-gcc -mmcu=attiny85 -Os -gdwarf-2 -DFLASH="$1" -DRAM="$2" -o large.elf -x c - \
        -Wl,--defsym=__TEXT_REGION_LENGTH__=64K,--defsym=__DATA_REGION_LENGTH__=1K <<'PROGRAM'
const __flash char levels[FLASH] = {1}, tunes[300] = {2};
volatile char map[RAM];
int main(void) { return levels[map[0]] + tunes[map[1]]; }
PROGRAM
    ./alone profile large.elf >report 2>&1 && fail "an image that cannot run passed"
    expect 0 "^ +$1  levels" cat report
    expect 0 '^ +300  tunes' cat report
    expect 0 '^ +[0-9]+  main  <stdin>' cat report
    expect 0 "^ +$2  map" cat report
}
oversized 9000 10
excess=$(avr-size large.elf | awk 'NR == 2 { print $1 + $2 - 8192 }')
expect 1 ": $excess bytes too large for the flash" ./alone profile large.elf
oversized 100 570
expect 1 ': 58 bytes too large for the RAM' ./alone profile large.elf

expect 0 "^Total: 8[0-9]{5} cycles" ./alone profile "$planted" --ticks 3 --clock 16.5
