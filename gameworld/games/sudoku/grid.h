/* The grid, and its 27 units: the rows, the columns and the boxes. */
#ifndef GAMEWORLD_GAMES_SUDOKU_GRID_H
#define GAMEWORLD_GAMES_SUDOKU_GRID_H

#include "gameworld/runtime/kit.h"

enum { BOX = 3, SIDE = 9, CELLS = SIDE * SIDE, UNITS = 3 * SIDE };
/* A cell is a digit, or 0, and these flags. */
enum { DIGIT = 0x0f, CLUE = 0x10, UNTRIED = 0x20 };

/* A set of digits, with digit n in bit n. */
typedef uint16_t Digits;
enum { ALL_DIGITS = 0x3fe };

static Digits digit_set(uint8_t cell)
{
    static ROM const Digits SETS[] = {0, 2, 4, 8, 16, 32, 64, 128, 256, 512};
    return SETS[cell & DIGIT];
}

static void list_unit(uint8_t unit, uint8_t members[SIDE])
{
    static ROM const uint8_t FIRST[UNITS] = {0, 9, 18, 27, 36, 45, 54, 63, 72, 0,  1,  2,  3, 4,
                                             5, 6, 7,  8,  0,  3,  6,  27, 30, 33, 54, 57, 60};
    const uint8_t step = unit >= SIDE && unit < 2 * SIDE ? SIDE : 1;
    const uint8_t leap = unit >= 2 * SIDE ? SIDE - 2 : step;
    uint8_t cell = FIRST[unit];
    for (uint8_t left = BOX; left; left--, cell += leap) {
        *members++ = cell;
        *members++ = cell += step;
        *members++ = cell += step;
    }
}

#endif
