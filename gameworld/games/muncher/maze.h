/* The maze is a grid of cells six pixels apart. Corridors cross where column and row are both odd,
 * and a wall may stand wherever either is even. */
#ifndef MUNCHER_MAZE_H
#define MUNCHER_MAZE_H

#include "gameworld/runtime/kit.h"
#include "gameworld/runtime/walk.h"

#include "assets.h"

enum { CELL = 6, JUNCTION_PITCH = 2 * CELL, COLUMNS = 19, ROWS = 11, MIDDLE_COLUMN = COLUMNS / 2 };
/* The tunnel leads through one more row, off the screen, and round to the top. */
enum { LOOP_HEIGHT = (ROWS + 1) * CELL, MAZE_WIDTH = 111 };
enum { MIDDLE_X = MIDDLE_COLUMN * CELL, PORCH_Y = 3 * CELL, PEN_Y = 5 * CELL, START_Y = 7 * CELL };
enum { NEAR_EDGE = CELL, RIGHT_EDGE = 17 * CELL, BOTTOM_EDGE = 9 * CELL };

/* A maze's squeezed picture: eight pages of MAZES_WIDTH columns. */
typedef ROM const uint8_t *Maze;

static Maze maze_picture(uint8_t number)
{
    return MAZES + SPRITE_PIXELS + multiply(MAZES_WIDTH * SCREEN_PAGES, number);
}

static bool is_wall(Maze maze, uint8_t column, uint8_t row)
{
    if (column > MIDDLE_COLUMN)
        column = COLUMNS - 1 - column;
    if (row >= ROWS)
        return column % 2 == 0;
    if ((column | row) % 2 == 0 || (column == MIDDLE_COLUMN && row == PEN_Y / CELL - 1))
        return true;
    const uint8_t y = row * CELL;
    const uint8_t bits = maze[(uint8_t)(multiply(MAZES_WIDTH, y / 8) + 2 * column + column % 2)];
    return bits >> y % 8 & 1;
}

static uint8_t cell_of(uint8_t position)
{
    return (uint8_t)(position + CELL / 2) / CELL;
}

/* The directions that lead out of a junction. */
static uint8_t exits(Maze maze, Spot junction)
{
    const uint8_t column = cell_of(junction.x), row = cell_of(junction.y);
    uint8_t open = 0;
    FOR_EACH_WAY(way) {
        if (!is_wall(maze, (uint8_t)(column + stick_x(way)), (uint8_t)(row + stick_y(way))))
            open |= way;
    }
    return open;
}

static uint8_t junction_of(uint8_t position)
{
    const uint8_t wall = position - position % JUNCTION_PITCH;
    return wall + CELL;
}

static Spot nearest_junction(Spot spot)
{
    return (Spot){junction_of(spot.x), junction_of(spot.y)};
}

#endif
