/* The state, and the maze that everything stands in. */
#ifndef ARENA_WORLD_H
#define ARENA_WORLD_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

/* Places are in 256ths of a cell. */
enum { CELL = 256, ROW = 8, CELLS = ROW * ROW };
/* An open cell holds the number of steps to the player. */
enum { UNREACHED = 60, SOLID = 0x80, WALL = SOLID + 1, GATE = SOLID + 2 };
enum { RAYS = 64, MIDDLE_X = SCREEN_WIDTH / 2, VIEW_Y = 8, HORIZON_Y = 32, FLASH_Y = 40 };
/* Timers count beats, of two ticks each. */
enum { HURT_BEATS = 60, BITE_FLASH_BEATS = 3, RECOIL_BEATS = 7, STUN_BEATS = 3 };
enum { MOST_THINGS = 4, MOST_HEALTH = 4, ROUND_MONSTERS = 14 };

typedef enum Kind { NOTHING, DEMON, WATCHER, BOMB, KING, FIREBALL, BLAST, SHELLS } Kind;

typedef struct Place {
    uint16_t x, y;
} Place;

typedef struct Thing {
    Place place;
    Kind kind;
    uint8_t health; /* for a blast and its box, the beats that the box will last */
    Timer stun;
    /* As last seen: the height of a wall at its depth (0 out of view), the size of its picture,
     * and columns off centre. */
    uint8_t height, size;
    int8_t offset;
} Thing;

typedef struct Slice {
    uint8_t height, look;
} Slice;

static struct State {
    Place player;
    uint8_t angle, turning, health, bullets, round, to_admit, to_slay, multiplier;
    uint8_t wall_extent, shown_extent; /* rows from the horizon: the tallest wall; all that moves */
    bool moved;                        /* since the rays were last cast */
    bool jolted;                       /* the status line changed on this tick */
    Timer recoil, reload, hurt, next_monster;
    Thing things[MOST_THINGS]; /* the farthest first */
    uint8_t cells[CELLS];
    Slice slices[RAYS];
} state;

static uint8_t cell_at(uint16_t x, uint16_t y)
{
    return (uint8_t)((uint8_t)(y >> 8) * ROW + (uint8_t)(x >> 8)) % CELLS;
}

static uint8_t cell_of(const Place *place)
{
    return cell_at(place->x, place->y);
}

static Place centre_of(uint8_t cell)
{
    return (Place){(uint16_t)((uint8_t)(cell % ROW) << 8 | CELL / 2),
                   (uint16_t)((uint8_t)(cell / ROW) << 8 | CELL / 2)};
}

static bool is_hostile(const Thing *thing)
{
    return thing->kind != NOTHING && thing->kind <= FIREBALL;
}

/* The neighbour that is fewest steps from the player. */
static uint8_t downhill(uint8_t cell)
{
    static ROM const int8_t NEIGHBOURS[] = {-1, 1, -ROW, ROW};
    uint8_t best = cell, fewest = UINT8_MAX;
    for (uint8_t i = 0; i < LENGTH_OF(NEIGHBOURS); i++) {
        const uint8_t next = (uint8_t)(cell + NEIGHBOURS[i]) % CELLS;
        if (state.cells[next] < fewest) {
            fewest = state.cells[next];
            best = next;
        }
    }
    return best;
}

/* Mends one row of the step counts each tick, which is faster than anyone walks. */
static void spread_scent(void)
{
    uint8_t cell = (uint8_t)(ticks() * ROW) % CELLS;
    const uint8_t home = cell_of(&state.player);
    state.cells[home] = 0;
    do {
        if (state.cells[cell] < SOLID && cell != home) {
            const uint8_t steps = state.cells[downhill(cell)];
            state.cells[cell] = steps < UNREACHED ? steps + 1 : UNREACHED;
        }
    } while (++cell % ROW);
}

#endif
