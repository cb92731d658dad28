/* The minefield, and how one is laid so that it can be cleared without a guess. */
#ifndef GAMEWORLD_GAMES_MINES_FIELD_H
#define GAMEWORLD_GAMES_MINES_FIELD_H

#include "gameworld/runtime/kit.h"

/* A border of open cells surrounds the field, so that every cell has eight neighbours. */
enum { COLUMNS = 12, ROWS = 8, CELLS = COLUMNS * ROWS, STRIDE = 16 };
enum { FIRST = STRIDE + 1, END = FIRST + (ROWS - 1) * STRIDE + COLUMNS, PLACES = END + FIRST };
/* A cell counts its neighbouring mines. DONE means that it has nothing left to tell or open. */
enum { COUNT = 0x0f, MINE = 0x10, OPEN = 0x20, FLAG = 0x40, DONE = 0x80 };
/* In play, the same bit of a covered cell shows what it holds: a gem, or its mine. */
enum { SHOWN = DONE };

static ROM const int8_t AROUND[] = {-STRIDE - 1, -STRIDE,    -STRIDE + 1, -1,
                                    1,           STRIDE - 1, STRIDE,      STRIDE + 1};
#define FOR_AROUND(step) FOR_EACH(ROM const int8_t, step, AROUND)

typedef struct Field {
    uint8_t mines, unknown; /* safe cells that the survey has not reached */
    bool progress;
    uint8_t cells[PLACES];
} Field;

static uint8_t column_of(uint8_t place)
{
    return (uint8_t)(place - FIRST) % STRIDE;
}

static uint8_t row_of(uint8_t place)
{
    return (uint8_t)(place - FIRST) / STRIDE;
}

static bool is_inside(uint8_t place)
{
    return column_of(place) < COLUMNS && row_of(place) < ROWS;
}

/* Covers every cell, keeping only these of its bits. */
static void cover_field(Field *field, uint8_t keep)
{
    for (uint8_t place = 0; place != PLACES; place++)
        field->cells[place] = is_inside(place) ? field->cells[place] & keep : OPEN | DONE;
}

/* Counts the neighbours whose OPEN and FLAG bits are exactly these. */
static uint8_t count_around(const uint8_t *cell, uint8_t bits)
{
    uint8_t count = 0;
    FOR_AROUND(step) {
        if ((cell[*step] & (OPEN | FLAG)) == bits)
            count++;
    }
    return count;
}

static void scatter_mines(Field *field, uint8_t first_dig)
{
    cover_field(field, 0);
    for (uint8_t left = field->mines; left;) {
        const uint8_t place = (uint8_t)(FIRST + (random_word() >> 9));
        uint8_t *cell = &field->cells[place];
        if (*cell & (MINE | OPEN) || (distance(column_of(place), column_of(first_dig)) <= 1 &&
                                      distance(row_of(place), row_of(first_dig)) <= 1))
            continue;
        *cell |= MINE;
        FOR_AROUND(step)
            cell[*step]++;
        left--;
    }
    field->cells[first_dig] |= OPEN;
    field->unknown = CELLS - 1 - field->mines;
    field->progress = true;
}

/* Plays as a careful player would: a number's covered neighbours are all safe, or all mines. */
static void survey_cell(Field *field, uint8_t *cell)
{
    const uint8_t missing = (*cell & COUNT) - count_around(cell, FLAG);
    if (missing && missing != count_around(cell, 0))
        return;
    *cell |= DONE;
    FOR_AROUND(step) {
        if (cell[*step] & (OPEN | FLAG))
            continue;
        cell[*step] |= missing ? FLAG : OPEN;
        field->progress = true;
        if (!missing)
            field->unknown--;
    }
}

/* One pass of the survey, or new mines if the last pass was stuck. Returns the work that it took,
 * in cells surveyed. The field is fit to play once nothing is unknown. */
static uint8_t lay_field(Field *field, uint8_t first_dig)
{
    enum { SCATTERING_WORK = 50, PASS_WORK = 6 };
    if (!field->progress) {
        scatter_mines(field, first_dig);
        return SCATTERING_WORK;
    }
    field->progress = false;
    uint8_t work = PASS_WORK;
    for (uint8_t *cell = &field->cells[FIRST]; cell != &field->cells[END]; cell++) {
        if ((*cell & (OPEN | DONE)) == OPEN) {
            survey_cell(field, cell);
            work++;
        }
    }
    return work;
}

#endif
