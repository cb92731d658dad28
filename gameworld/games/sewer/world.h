/* The sewer and the bodies in it. A body's place is the middle of its feet, and the screen wraps
 * sideways. */
#ifndef SEWER_WORLD_H
#define SEWER_WORLD_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

/* At these heights, whatever walks on a ledge changes only two pages. */
enum { TOP_Y = 17, TIER = 20, TIERS = 2, FLOOR_Y = TOP_Y + TIERS * TIER, CELL = 8, OVERHANG = 2 };
enum { BODY = 11, SLAB = 3, BUMP_RISE = 3, PIPE_X = 16, DRAIN_X = 4, MIDDLE = 64, START_X = 48 };
enum { HEADROOM = WORKER_HEIGHT + 1 }; /* the most rows that a body covers, above its feet */
enum {
    QUAKE_Y = 0,
    QUAKES = 3,
    BUMP_REACH = 12,
    TOUCH_REACH = 9,
    TOUCH_HEIGHT = 7,
    GATOR_GIRTH = 6
};
/* Speeds are in 64ths of a pixel a tick sideways, and 16ths vertically. */
enum { RUN = 64, PUSH = 6, FRICTION = 5, ICE_PUSH = 2, ICE_FRICTION = 1 };
enum {
    SLOWEST_PEST = 20,
    RAGE_SPEED = 8,
    MOST_RAGE = 4,
    BELT_TICKS = 4,
    BELT_BEAT = 2 * BELT_TICKS
};
enum { GRAVITY = 2, JUMP = -42, DEATH_HOP = -26, TOSS = -16, FROG_HOP = -16, FALL = 30 };
enum { STAMP = 22, REBOUND = -24 }; /* a hop under a ledge never falls fast enough to stamp */
/* Levels count from 0. The last in each sewer ends with an alligator. */
enum { LEVELS_PER_SEWER = 3, LAST_LEVEL = SEWERS_LEVELS * LEVELS_PER_SEWER - 1 };
enum { LIVES = 3, MOST_LIVES = 4, MOST_PESTS = 4, FIRST_QUOTA = 5 };
enum { CRAB_LEVEL = 1, FROG_LEVEL = 3, RAT_LEVEL = 9, BELT_LEVEL = 9, RAT_SPEED = 12 };
enum { BUMP_TICKS = 8, QUAKE_TICKS = 16, CHAIN_TICKS = 120, LABEL_TICKS = 40 };
enum { BURST_TICKS = 12, FLOOD_TICKS = 60 }; /* the water takes as long again to drain */
enum { SHIELD_TICKS = 120, SLIDE_TICKS = 36, FROG_REST_TICKS = 30, FIRST_ARRIVAL = 40 };
enum { LONGEST_ARRIVAL = 120, TURNING_CHANCE = 100 }; /* in 65,536, on each tick */
/* These are counted in fours of ticks. */
enum { LONGEST_STUN = 100, STIRRING = 20, LONGEST_DRIP = 250, DRIP_WARNING = 20 };
enum { DRIP_Y = 0, DRIP_REACH = 5 };
enum { KICK_POINTS = 20, COIN_POINTS = 15, LONGEST_CHAIN = 3 };
enum { GATOR_POINTS = 250, LEVEL_POINTS = 50, VICTORY_POINTS = 5000 };

enum { TURTLE, CRAB, FROG, RAT, COIN, GATOR };
enum { ABSENT, WALKING, STUNNED, SLIDING, KICKED };
enum { STANDING, STRIDING, JUMPING, KNOCKED_OUT, UNSEEN };
enum { OPEN, BRICK, ICE, BELT };

/* `ground` is what it stands on. */
typedef struct Body {
    uint8_t x, y, fraction_x, fraction_y;
    int8_t speed_x, speed_y;
    uint8_t ground, mode, kind, rage, wait;
} Body;

static struct State {
    Body hero, pests[MOST_PESTS + 1]; /* the last is the coin */
    uint8_t level, lives, to_kick, to_come, quakes, chain, facing;
    uint8_t bump_x, bump_y, label_x, label_y, label_points, drip_x, drip_y, drip_gap;
    Timer arrival, bump, quake, cleared, chain_time, label, shield, drip;
    uint8_t ledges[TIERS][SEWERS_WIDTH];
    uint8_t first_level, furthest;
} state;

static uint8_t apart(uint8_t a, uint8_t b)
{
    return distance(a * 2, b * 2) / 2;
}

/* The kind of ledge whose top row is here. Feet may overhang its end a little. */
static uint8_t ledge_at(uint8_t x, uint8_t y)
{
    const uint8_t *cells = state.ledges[0];
    if (y == TOP_Y + TIER)
        cells = state.ledges[1];
    else if (y != TOP_Y)
        return y == FLOOR_Y ? BRICK : OPEN;
    const uint8_t left = cells[(uint8_t)(x - OVERHANG) / CELL % SEWERS_WIDTH];
    return left ? left : cells[(uint8_t)(x + OVERHANG) / CELL % SEWERS_WIDTH];
}

/* Belts run to the left on the top ledge, and to the right on the other. */
static int8_t belt_way(uint8_t y)
{
    return y == TOP_Y ? -1 : 1;
}

static OUT_OF_LINE void redraw_figure(const Body *body, uint8_t y)
{
    const uint8_t height = body == &state.hero ? HEADROOM : HEADROOM - 1;
    redraw_rows(y - height, height - 1);
}

static void redraw_body(const Body *body)
{
    redraw_figure(body, body->y);
}

static void redraw_bump(void)
{
    redraw_rows(state.bump_y - BUMP_RISE, BUMP_RISE + SLAB);
}

static void redraw_label(void)
{
    redraw_rows(state.label_y - BURST_TICKS, 2 * BURST_TICKS + 1);
}

/* The top of the water that flushes a cleared sewer. */
static uint8_t flood_y(void)
{
    return distance(state.cleared, FLOOD_TICKS) - WATER_HEIGHT + 1;
}

#endif
