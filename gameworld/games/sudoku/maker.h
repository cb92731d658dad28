/* Makes a puzzle a little at a time. It stirs a full grid, and then takes away each clue that can
 * be deduced from the others. So the puzzle has one solution at every stage, and needs no guess. */
#ifndef GAMEWORLD_GAMES_SUDOKU_MAKER_H
#define GAMEWORLD_GAMES_SUDOKU_MAKER_H

#include "gameworld/games/sudoku/grid.h"

enum { STIRRING_STEPS = 40, STIRS_PER_STEP = 6 };

typedef struct Maker {
    Digits possible[CELLS];
    uint8_t stirring, untried, spare_clues;
    uint8_t trial; /* the clue that is being deduced, or CELLS */
} Maker;

static void maker_start(Maker *maker, uint8_t *cells, uint8_t clues)
{
    /* Each row is the first, which is in random order, turned by a different amount. */
    static ROM const uint8_t TURNS[SIDE] = {0, 3, 6, 1, 4, 7, 2, 5, 8};
    for (uint8_t digit = 1; digit != SIDE + 1; digit++) {
        uint8_t *other = &cells[random_below(digit)];
        cells[digit - 1] = *other;
        *other = digit | CLUE | UNTRIED;
    }
    uint8_t *cell = cells;
    for (uint8_t row = 0; row != SIDE; row++) {
        for (uint8_t from = TURNS[row], left = SIDE; left; left--, from++)
            *cell++ = cells[from < SIDE ? from : from - SIDE];
    }
    maker->stirring = STIRRING_STEPS;
    maker->untried = maker->trial = CELLS;
    maker->spare_clues = CELLS - clues;
}

/* Swaps a digit between two lines that share boxes, then each duplicate that this makes. The grid
 * stays valid and, unlike with whole lines, loses its pattern. */
static void stir(uint8_t *cells, uint8_t first_unit)
{
    uint8_t one[SIDE], other[SIDE];
    const uint8_t line = (uint8_t)(first_unit + random_below(SIDE));
    list_unit(line, one);
    list_unit(line % BOX ? line - 1 : line + 2, other);
    uint8_t place = random_below(SIDE);
    while (place < SIDE) {
        const uint8_t swapped = place, incoming = cells[other[place]];
        cells[other[place]] = cells[one[place]];
        cells[one[place]] = incoming;
        for (place = 0; place < SIDE && (place == swapped || cells[one[place]] != incoming);)
            place++;
    }
}

static bool is_settled(Digits digits)
{
    return !(digits & (digits - 1));
}

/* Strikes out the unit's settled digits, and settles each digit that has one place left. */
static bool deduce_in(Digits *possible, const uint8_t members[SIDE])
{
    Digits settled = 0, once = 0, twice = 0;
    for (uint8_t place = 0; place != SIDE; place++) {
        const Digits digits = possible[members[place]];
        if (is_settled(digits))
            settled |= digits;
        twice |= once & digits;
        once |= digits;
    }
    bool progress = false;
    for (uint8_t place = 0; place != SIDE; place++) {
        Digits *cell = &possible[members[place]];
        Digits digits = *cell & (Digits)~settled;
        if (digits & ~twice)
            digits &= (Digits)~twice;
        if (digits && digits != *cell) {
            *cell = digits;
            progress = true;
        }
    }
    return progress;
}

static void begin_trial(Maker *maker, uint8_t *cells)
{
    uint8_t trial = 0;
    for (uint8_t skip = random_below(maker->untried--); !(cells[trial] & UNTRIED) || skip--;)
        trial++;
    cells[trial] &= (uint8_t)~UNTRIED;
    maker->trial = trial;
    for (uint8_t cell = 0; cell != CELLS; cell++)
        maker->possible[cell] = cells[cell] && cell != trial ? digit_set(cells[cell]) : ALL_DIGITS;
}

/* At most one pass over the units. Returns false when there is nothing more to do. */
static bool maker_step(Maker *maker, uint8_t *cells)
{
    if (maker->stirring) {
        maker->stirring--;
        for (uint8_t count = 0; count != STIRS_PER_STEP; count++)
            stir(cells, count % 2 ? SIDE : 0);
        return true;
    }
    if (maker->trial == CELLS) {
        if (!maker->untried || !maker->spare_clues)
            return false;
        begin_trial(maker, cells);
    }
    bool progress = false;
    for (uint8_t unit = 0; unit != UNITS; unit++) {
        uint8_t members[SIDE];
        list_unit(unit, members);
        progress |= deduce_in(maker->possible, members);
    }
    if (is_settled(maker->possible[maker->trial])) {
        cells[maker->trial] = 0;
        maker->spare_clues--;
        progress = false;
    }
    if (!progress)
        maker->trial = CELLS;
    return true;
}

#endif
