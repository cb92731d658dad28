/* The state, and the shape of the table. */
#ifndef PINBALL_TABLE_H
#define PINBALL_TABLE_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

/* Places are in 128ths of a pixel, with x from the table's middle. */
enum { PIXEL = 128, LEFT = 0, RIGHT = 1 };
/* Angles are 256 to the turn, clockwise from the right, and describe the table's right half. */
enum {
    DOWNWARDS = 64,
    UPWARDS = 192,
    FLIPPER_REST = 108,
    FLIPPER_SWING = 40,
    FLIPPER_TURN = 2,
    STEPS = 4
};
enum { FLIPPER_X = 18, FLIPPER_Y = 55, FLIPPER_LENGTH = 13 };
enum { PLUNGER_X = 59, PLUNGER_Y = 35, DOME_Y = 28, DRAIN_Y = 67 };
enum { GEM_X = 24, GEM_Y = 35, GEM_STEP_X = 11, ALL_GEMS = 15 };
enum { BUMPER_X = 37, BUMPER_Y = 15, LOW_BUMPER_X = 49, LOW_BUMPER_Y = 28, BUMPER_RADIUS = 6 };
enum { MONSTER_Y = 19, MONSTER_RADIUS = 10, FULL_POWER = 16, GONE_TICKS = 120 };
enum { BOLT_X = 12, LAST_BOLT_Y = FLIPPER_Y - 2, NUMB_TICKS = 70 };
enum { FIRST_SPARES = 3, MOST_SPARES = 5, PLUNGER_TICKS = 240, FLASH_TICKS = 8 };

typedef enum Kind {
    KIND_WALL,
    KIND_DOME,
    KIND_FLIPPER,
    KIND_BUMPER,
    KIND_MONSTER,
} Kind;

/* A rod with round ends: it starts at a point and runs at an angle. A disc has no length. */
typedef struct Part {
    Kind kind;
    uint8_t x, y, angle, length, radius;
    uint8_t top, rows; /* the ball's middle can touch it only in these rows */
} Part;

#define ROD(kind, x, y, angle, length, radius, height)                                             \
    {                                                                                              \
        kind, x, y, angle, length, radius, (y) - (radius)-3, (height) + 2 * (radius) + 7           \
    }

/* The right half; the left is its mirror image. The ball stays inside the dome. */
static ROM const Part PARTS[] = {
    {KIND_DOME, 0, DOME_Y, 0, 35, 27, 0, DOME_Y},
    ROD(KIND_WALL, 63, DOME_Y, DOWNWARDS, 12, 1, 12),
    ROD(KIND_BUMPER, BUMPER_X, BUMPER_Y, 0, 0, BUMPER_RADIUS, 0),
    ROD(KIND_BUMPER, LOW_BUMPER_X, LOW_BUMPER_Y, 0, 0, BUMPER_RADIUS, 0),
    ROD(KIND_WALL, 62, 38, 114, 16, 1, 6), /* the slope to the flipper */
    ROD(KIND_WALL, 48, 43, 114, 16, 1, 6),
    ROD(KIND_WALL, 34, 48, 114, 16, 1, 6),
    ROD(KIND_WALL, 22, 57, DOWNWARDS, 14, 1, 14),
    {KIND_FLIPPER, FLIPPER_X, FLIPPER_Y, FLIPPER_REST, FLIPPER_LENGTH, 2, FLIPPER_Y - 12, 25},
};

/* Measured from wherever the monster has moved to. */
static ROM const Part MONSTER_PART = ROD(KIND_MONSTER, 0, MONSTER_Y, 0, 0, MONSTER_RADIUS, 0);

enum { FADES = 1, DROPS = 2, PULLS = 4 };
typedef struct Monster {
    uint8_t health, range, gravity, tricks;
} Monster;

static ROM const Monster MONSTERS[] = {
    {12, 6, 3, 0},              /* blob */
    {16, 16, 3, 0},             /* saucer */
    {20, 12, 4, FADES},         /* ghost */
    {26, 8, 4, DROPS},          /* spider */
    {32, 14, 5, PULLS},         /* magnet */
    {44, 16, 6, FADES | PULLS}, /* king */
};
enum { MONSTER_COUNT = LENGTH_OF(MONSTERS) };

typedef struct Vector {
    int16_t x, y;
} Vector;

typedef struct Flipper {
    uint8_t lift;
    bool rising;
} Flipper;

typedef enum News {
    NEWS_LAUNCH,
    NEWS_SAVED,
    NEWS_LOST,
    NEWS_EXTRA_BALL,
    NEWS_FIREBALL,
    NEWS_MULTIBALL,
    NEWS_CAREFUL,
    NEWS_TILT,
    NEWS_SWAT
} News;

static struct State {
    /* The speed is in 16ths of a place for each step. The rules work on `ball` and `speed`, so
     * the twin changes places with them for its turn. */
    Vector ball, speed, twin, twin_speed;
    Flipper flippers[2];
    bool has_twin, saved_once, tilted;
    uint8_t spares;
    uint8_t stage, health; /* the monster's */
    uint8_t power;         /* when full, the ball is a fireball */
    uint8_t strain;        /* flipping raises it, and rest lowers it */
    int8_t monster_x;
    uint8_t monster_drop;
    bool faded;
    uint8_t gems_taken;        /* a bit for each */
    uint8_t bolt_y, bolt_side; /* 0 while there is no bolt */
    Timer numb;                /* the flipper on that side was struck */
    uint8_t flash_x, flash_y;
    Timer gone; /* a beaten monster flies apart */
    Timer flash, flinch, news_time, serve, plunger;
    Timer saver; /* counts every second tick */
    News news;
} state;

static ROM const Monster *monster(void)
{
    return &MONSTERS[state.stage];
}

static uint8_t row_of(const Vector *place)
{
    return (uint8_t)((uint16_t)place->y / PIXEL);
}

static uint8_t ball_row(void)
{
    return row_of(&state.ball);
}

static int8_t ball_column(void)
{
    return (int8_t)(state.ball.x >> 7);
}

static void swap_balls(void)
{
    uint8_t *first = (uint8_t *)&state;
    for (uint8_t left = 2 * sizeof(Vector); left; left--, first++) {
        const uint8_t kept = *first;
        *first = first[2 * sizeof(Vector)];
        first[2 * sizeof(Vector)] = kept;
    }
}

static void redraw_around(uint8_t row, uint8_t reach)
{
    redraw_rows(row - reach, 2 * reach + 1);
}

#endif
