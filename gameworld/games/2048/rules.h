/* The board and what a move does to it. A tile is stored as its power of two. */
#ifndef GAMEWORLD_GAMES_2048_RULES_H
#define GAMEWORLD_GAMES_2048_RULES_H

#include "gameworld/runtime/kit.h"

enum { SIDE = 4, CELLS = SIDE * SIDE, GOAL = 11, GREATEST_TILE = 17, SCORE_UNIT = 4 };

typedef struct Position {
    uint8_t tiles[CELLS];
    SavedWord score;
    SavedWord seed; /* part of the position, so that an undo cannot fish for a better tile */
} Position;

typedef struct Move {
    uint8_t travel[CELLS]; /* how many cells each old tile slid */
    bool merged[CELLS];
    uint8_t greatest_merge, new_cell;
    int8_t dx, dy;
} Move;

static uint8_t count_empty(const Position *position)
{
    uint8_t count = 0;
    FOR_EACH(const uint8_t, tile, position->tiles) {
        if (!*tile)
            count++;
    }
    return count;
}

static uint8_t greatest_tile(const Position *position)
{
    uint8_t greatest = 0;
    FOR_EACH(const uint8_t, tile, position->tiles) {
        if (*tile > greatest)
            greatest = *tile;
    }
    return greatest;
}

/* Fills one of the empty cells, and returns it. */
static uint8_t add_tile(Position *position)
{
    random_seed(word_get(position->seed));
    uint8_t cell = 0;
    for (uint8_t skip = random_below(count_empty(position)); position->tiles[cell] || skip--;)
        cell++;
    position->tiles[cell] = random_below(10) ? 1 : 2;
    word_set(position->seed, random_word());
    return cell;
}

static void merge(Position *position, Move *move, uint8_t cell)
{
    const uint8_t tile = ++position->tiles[cell];
    const uint16_t points = (uint16_t)(1U << (tile - 2)),
                   total = word_get(position->score) + points;
    word_set(position->score, total < points ? UINT16_MAX : total);
    move->merged[cell] = true;
    if (tile > move->greatest_merge)
        move->greatest_merge = tile;
}

/* Slides one line towards `front`, whose other cells lie `step` apart behind it. */
static bool slide_line(Position *position, Move *move, uint8_t front, int8_t step)
{
    bool moved = false;
    uint8_t from = front;
    for (uint8_t place = 1; place != SIDE; place++) {
        from = (uint8_t)(from + step);
        const uint8_t tile = position->tiles[from];
        for (uint8_t at = from; tile && at != front;) {
            const uint8_t next = (uint8_t)(at - step), ahead = position->tiles[next];
            if (ahead && (ahead != tile || move->merged[next] || tile == GREATEST_TILE))
                break;
            position->tiles[at] = 0;
            position->tiles[next] = tile;
            move->travel[from]++;
            moved = true;
            if (ahead) {
                merge(position, move, next);
                break;
            }
            at = next;
        }
    }
    return moved;
}

/* Slides the board in the direction of one button and, if that changed it, adds a tile. */
static bool make_move(Position *position, Move *move, uint8_t button)
{
    *move = (Move){.dx = stick_x(button), .dy = stick_y(button)};
    const int8_t forwards = (int8_t)(move->dx + move->dy * SIDE);
    int8_t next_line = move->dx ? SIDE : 1;
    uint8_t front = 0;
    if (forwards > 0) {
        front = CELLS - 1;
        next_line = (int8_t)-next_line;
    }
    bool moved = false;
    for (uint8_t line = 0; line != SIDE; line++, front = (uint8_t)(front + next_line))
        moved |= slide_line(position, move, front, (int8_t)-forwards);
    if (moved)
        move->new_cell = add_tile(position);
    return moved;
}

static bool is_stuck(const Position *position)
{
    for (uint8_t cell = 0; cell != CELLS; cell++) {
        const uint8_t *tile = &position->tiles[cell];
        if (!*tile || (cell % SIDE && *tile == tile[-1]) || (cell >= SIDE && *tile == tile[-SIDE]))
            return false;
    }
    return true;
}

#endif
