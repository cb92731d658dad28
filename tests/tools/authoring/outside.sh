#!/usr/bin/env bash
# One more build, of games outside the checkout: a new game, and one written to release 1.0.0.
# It has debug printing on.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
new_game=$source_folder/tools/new-game
games="$scratch/my games"

expect 0 'tools/play moon-base' "$new_game" moon-base "$games"
expect 2 'already exists' "$new_game" moon-base "$games"
expect 2 'already a game' "$new_game" skyfall "$games"
expect 2 'not an ID' "$new_game" 'Moon Base' "$games"
expect 2 'not an ID' "$new_game" ../up "$games"
expect 2 'means something else' "$new_game" verify "$games"
expect 2 'usage' "$new_game"

# The emulated console repeats some updates of a game that falls behind. They must print once.
"$new_game" slow "$games" >/dev/null
cat >"$games/slow/game.c" <<'GAME'
#include "gameworld/runtime/game.h"
#include "assets.h"
static struct { volatile uint16_t work; } state;
static void update(void)
{
    debug_text("update");
    debug_number("below zero", -100000 - (int32_t)ticks());
    for (state.work = 0; state.work < 12000; state.work++)
        continue;
}
GAME(state, .title = {.update = update});
GAME

# The template of release 1.0.0, unchanged, stands for the games that were written to that API.
released=$source_folder/tests/gameworld/released
folders="$games/moon-base;$games/slow;$released/gems"

cmake -S "$source_folder" -B build -G Ninja -DCMAKE_BUILD_TYPE=None -DTINYJOYPAD_TESTS=ON \
    -DTINYJOYPAD_WERROR=ON -DTINYJOYPAD_DEBUG_PRINT=ON -DTINYJOYPAD_GAMES=skyfall \
    -DTINYJOYPAD_EXTRA_GAMES="$folders" >log || fail "$(cat log)"
cmake --build build --target tinyjoypad test_moon-base >log || fail "$(cat log)"

# TINYJOYPAD_GAMES chose among the checkout's games, and hid no extra one.
[ "$(build/tinyjoypad list | cut -d ' ' -f 1 | sort | xargs)" = 'gems moon-base skyfall slow' ] || fail "the games"
expect 0 'moon-base +Moon Base' build/tinyjoypad list
expect 0 'moon-base .* identical' build/tinyjoypad verify moon-base gems
expect 0 '100% tests passed.* out of 4' ctest --test-dir build -R ^moon-base

build/tinyjoypad capture gems --input "$released/gems/demo.txt" --ticks 550 --expect "$released/early.png"
printf '%s\n' '68 fire' '70 -' '99 pause' '100 -' '200 fire' '201 -' '1300 fire' '1301 -' '1370 -' >again.txt
build/tinyjoypad capture gems --input again.txt --ticks 1369 --expect "$released/title.png"
expect 0 'identical' build/tinyjoypad verify gems --input again.txt

expect 0 '^gems 3$' build/tinyjoypad capture moon-base --input "$games/moon-base/demo.txt" --ticks 400
expect 1 'FAILED' build/tinyjoypad verify slow --input <(echo '20 -')
build/tinyjoypad capture slow --ticks 20 2>native.txt
build/tinyjoypad capture slow --ticks 22 --emulated 2>chip.txt
expect 0 '^below zero -100019$' cat native.txt
cmp native.txt <(head -n 40 chip.txt) || fail "the two consoles printed different lines"
