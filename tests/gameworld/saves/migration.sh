#!/bin/bash
# The manual's migration, built from its text, opens an older save natively and on the chip.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

mkdir later
{
    cat <<'END'
#include "gameworld/runtime/game.h"
#define GAME_SYMBOL later
#define GAME_TAG 0x1234
static void nothing(void) {}
#define PLAY {save_changed, nothing, nothing}
END
    # shellcheck disable=SC2016 # the backticks are Markdown's
    sed -n '/^## Saves/,/^## Budgets/ { /^```c/,/^```$/ { /^```/!p } }' "$source_folder/docs/api.md"
} >later/game.c
cat >native.c <<'END'
#include <stdio.h>
#include "later/game.c"
static uint8_t eeprom[2][256];
const Game *md_game(void) { return &later; }
void md_tone(uint8_t shift, uint8_t top) {}
uint8_t md_eeprom_read(uint8_t half, uint8_t index) { return eeprom[half][index]; }
void md_eeprom_write(uint8_t half, uint8_t index, uint8_t value) { eeprom[half][index] = value; }
int main(void)
{
    fread(eeprom, sizeof eeprom, 1, stdin);
    runtime_start();
    for (int tick = 0; tick < 120; tick++)
        runtime_update(tick == 10 ? BUTTON_FIRE : 0);
    fwrite(eeprom, sizeof eeprom, 1, stdout);
}
END
cc -std=gnu11 -I"$source_folder" -I"$build/assets" native.c "$source_folder"/gameworld/runtime/*.c \
    -o native
cmake -S "$source_folder/firmware" -B firmware --log-level=WARNING \
    --toolchain "$source_folder/firmware/avr-toolchain.cmake" -DCMAKE_C_FLAGS= \
    -DCMAKE_EXE_LINKER_FLAGS= -DGAME_FOLDERS="$PWD/later" -DASSET_FOLDER="$build/assets" \
    -DIMAGE_FOLDER="$PWD/images"
cmake --build firmware --target hex_later

# Version 0: the sound is off, the best score is 258 and the level is 3.
{
    printf '\x34\x12\x00\x3e\x13\x00\x01\x02\x01\x03'
    head -c 502 /dev/zero | tr '\0' '\377'
} >chip.eeprom
./native <chip.eeprom >native.eeprom
printf '10 fire\n20 -\n' >start.txt
"$1" capture images/later.hex --input start.txt --ticks 120 --eeprom chip.eeprom

cmp native.eeprom chip.eeprom || fail "the two platforms saved different bytes"
[ "$(od -An -tx1 -j2 -N1 chip.eeprom)$(od -An -tx1 -j6 -N6 chip.eeprom)" = " 01 01 02 01 2c 01 03" ] ||
    fail "version 1 should keep the sound switch, the best and level 3, and have 300 coins"
