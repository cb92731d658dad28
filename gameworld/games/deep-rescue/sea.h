/* The state, and how a level and a life begin and end. A place is the middle of a thing's top row.
 */
#ifndef DEEP_RESCUE_SEA_H
#define DEEP_RESCUE_SEA_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { SURFACE_Y = 8, DIVED_Y = 13, FIRST_LANE_Y = 16, LANE = 12, LANES = 3, HEIGHT = 8 };
enum { DEEPEST_Y = FIRST_LANE_Y + (LANES - 1) * LANE, EDGE = 9, SEABED_Y = 48, GAUGES_Y = 56 };
/* The player stays far enough from the edges to see what enters. */
enum { MARGIN = 14, TOWER = 4, SHOT_DROP = 2 };
enum { LIVES = 4, MOST_LIVES = 5, SEATS = 6, LAST_LEVEL = 15 };
enum { FULL_OXYGEN = 200, LOW_OXYGEN = 50, BREATH_TICKS = 12, REFILL = 4 };
enum { POINTS = 30, BOUNTIES = 12, DIVER_POINTS = 20, CHEST_POINTS = 100, KRAKEN_POINTS = 250 };
enum {
    KRAKEN_EVERY = 4,
    LAIR_X = 118,
    LUNGE_AGE = 64,
    LUNGE_STEPS = 32,
    WARNING_STEPS = 24,
    FLINCH_TICKS = 8
};
enum {
    WIN_POINTS = 5000,
    POINTS_PER_LIFE = 2000,
    SHOT_SPEED = 3,
    WRECK_TICKS = 70,
    CHEER_TICKS = 60,
    BURST_TICKS = 12
};
/* The levels, counted from 0, at which each danger appears. */
enum { TRAILING_LEVEL = 1, SQUID_LEVEL = 2, PATROL_LEVEL = 4, PAIR_LEVEL = 1, TRIO_LEVEL = 6 };
/* Traffic's speed is in 256ths of a pixel a tick. */
enum { SLOWEST = 110, SPEED_PER_LEVEL = 9, GROUP = 3, SPACING = 20 };
enum { FIRST_SHOT_AGE = 24, SECOND_SHOT_AGE = 72 };

/* In the order of the sprite's frames. */
enum { NOTHING, SHARK, PUFFER, SQUID, PATROL, SPINE, MINE, DIVER, BURST };

typedef struct Actor {
    uint8_t kind, x, y;
    int8_t heading;
    uint8_t goal_y, age;
} Actor;

/* Each lane owns a run of actors: a diver, a group and a spine. */
enum { LANE_ACTORS = GROUP + 2, PATROL_ACTOR = LANES * LANE_ACTORS, MINE_ACTOR };

static struct State {
    struct Sea {
        Actor actors[MINE_ACTOR + 1], shot, kraken;
        Timer arrivals[LANES], breath, wreck, flinch, doubt, cheer;
        uint8_t x, y, facing, oxygen, drift, landed, y_before_push;
        bool delivering;
    } sea;
    uint8_t level, lives, divers, safe, bounties, chest_x, kraken_health;
    uint16_t towards_life;
    uint8_t first, furthest;
} state;

/* A diver is taller than a lane's other traffic, and keeps within the water's four pages. */
static uint8_t diver_top(uint8_t y)
{
    return (uint8_t)(y - (uint8_t)(y - 8) / 16 * 2);
}

static bool is_in_sight(const Actor *actor)
{
    return (uint8_t)(actor->x + EDGE) <= SCREEN_WIDTH + 2 * EDGE;
}

static OUT_OF_LINE void redraw_actor(const Actor *actor)
{
    if (actor->kind == DIVER)
        redraw_rows(diver_top(actor->y), LOST_DIVER_HEIGHT);
    else
        redraw_rows(actor->y, HEIGHT);
}

static void redraw_gauges(void)
{
    redraw_rows(GAUGES_Y, HEIGHT);
}

/* Places an actor `behind` pixels outside the edge that it enters by. */
static void send(Actor *actor, uint8_t kind, uint8_t y, int8_t heading, uint8_t behind)
{
    *actor =
        (Actor){kind, heading > 0 ? (uint8_t)-behind : SCREEN_WIDTH + behind, y, heading, y, 0};
}

static void launch(void)
{
    state.sea = (struct Sea){0};
    state.sea.x = SCREEN_WIDTH / 2;
    state.sea.y = FIRST_LANE_Y + LANE;
    state.sea.oxygen = FULL_OXYGEN;
    state.sea.kraken.x = LAIR_X;
    state.sea.kraken.y = DEEPEST_Y;
    state.divers = 0;
    redraw_all();
}

static void begin_level(void)
{
    state.safe = 0;
    state.bounties = BOUNTIES;
    state.chest_x = MARGIN + random_below(SCREEN_WIDTH - 2 * MARGIN);
    state.kraken_health = state.level % KRAKEN_EVERY == KRAKEN_EVERY - 1 ? state.level + 7 : 0;
    launch();
}

static void start(void)
{
    state.level = state.first;
    state.lives = LIVES;
    state.towards_life = 0;
    begin_level();
    /* The first thing to meet a new pilot is a diver, not a shark. */
    if (!state.level)
        send(&state.sea.actors[LANE_ACTORS], DIVER, FIRST_LANE_Y + LANE, -1, EDGE);
}

static void award(uint8_t points)
{
    score_add(points);
    redraw_rows(0, HEIGHT);
    state.towards_life += points;
    if (state.towards_life < POINTS_PER_LIFE)
        return;
    state.towards_life -= POINTS_PER_LIFE;
    if (state.lives < MOST_LIVES) {
        state.lives++;
        sound_play(EXTRA_LIFE);
    }
}

static void wreck(void)
{
    if (state.sea.wreck)
        return;
    state.sea.wreck = WRECK_TICKS;
    state.lives--;
    sound_play(WRECKED);
    redraw_all();
}

#endif
