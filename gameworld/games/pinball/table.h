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
enum { FLIPPER_X = 18, FLIPPER_Y = 112, FLIPPER_LENGTH = 13 };
enum { LANE_X = 39, LANE_EXIT_X = 33, PLUNGER_Y = 117, DOME_Y = 43, DRAIN_Y = 126 };
enum { ROLLOVER_Y = 17, ROLLOVER_WIDTH = 10, ROLLOVERS = 3, ALL_ROLLOVERS = 7 };
enum { TARGET_X = 32, TARGET_Y = 56, TARGET_PITCH = 6, BANK = 3, ALL_TARGETS = 0x3f };
enum { BUMPER_X = 15, BUMPER_Y = 35, LOW_BUMPER_Y = 50, BUMPER_RADIUS = 6, SLING_Y = 83 };
enum { UFO_Y = 72, UFO_RADIUS = 5, UFO_RANGE = 18 };
enum { FIRST_SPARES = 3, MOST_SPARES = 5, TOP_MULTIPLIER = 5, FULL_PULL = 32, FLASH_TICKS = 8 };

typedef enum Kind {
    KIND_WALL,
    KIND_DOME,
    KIND_GATE,
    KIND_FLIPPER,
    KIND_BUMPER,
    KIND_SLING,
    KIND_TARGET,
    KIND_UFO,
    KIND_LANE,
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
#define TARGET_ROD(n)                                                                              \
    ROD(KIND_TARGET, TARGET_X, TARGET_Y + (n)*TARGET_PITCH + 1, DOWNWARDS, 3, 1, 3)

/* The right half; the left is its mirror image. */
static ROM const Part PARTS[] = {
    {KIND_DOME, 0, DOME_Y, 0, 0, 42, 0, DOME_Y},
    ROD(KIND_GATE, 43, 38, 94, 12, 1, 9),
    ROD(KIND_WALL, 35, 47, DOWNWARDS, 80, 1, 80), /* the lane's inner wall */
    ROD(KIND_WALL, 43, DOME_Y, DOWNWARDS, 84, 1, 84),
    ROD(KIND_WALL, 5, 14, DOWNWARDS, 6, 1, 6), /* between the rollovers */
    ROD(KIND_WALL, 15, 14, DOWNWARDS, 6, 1, 6),
    ROD(KIND_BUMPER, BUMPER_X, BUMPER_Y, 0, 0, BUMPER_RADIUS, 0),
    ROD(KIND_BUMPER, 0, LOW_BUMPER_Y, 0, 0, BUMPER_RADIUS, 0),
    TARGET_ROD(0),
    TARGET_ROD(1),
    TARGET_ROD(2),
    ROD(KIND_WALL, 27, SLING_Y + 2, DOWNWARDS, 10, 1, 10), /* the slingshot's three sides */
    ROD(KIND_WALL, 27, 95, 107, 8, 1, 4),
    ROD(KIND_SLING, 27, SLING_Y, 81, 17, 1, 16),
    ROD(KIND_WALL, 35, 100, 105, 19, 1, 10), /* the slope to the flipper */
    ROD(KIND_WALL, 22, 114, DOWNWARDS, 14, 1, 14),
    {KIND_FLIPPER, FLIPPER_X, FLIPPER_Y, FLIPPER_REST, FLIPPER_LENGTH, 2, FLIPPER_Y - 12, 25},
};

/* It flies across the middle of the table during its missions. */
static ROM const Part UFO_PART = ROD(KIND_UFO, 0, UFO_Y, 0, 0, UFO_RADIUS, 0);

typedef struct Mission {
    Kind goal;
    uint8_t hits;
    char name[8];
} Mission;

/* A tour. Each later one asks for more hits, on a steeper table. */
static ROM const Mission MISSIONS[] = {
    {KIND_BUMPER, 6, "BUMPERS"}, {KIND_TARGET, 3, "TARGETS"},  {KIND_UFO, 3, "THE UFO"},
    {KIND_LANE, 2, " LAMPS"},    {KIND_BUMPER, 15, "BUMPERS"}, {KIND_UFO, 6, "THE UFO"},
};
enum { TOUR = LENGTH_OF(MISSIONS) };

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
    NEWS_LANES,
    NEWS_MULTIPLIER,
    NEWS_JACKPOT,
    NEWS_FRENZY,
    NEWS_CAREFUL,
    NEWS_TILT
} News;

static struct State {
    Vector ball, speed; /* the speed is in 16ths of a place for each step */
    Flipper flippers[2];
    bool in_lane, in_rollover, saved_once, tilted;
    uint8_t pull, spares, multiplier, gravity, camera;
    uint8_t missions_done, stage, hits_left; /* the stage is the place in the tour */
    uint8_t strain;                          /* flipping raises it, and rest lowers it */
    int8_t ufo_x;
    uint8_t rollovers, targets_down; /* a bit for each */
    uint8_t flash_x, flash_y;
    Timer flash, news_time, serve;
    Timer saver, frenzy; /* these count every second tick */
    News news;
} state;

static Kind goal(void)
{
    return MISSIONS[state.stage].goal;
}

static uint8_t pay_rate(void)
{
    return state.frenzy ? 2 * state.multiplier : state.multiplier;
}

static bool on_plunger(void)
{
    return state.in_lane && state.ball.y == PLUNGER_Y * PIXEL;
}

static uint8_t ball_row(void)
{
    return (uint8_t)((uint16_t)state.ball.y / PIXEL);
}

static int8_t ball_column(void)
{
    return (int8_t)(state.ball.x >> 7);
}

#endif
