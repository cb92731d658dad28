/* The bottle, and how its cells match, vanish and fall. */
#ifndef CAPSULES_BOTTLE_H
#define CAPSULES_BOTTLE_H

#include <string.h>

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { COLUMNS = 8, ROWS = 8, PLACES = COLUMNS * ROWS, ENTRANCE = 3, MATCH = 4 };
enum { CELL_WIDTH = 10, CELL_HEIGHT = 8, BOTTLE_X = 24, COUNT_Y = 42 };
/* The levels that bring something new. */
enum { SNEEZE_LEVEL = 2, SERUM_LEVEL = 6, BREEDING_LEVEL = 10, FEVER_LEVEL = 15 };
enum { PATIENCE = 7, FEVER_PATIENCE = 4, SNEEZE_TICKS = 40 };
enum { TOP_LEVEL = 20, SPEEDS = 3, PATTERNS = 3, CURE_POINTS = 5000 };
enum { ENTRY_TICKS = 30, LOCK_TICKS = 20, POP_TICKS = 16, SETTLE_TICKS = 6, CURED_TICKS = 130 };

/* A cell is 0, or a pattern from 1 to 3 plus a form. */
enum { PATTERN = 3, FORM = 7 << 2, POPPING = 0x80 };
enum {
    LOOSE = 0,
    JOINED_RIGHT = 1 << 2,
    JOINED_LEFT = 2 << 2,
    JOINED_DOWN = 3 << 2,
    JOINED_UP = 4 << 2,
    VIRUS = 5 << 2,
};

enum { MEDICINE, BOMB, SERUM };

typedef enum Phase { INFECTING, STEERING, MATCHED, SNEEZING, SETTLING, CLEARED } Phase;

/* The second half is to the right of the first, or above it. */
typedef struct Dose {
    uint8_t first, second, kind;
} Dose;

typedef struct Capsule {
    Dose dose;
    uint8_t place;
    bool upright;
} Capsule;

static struct State {
    struct {
        uint8_t level, speed;
    } saved;
    uint8_t cells[PLACES];
    Capsule capsule, before_push;
    Dose next, next_before_push;
    Phase phase;
    uint8_t lag; /* pixels that the capsule has still to glide into its row */
    uint8_t first_level, level, landing, fall, viruses, chain, germ;
    uint8_t patience; /* capsules that the germ will watch cure nothing, before it sneezes */
    uint16_t gain;    /* by the last capsule */
    bool hurrying;
    Timer wait, resting, doubt;
} state;

static uint8_t row_y(uint8_t place)
{
    return place / COLUMNS * CELL_HEIGHT;
}

/* Past the last place when it sticks out of the top. */
static uint8_t second_place(uint8_t place, bool upright)
{
    return upright ? place - COLUMNS : place + 1;
}

static bool fits(uint8_t place, bool upright)
{
    if (place >= PLACES || state.cells[place] || (!upright && place % COLUMNS == COLUMNS - 1))
        return false;
    const uint8_t second = second_place(place, upright);
    return second >= PLACES || !state.cells[second];
}

/* How many cells of one pattern run from here, to the right or downwards. */
static uint8_t run_length(uint8_t place, uint8_t step)
{
    const uint8_t pattern = state.cells[place] & PATTERN;
    uint8_t length = 0;
    while (pattern && place < PLACES && (state.cells[place] & PATTERN) == pattern) {
        length++;
        place += step;
        if (step == 1 && place % COLUMNS == 0)
            break;
    }
    return length;
}

static bool mark_runs(uint8_t step)
{
    bool found = false;
    for (uint8_t place = 0; place != PLACES; place++) {
        /* Most places start no run, and this runs in a tick that redraws everything. */
        if (!state.cells[place] || place + step >= PLACES ||
            (state.cells[place] ^ state.cells[place + step]) & PATTERN)
            continue;
        uint8_t length = run_length(place, step);
        if (length < MATCH)
            continue;
        found = true;
        for (uint8_t *cell = &state.cells[place]; length--; cell += length ? step : 0)
            *cell |= POPPING;
    }
    return found;
}

static bool mark_matches(void)
{
    const bool across = mark_runs(1);
    return mark_runs(COLUMNS) || across;
}

/* Returns the number of viruses among them. */
static uint8_t remove_marked(void)
{
    static ROM const int8_t PARTNER[] = {0, 1, -1, COLUMNS, -COLUMNS, 0};
    uint8_t killed = 0;
    FOR_EACH(uint8_t, cell, state.cells) {
        if (!(*cell & POPPING))
            continue;
        const uint8_t form = *cell & FORM;
        if (form == VIRUS) {
            killed++;
            state.germ = (*cell & PATTERN) - 1;
        }
        cell[PARTNER[form >> 2]] &= (uint8_t)~FORM;
        *cell = 0;
    }
    return killed;
}

static void lower(uint8_t *cell)
{
    cell[COLUMNS] = *cell;
    *cell = 0;
}

/* Lowers by a row all that has no support. */
static bool settle(void)
{
    bool moved = false;
    for (uint8_t *cell = &state.cells[PLACES - COLUMNS]; cell != state.cells;) {
        const uint8_t form = *--cell & FORM;
        if (!*cell || cell[COLUMNS] || form == VIRUS || form == JOINED_RIGHT)
            continue;
        if (form == JOINED_LEFT) {
            if (cell[COLUMNS - 1])
                continue;
            lower(cell - 1);
        }
        lower(cell);
        moved = true;
    }
    return moved;
}

/* A bomb takes every cell that it touches, and those at the corners too. */
static void mark_round(uint8_t place)
{
    for (uint8_t other = 0; other != PLACES; other++) {
        if ((uint8_t)(other / COLUMNS + 1 - place / COLUMNS) <= 2 &&
            (uint8_t)(other % COLUMNS + 1 - place % COLUMNS) <= 2 && state.cells[other])
            state.cells[other] |= POPPING;
    }
}

/* Serum takes every cell like the one that it lands on: the left one, if it lands on two. */
static void mark_alike(uint8_t place)
{
    if (place >= PLACES)
        return;
    const uint8_t pattern = state.cells[place] & PATTERN;
    FOR_EACH(uint8_t, cell, state.cells) {
        if (*cell && (*cell & PATTERN) == pattern)
            *cell |= POPPING;
    }
}

static void put_down(const Capsule *capsule)
{
    const uint8_t second = second_place(capsule->place, capsule->upright);
    uint8_t first = capsule->dose.first;
    if (capsule->dose.kind == SERUM) {
        const uint8_t below = capsule->place + COLUMNS;
        mark_alike(below < PLACES && !state.cells[below] ? below + 1 : below);
        return;
    }
    if (second < PLACES) {
        first |= capsule->upright ? JOINED_UP : JOINED_RIGHT;
        state.cells[second] = capsule->dose.second | (capsule->upright ? JOINED_DOWN : JOINED_LEFT);
    }
    state.cells[capsule->place] = first;
    if (capsule->dose.kind == BOMB) {
        mark_round(capsule->place);
        mark_round(second);
    }
}

static uint8_t random_pattern(void)
{
    return 1 + random_below(PATTERNS);
}

#endif
