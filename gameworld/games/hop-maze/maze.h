/* The maze is a ring, four cells deep and sixteen round. */
#ifndef GAMEWORLD_GAMES_HOP_MAZE_MAZE_H
#define GAMEWORLD_GAMES_HOP_MAZE_MAZE_H

#include "gameworld/runtime/kit.h"
#include "gameworld/runtime/walk.h"

#include "assets.h"

enum { MAZES = 10, ROWS = 4, COLUMNS = 16, CELLS = ROWS * COLUMNS, MOST_SPOOKS = 6, BURROW = 2 };
enum { CELL_WIDTH = 20, CELL_DEPTH = 13, CELL_STEPS = 10, BACK_Y = 8 };
enum { NOTHING, PEA, CARROT, SPRINGBOARD, PIT, CHERRIES, BOLT };
enum { GHOST, IMP, TOAD, WRAITH };

/* Cells are numbered down each column in turn. */
typedef struct Cell {
    uint8_t exits, thing;
} Cell;

/* An actor is `step` tenths of the way out of its cell. */
typedef struct Actor {
    uint8_t cell, way, step;
    Spot spot; /* on a plan of the floor, whose middle follows the rabbit */
    uint8_t kind, carry;
    Timer dazed;
    bool scared;
} Actor;

static struct State {
    Actor rabbit, spooks[MOST_SPOOKS];
    uint8_t wanted, facing, scroll, clock;
    uint8_t hops, crumbs, chain;
    Timer air, fright, haste, chain_left;
    bool sprung;
    Timer cheer;
    uint8_t cheer_fifties;
    uint8_t maze, first_maze, lives;
    Scene scene;
    uint8_t furthest;
    Cell cells[CELLS];
} state;

static IN_LINE Cell *cell_at(uint8_t cell)
{
    return &state.cells[cell % CELLS];
}

static OUT_OF_LINE uint8_t beyond(uint8_t cell, uint8_t way)
{
    if (way & BUTTON_LEFT)
        cell -= ROWS;
    if (way & BUTTON_RIGHT)
        cell += ROWS;
    if (way & BUTTON_UP)
        cell--;
    if (way & BUTTON_DOWN)
        cell++;
    return cell % CELLS;
}

static IN_LINE uint8_t ways_within(uint8_t cell)
{
    static ROM const uint8_t WAYS[ROWS] = {SIDEWAYS | BUTTON_DOWN, BUTTON_STICK, BUTTON_STICK,
                                           SIDEWAYS | BUTTON_UP};
    return WAYS[cell % ROWS];
}

static OUT_OF_LINE bool leads_to_floor(uint8_t cell, uint8_t way)
{
    return ways_within(cell) & way && cell_at(beyond(cell, way))->thing != PIT;
}

static OUT_OF_LINE void open_wall(uint8_t cell, uint8_t way)
{
    cell_at(cell)->exits |= way;
    cell_at(beyond(cell, way))->exits |= opposite(way);
}

/* No two of these share a column, and pits are in even ones only. */
static void furnish(void)
{
    FOR_EACH(Cell, cell, state.cells)
        *cell = (Cell){0, PEA};
    cell_at(BURROW)->thing = NOTHING;
    static ROM const struct Fitting {
        uint8_t column, thing, first_maze;
    } FITTINGS[] = {{2, CARROT, 0},      {6, CARROT, 0},       {11, CARROT, 0},
                    {4, PIT, 1},         {12, PIT, 1},         {8, PIT, 5},
                    {5, SPRINGBOARD, 2}, {13, SPRINGBOARD, 2}, {9, SPRINGBOARD, 5}};
    FOR_EACH(ROM const struct Fitting, fitting, FITTINGS) {
        if (state.maze >= fitting->first_maze) {
            /* Against an outer wall, a spring would keep the rabbit safe for ever. */
            const uint8_t margin = fitting->thing == SPRINGBOARD;
            const uint8_t row = margin + random_below(ROWS - 2 * margin);
            cell_at((uint8_t)(ROWS * fitting->column + row))->thing = fitting->thing;
        }
    }
}

/* The first column is one corridor. Every other is cut into runs, and each run opens on to floor to
 * its right, so all lead round to the first with no hop. Then dead ends get a second exit. */
static void build_maze(void)
{
    furnish();
    bool has_exit = false;
    for (uint8_t cell = 0; cell < CELLS; cell++) {
        if (cell_at(cell)->thing == PIT)
            continue;
        const uint8_t luck = (uint8_t)random_word();
        const bool may_leave = leads_to_floor(cell, BUTTON_RIGHT);
        bool goes_on = leads_to_floor(cell, BUTTON_DOWN);
        if (goes_on && may_leave && cell >= ROWS && leads_to_floor(cell + 1, BUTTON_RIGHT))
            goes_on = luck % 8 < 5;
        if (may_leave &&
            (!has_exit && (!goes_on || !leads_to_floor(cell + 1, BUTTON_RIGHT) || luck & 8))) {
            open_wall(cell, BUTTON_RIGHT);
            has_exit = true;
        }
        if (goes_on)
            open_wall(cell, BUTTON_DOWN);
        else
            has_exit = false;
    }
    for (uint8_t cell = 0; cell < CELLS; cell++) {
        const Cell *here = cell_at(cell);
        uint8_t way = 0;
        while (here->thing != PIT && !(here->exits & (here->exits - 1))) {
            way = (uint8_t)(way ? way + way : BUTTON_LEFT << random_word() % 4);
            if (way == BUTTON_FIRE)
                way = BUTTON_LEFT;
            if (!(here->exits & way) && leads_to_floor(cell, way))
                open_wall(cell, way);
        }
    }
    for (uint8_t cell = 0; cell < CELLS; cell++) {
        if (cell_at(cell)->thing == PIT) {
            open_wall(cell, BUTTON_LEFT);
            open_wall(cell, BUTTON_RIGHT);
        }
    }
}

#endif
