#!/usr/bin/env bash
# Each mistake fails the build with its cause and its remedy, and what only looks like one builds.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
"$tinyjoypad" new slip >/dev/null
cd slip

# game MEMBERS LINE_4 DRAWING [GAME_OPTIONS]: the drawing is on line 5, and GAME on line 7.
game() {
    cat >game.c <<GAME
#include "gameworld/runtime/large_text.h"
#include "gameworld/runtime/kit.h"
#include "assets.h"
static struct { uint8_t n; $1 } state; $2
static void draw(void) { draw_number(0, 40, state.n, 1); $3; }
static void update(void) { ((volatile uint8_t *)&state)[runtime.won]++; }
GAME(state, .title = {0, update, draw}, .play = {0, update, draw}, ${4-});
GAME
}
refused() { expect 1 "$1" "$tinyjoypad" build; }

game 'uint8_t cells[396];' '' ''
refused 'take 57[0-9] of the 512 bytes of RAM.* Free at least 9[0-9]: shrink the state'
refused '^  397 state'
[ ! -e build/slip.hex ] || fail "a refused game left an image"
expect 1 'too large for the RAM' "$tinyjoypad" profile .
game '' 'static ROM const uint8_t HUGE[7000] = {1};' 'draw_pixel(HUGE[long_ticks()], 0)'
refused 'slip is [0-9]+ bytes too large for the 8192 bytes of flash'
expect 1 '7000 .*HUGE' "$tinyjoypad" profile .

game 'struct { uint8_t level; uint16_t moves; } saved;' '' '' 'SAVED(state.saved)'
refused 'game.c:7:.*wider than a byte, so a computer may pad it.* Use only .*SavedWord'
[ ! -e build/slip.hex ] || fail "a refused game left an image"
game 'uint8_t saved[247];' '' '' 'SAVED(state.saved)'
refused 'the saved progress is over 246 bytes. Save less'

for second in 'static uint8_t more;' 'uint8_t more[2] = {1, 2};' 'static Sprite more;' \
    'static const uint8_t ONE = 1, *more;' 'static void (*more)(void);' \
    'void count(void) { static struct { int a; } more; more.a++; }'; do
    game '' "$second" ''
    refused "game.c:4: 'more' is a second writable static.* Move it into 'state' or.*ROM const"
done

game '' '' 'draw_label(0, 0, "Level (1 of 6)")'
refused "game.c:5: the font has no '\(', only letters.* Reword the text, or use the large font"
game '' 'static ROM const char NAMES[][8] = {"ONE", "IT'\''S"};' 'draw_text(0, 0, NAMES[state.n & 1])'
refused "game.c:4: the font has no '''"
game '' '' "draw_character(0, 0, '%')"
refused "game.c:5: the font has no '%'"
game '' '' 'draw_large_label(0, 0, "Café")'
refused "game.c:5: the large font has no accented or special character such as 'é', only printable ASCII"

game '' '' 'draw_text(0, 0, "HI")'
refused "game.c:5: text must be in the chip's flash: write TEXT\(\"HI\"\)"
: >game.c
refused 'game.c has no GAME. End it with'

# A mistake in the C is told once, in the compiler's words alone.
game '' '' 'draw_pixel(0, nowhere)'
"$tinyjoypad" build 2>log && fail "it built"
[ "$(grep -c 'error:' log)" = 1 ] || fail "$(cat log)"
! grep -E 'ninja|FAILED|-mmcu' log || fail "the build's own chatter is shown"

# A packed struct hides an int from the build, but not from verify.
game 'struct __attribute__((packed)) { int wide; } saved;' '' '' 'SAVED(state.saved)'
printf '%s\n' '9 down' '10 -' '300 -' >demo.txt
expect 1 'saved bytes differ at offset 10, byte 1 of the progress: 0xff natively, 0x00 on the chip' \
    "$tinyjoypad" verify .

# Any part of a card may be missing.
game '' '' ''
sed -i 's/.play = {0, update, draw}/.play = {0}/' game.c
expect 0 'identical' "$tinyjoypad" verify . --input <(printf '%s\n' '9 fire' '10 -' '20 fire' '30 -')

# Levels are not text, and constants are not state. Lower case draws as capitals, from a table too.
innocent='typedef const uint8_t Fixed; static ROM Fixed ONE = 1; static void (*const HOOK)(void) = 0;'
innocent+=' extern int elsewhere; TileChoice later; static ROM const char LEVEL[] = "#@ $.#", WORDS[][4] = {"abc", "xyz"};'
drawing="debug_text(\"(%)\"); draw_character(0, 8, LEVEL[ONE] == '@' ? 'p' : HOOK != 0);"
drawing+=' draw_text(0, 16, WORDS[state.n & 1]); draw_label(0, 0, "Level 1!");'
game 'uint16_t saved;' "$innocent" "$drawing" 'SAVED(state.saved)'
expect 0 'identical' "$tinyjoypad" verify .
"$tinyjoypad" capture . --ticks 9 --png lower.png
sed -i 's/abc/ABC/; s/xyz/XYZ/; s/Level/LEVEL/; s/.p. :/80 :/' game.c
"$tinyjoypad" capture . --ticks 9 --emulated --expect lower.png
