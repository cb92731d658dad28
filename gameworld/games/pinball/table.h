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
enum { TARGET_X = 32, TARGET_Y = 56, TARGET_PITCH = 6, BANK = 3, ALL_TARGETS = 0x3f };
enum { BUMPER_X = 15, BUMPER_Y = 35, LOW_BUMPER_Y = 50, BUMPER_RADIUS = 6, SLING_Y = 83 };
enum { MONSTER_Y = 75, MONSTER_RADIUS = 8, FULL_POWER = 13, GONE_TICKS = 120 };
enum { FIRST_SPARES = 3, FULL_PULL = 32, FLASH_TICKS = 8 };

typedef enum Kind {
    KIND_WALL,
    KIND_DOME,
    KIND_GATE,
    KIND_FLIPPER,
    KIND_BUMPER,
    KIND_SLING,
    KIND_TARGET,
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
#define TARGET_ROD(n)                                                                              \
    ROD(KIND_TARGET, TARGET_X, TARGET_Y + (n)*TARGET_PITCH + 1, DOWNWARDS, 3, 1, 3)

/* The right half; the left is its mirror image. */
static ROM const Part PARTS[] = {
    {KIND_DOME, 0, DOME_Y, 0, 0, 42, 0, DOME_Y},
    ROD(KIND_GATE, 43, 38, 94, 12, 1, 9),
    ROD(KIND_WALL, 35, 47, DOWNWARDS, 80, 1, 80), /* the lane's inner wall */
    ROD(KIND_WALL, 43, DOME_Y, DOWNWARDS, 84, 1, 84),
    ROD(KIND_WALL, 5, 14, DOWNWARDS, 6, 1, 6), /* the guides at the top */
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

/* Measured from wherever the monster has moved to. */
static ROM const Part MONSTER_PART = ROD(KIND_MONSTER, 0, MONSTER_Y, 0, 0, MONSTER_RADIUS, 0);

enum { FADES = 1, DROPS = 2, PULLS = 4 };
typedef struct Monster {
    uint8_t health, range, gravity, tricks;
    char name[7];
} Monster;

static ROM const Monster MONSTERS[] = {
    {9, 5, 3, 0, " BLOB"},       {16, 13, 3, 0, "SAUCER"},     {20, 9, 4, FADES, "GHOST"},
    {28, 4, 5, DROPS, "SPIDER"}, {32, 11, 6, PULLS, "MAGNET"}, {38, 13, 6, FADES | PULLS, " KING"},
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
    NEWS_BEATEN,
    NEWS_CAREFUL,
    NEWS_TILT
} News;

static struct State {
    Vector ball, speed; /* the speed is in 16ths of a place for each step */
    Flipper flippers[2];
    bool in_lane, saved_once, tilted;
    uint8_t pull, spares, camera;
    uint8_t stage, health; /* the monster's */
    uint8_t power;         /* when full, the ball is a fireball */
    uint8_t strain;        /* flipping raises it, and rest lowers it */
    int8_t monster_x;
    uint8_t monster_drop;
    bool faded;
    uint8_t targets_down; /* a bit for each */
    uint8_t flash_x, flash_y;
    Timer gone; /* a beaten monster flies apart */
    Timer flash, flinch, news_time, serve;
    Timer saver; /* counts every second tick */
    News news;
} state;

static ROM const Monster *monster(void)
{
    return &MONSTERS[state.stage];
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
