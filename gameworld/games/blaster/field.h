/* The field of cells: blocks, prizes, bombs and flames. */
#ifndef BLASTER_FIELD_H
#define BLASTER_FIELD_H

#include "gameworld/runtime/kit.h"
#include "gameworld/runtime/walk.h"

#include "assets.h"

/* A row of pillars above and below, and columns on the right, close the field. A cell is 8 steps
 * across, and 11 pixels. */
enum { CELL = 8, COLUMNS = 11, ROWS = 5, STRIDE = 16, CELLS = STRIDE * (ROWS + 2) };

/* A cell's high four bits are its kind. The low four count pulses down, except that a block, its
 * rubble and a prize keep the prize in the upper two of them. */
enum {
    FLOOR = 0x00,
    DOOMED = 0x01,    /* floor that a bomb is about to burn */
    REPRIEVED = 0x02, /* within a pulse, such floor until a bomb marks it again */
    PRIZE = 0x10,
    BLOCK = 0x20,
    PILLAR = 0x30,
    RUBBLE = 0x40,
    BOMB = 0x50,
    FLAME = 0x60,
    KIND = 0xf0,
};
enum { RANGE_PRIZE = 4, BOMB_PRIZE = 8, BOOTS_PRIZE = 12, PRIZES = 12, AGE = 3 };
/* A keg is a bomb that waits for a flame or a kick. */
enum { KEG = BOMB + 15, KEG_LEVEL = 4 };
enum { PULSE_TICKS = 8, FUSE_PULSES = 14, SHAKE_TICKS = 8, BLOCK_POINTS = 10 };
enum { MOST_MONSTERS = CAST_WIDTH, BLOCK_CHANCE = 80, KEG_CHANCE = 14 /* in 256 */ };

enum { FIELD_X = 3, FIELD_Y = 9 }; /* in pixels */

typedef enum Breed { GONE, SLIME, BAT, BEETLE, IMP, GHOST, KING, POPPING } Breed;
enum { SCENE_READY = SCENE_OWN };

/* A popping monster counts down in `effort`, and keeps its place in the combo in `way`. */
typedef struct Actor {
    Spot at;
    uint8_t way, effort;
    Breed breed;
} Actor;

static struct State {
    Actor hero, monsters[MOST_MONSTERS];
    Actor kicked; /* the bomb that rolls, while it has a way */
    uint8_t level, land, lives, range, bombs, boots, planted, left, combo, clock, kings_lives;
    Spot before_push;
    bool walking;
    Scene scene;
    Timer time, shield, shake, kings_daze, doubt;
    uint8_t first_level, furthest; /* levels skipped, and how many may be */
    uint8_t cells[CELLS];
} state;

/* The cell that holds most of an actor at this spot. */
static uint8_t *cell_at(Spot spot)
{
    const uint8_t row = (uint8_t)(spot.y + CELL / 2) & (uint8_t)-CELL;
    return &state.cells[(uint8_t)(2 * row + (uint8_t)(spot.x + CELL / 2) / CELL % STRIDE)];
}

/* The last pulse of a flame is only sparks. Rubble burns a ghost that was inside the block. */
static bool burns(Spot spot)
{
    const uint8_t cell = *cell_at(spot);
    return cell >= RUBBLE && (cell & KIND) != BOMB && cell & AGE;
}

static void reward(uint16_t points, Tune effect)
{
    score_add(points);
    sound_play(effect);
    redraw_all();
}

static OUT_OF_LINE void throw_flame(uint8_t *cell, int8_t step)
{
    for (uint8_t reach = state.range; reach--;) {
        cell += step;
        const uint8_t kind = *cell & KIND;
        if (kind == BLOCK) {
            *cell += RUBBLE - BLOCK + AGE;
            score_add(BLOCK_POINTS);
        } else if (kind == BOMB && *cell != BOMB) {
            *cell = BOMB + 1;
        }
        if (kind >= BLOCK && kind <= BOMB)
            return;
        *cell = FLAME + AGE;
    }
}

static OUT_OF_LINE void redraw_cell(const uint8_t *cell)
{
    const uint8_t row = (uint8_t)(cell - state.cells) / STRIDE;
    redraw_rows(multiply(TILE_HEIGHT, row) + FIELD_Y - TILE_HEIGHT, TILE_HEIGHT);
}

static OUT_OF_LINE void mark_floor(uint8_t *cell, int8_t step)
{
    for (uint8_t reach = state.range; reach-- && *(cell += step) < BLOCK;) {
        if (*cell == FLOOR)
            redraw_cell(cell);
        if (*cell < PRIZE)
            *cell = DOOMED;
    }
}

/* A bomb shows its reach until it explodes. */
static void burn_fuse(uint8_t *cell)
{
    static ROM const int8_t STEPS[] = {-1, 1, -STRIDE, STRIDE};
    const uint8_t fuse = *cell - BOMB;
    for (uint8_t side = 0; side != LENGTH_OF(STEPS); side++) {
        if (fuse)
            mark_floor(cell, STEPS[side]);
        else
            throw_flame(cell, STEPS[side]);
    }
    if (fuse)
        return;
    *cell = FLAME + AGE;
    timer_expires(&state.planted);
    state.shake = SHAKE_TICKS;
    reward(0, BOOM);
}

/* Fuses burn and flames die down. A bomb that a flame reaches goes off on the next pulse. */
static void pulse(void)
{
    FOR_EACH(uint8_t, cell, state.cells) {
        const uint8_t value = *cell, kind = value & KIND;
        if (value == DOOMED)
            *cell = REPRIEVED;
        if (kind < RUBBLE || value == KEG)
            continue;
        redraw_cell(cell);
        if (kind == BOMB || value & AGE)
            *cell = value - 1;
        else
            *cell = value & PRIZES ? PRIZE | (value & PRIZES) : FLOOR;
    }
    FOR_EACH(uint8_t, cell, state.cells) {
        if (*cell >= BOMB && *cell < KEG)
            burn_fuse(cell);
    }
    FOR_EACH(uint8_t, cell, state.cells) {
        if (*cell == REPRIEVED) {
            *cell = FLOOR;
            redraw_cell(cell);
        }
    }
}

/* The hero's corner is clear, with room to hide from a first bomb, and is sealed by blocks. */
static void lay_blocks(void)
{
    uint8_t *cell = state.cells, blocks = 0;
    for (uint8_t index = 0; index != CELLS; index++) {
        const uint8_t column = index % STRIDE, row = index / STRIDE - 1, steps = column + row;
        const uint8_t luck = (uint8_t)random_word();
        uint8_t value = FLOOR;
        if (column >= COLUMNS || row >= ROWS ||
            (column & row & 1 && map_cell(PILLARS, column / 2, 2 * (state.level - 1) + row / 2)))
            value = PILLAR;
        else if (steps > 4 && luck < KEG_CHANCE && state.level >= KEG_LEVEL)
            value = KEG;
        else if (steps == 3 || (steps > 3 && luck < BLOCK_CHANCE))
            value = ++blocks % 4 == 2 && blocks < 12
                        ? (uint8_t)(BLOCK + RANGE_PRIZE * (1 + blocks / 4))
                        : BLOCK;
        *cell++ = value;
    }
}

#endif
