/* What a stage is made of, and the state of play. */
#ifndef SLIME_WORLD_H
#define SLIME_WORLD_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { COLUMNS = 16, ROWS = 7, CELLS = COLUMNS * ROWS, CELL_SIZE = 8, TOP_Y = 8 };
/* The nights are the days again, mirrored and haunted. */
enum { DAYS = 24, STAGES = 2 * DAYS, LIVES = 5 };

/* Cells are in the order of TILE's frames. Those from ICE to CRACKED are solid. */
enum { AIR, RAIL, SPIKES, OFF, WIND, WIND_GUST, ICE, ON, LOCK, SPRING, ROCK, GOO, DEEP, DEEP_GOO };
/* A crumbling block counts up from CRACKED, a step each beat, and so falls and grows back. */
enum { CRUMBLE = DEEP_GOO + 1, CRACKED, FALLEN = CRACKED + 3, REGROWN = FALLEN + 9 };
/* No stage has this cell, so an open lock takes its place and is drawn as nothing. */
enum { UNLOCKED = WIND_GUST };
/* Things. From BEE on they hurt. */
enum { START = 16, FLAG, COIN, KEY, BUBBLE, BEE, SAW, GHOST, KING };

enum { COIN_MEDAL = 1, PAR_MEDAL = 2, CROWN_MEDAL = 4 };

/* Speeds and `part` are in 32nds of a pixel. */
typedef struct Axis {
    uint8_t at, part;
    int8_t speed;
} Axis;

typedef struct Thing {
    uint8_t kind, x, y;
    int8_t way;
    bool upright;
    uint8_t range, along;
    Timer away;
} Thing;

typedef struct World {
    Axis x, y; /* the slime's middle */
    int8_t facing, wall;
    uint8_t floor, charge, pose;
    bool can_cut_jump, has_bubble;
    union {
        struct {
            Timer floor_grace, wall_grace, wish, recoil, landing, king_rage;
        };
        Timer timers[6];
    };
    uint8_t clock, tick, seconds, par, medals;
    uint8_t king_health, king_pace, king_carry;
    Scene scene;
    Thing things[8]; /* the first is the ghost */
    uint8_t cells[CELLS], edge, abyss;
} World;

static struct State {
    World world;
    uint8_t lives;
    struct {
        uint8_t stage, reached;
        uint8_t medals[STAGES];
    } saved;
} state;

/* The row behind the status line repeats the one below it. */
static OUT_OF_LINE uint8_t *cell_at(uint8_t x, uint8_t y)
{
    if ((x | y) & 0x80)
        return &state.world.edge;
    if (y >= SCREEN_HEIGHT)
        return &state.world.abyss;
    if (y >= TOP_Y)
        y -= TOP_Y;
    return &state.world.cells[(uint8_t)((y & 0x38) * 2 + x / CELL_SIZE)];
}

static OUT_OF_LINE void redraw_cell(const uint8_t *cell)
{
    redraw_rows(TOP_Y + (uint8_t)(cell - state.world.cells) / COLUMNS * CELL_SIZE, 1);
}

static OUT_OF_LINE void exchange_cells(uint8_t one, uint8_t other)
{
    FOR_EACH(uint8_t, cell, state.world.cells) {
        if (*cell == one || *cell == other) {
            *cell ^= one ^ other;
            redraw_cell(cell);
        }
    }
}

static IN_LINE bool is_night(void)
{
    return state.saved.stage >= DAYS;
}

static OUT_OF_LINE uint8_t day(void)
{
    return is_night() ? state.saved.stage - DAYS : state.saved.stage;
}

#endif
