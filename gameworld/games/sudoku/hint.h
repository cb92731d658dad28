/* Finds a cell that can be worked out from the digits now on the grid. */
#ifndef GAMEWORLD_GAMES_SUDOKU_HINT_H
#define GAMEWORLD_GAMES_SUDOKU_HINT_H

#include "gameworld/games/sudoku/maker.h"

/* None, if the cell is filled. */
static Digits candidates(const uint8_t *cells, uint8_t cell)
{
    if (cells[cell])
        return 0;
    uint8_t row = 0, column = cell;
    for (; column >= SIDE; column -= SIDE)
        row++;
    const uint8_t *across = &cells[cell - column], *down = &cells[column];
    const uint8_t *box = &cells[(uint8_t)(cell - (uint8_t)(row % BOX) * SIDE - column % BOX)];
    Digits taken = 0;
    for (uint8_t third = BOX; third; third--, box += SIDE - BOX) {
        for (uint8_t left = BOX; left; left--, down += SIDE)
            taken |= digit_set(*across++) | digit_set(*down) | digit_set(*box++);
    }
    return ALL_DIGITS & (Digits)~taken;
}

/* A cell of the unit that has one digit left, or is a digit's only place; or else CELLS. */
static uint8_t forced_cell(const uint8_t *cells, uint8_t unit)
{
    uint8_t members[SIDE];
    list_unit(unit, members);
    Digits once = 0, twice = 0;
    FOR_EACH(const uint8_t, member, members) {
        const Digits digits = candidates(cells, *member);
        twice |= once & digits;
        once |= digits;
    }
    FOR_EACH(const uint8_t, member, members) {
        const Digits digits = candidates(cells, *member);
        if (digits && (is_settled(digits) || digits & ~twice))
            return *member;
    }
    return CELLS;
}

#endif
