/* The state of play, and how a round is laid out. */
#ifndef BARRIER_FIELD_H
#define BARRIER_FIELD_H

#include "assets.h"
#include "rounds.h"

enum { LANES = 4, LANE_Y = 13, LANE_PITCH = 10, LANES_TOP = 8, PENGUIN_Y = 49, THROW_Y = 49 };
enum { LEFTMOST = 7, RIGHTMOST = 120, SLOW_TICKS = 8, BALL_STEP = 4, REACH = 5 };
enum { LIVES = 4, ROUNDS_PER_LIFE = 6, LAST_ROUND = 254 };
enum { SCENE_TICKS = 60, FLASH_STEPS = 14, HINT_STEPS = 120 };
/* Embers come sooner in each round, down to the shortest gap. All are in steps. */
enum { FIRST_SPIT = 12, LONGEST_SPIT_GAP = 56, SHORTEST_SPIT_GAP = 14, MOST_FURY = 24 };
enum {
    GENTLE_ROUNDS = 4,
    GENTLE_SPIT = HINT_STEPS
}; /* time to read the hint, and to try a throw */
/* The lowest lane spits nothing: there would be no time to dodge. */
enum { LOWEST_SPITTER = LANE_Y + 2 * LANE_PITCH, SCORCH_Y = 51, SNOW_Y = 59, SCORCH_REACH = 8 };
/* The sun fills two lanes. */
enum { SUN_DROP = LANE_PITCH / 2, SUN_HITS = 3, SUN_HASTE = 7 };
enum { GIRDER_SPEED = 7 };
enum { FREEZE_POINTS = 10, SPARE_POINTS = 5, CLEAR_POINTS = 30, EMBER_POINTS = 5 };
enum { LAYOUTS = 64, TIGHT_TIER = 3, TOP_TIER = 10, ROUNDS_PER_TIER = 3 };
enum { WISP_PERIOD = 64, WISP_AWAY = 24 };

typedef struct Thing {
    uint8_t kind, y, x, part;
    int8_t speed;     /* in 16ths of a pixel a step */
    bool frozen, met; /* by the snowball that is flying */
} Thing;

typedef struct Ball {
    uint8_t x, y;
    int8_t dx, dy;
    bool flying;
    uint8_t chain;
} Ball;

/* It slants towards where the penguin stood. With no `y` it is out. */
typedef struct Ember {
    uint8_t x, y, to_x;
} Ember;

/* It takes a step on every second tick. */
typedef struct Field {
    Thing things[6];
    Ball ball;
    Ember embers[3];
    uint8_t steps, creatures, snowballs;
    uint8_t fury;      /* each ember is sooner and wilder than the last */
    uint8_t sun_spots; /* the hits that it can still shrug off */
    uint8_t flash_x, flash_y;
    uint16_t flash_points;
    Timer flash, spit, hint;
} Field;

static struct State {
    Field field;
    uint8_t x, run_up, clock, lives, round, layout, first_round;
    uint16_t bonus;
    Timer recoil;
    Scene scene;
    uint8_t reached;
} state;

static bool is_creature(uint8_t kind)
{
    return (uint8_t)(kind - 1) < SUN;
}

static OUT_OF_LINE void redraw_status(void)
{
    redraw_rows(0, 1);
}

static OUT_OF_LINE uint8_t half_width(const Thing *thing)
{
    static ROM const uint8_t HALVES[] = {0, 12, 7, 4, 7, 6, 8, 10, 12, 5, 5};
    return HALVES[thing->kind];
}

/* How far it stands out of one lane, above and below. */
static uint8_t overhang(const Thing *thing)
{
    return thing->kind == SUN ? SUN_DROP : 0;
}

static OUT_OF_LINE bool has_faded(const Thing *thing)
{
    return thing->kind == WISP && !thing->frozen &&
           state.field.steps % WISP_PERIOD >= WISP_PERIOD - WISP_AWAY;
}

static OUT_OF_LINE void put(uint8_t kind, uint8_t lane, uint8_t x, int8_t speed)
{
    Thing *thing = state.field.things;
    while (thing->kind)
        thing++;
    thing->kind = kind;
    thing->y = (uint8_t)(LANE_Y + lane * LANE_PITCH);
    thing->x = x;
    thing->speed = speed;
    if (kind == SUN) {
        thing->y += SUN_DROP;
        state.field.sun_spots = SUN_HITS - 1;
    }
    if (is_creature(kind))
        state.field.creatures++;
}

static void lay_designed_round(void)
{
    ROM const uint8_t *entry = ROUNDS;
    for (uint8_t skip = state.round; skip; skip--) {
        for (entry++; *entry < ROUND_MARK;)
            entry += 3;
    }
    state.field.snowballs = *entry++ - ROUND_MARK;
    for (; *entry < ROUND_MARK; entry += 3)
        put(entry[0] / LANES, entry[0] % LANES, entry[1], (int8_t)(entry[2] - 64));
}

static uint8_t tier(void)
{
    const uint8_t reached = (uint8_t)(state.round - DESIGNED_ROUNDS) / ROUNDS_PER_TIER;
    return reached < TOP_TIER ? reached : TOP_TIER;
}

/* One creature to a lane, and nothing fixed below a mirror: so working from the top, no ice is ever
 * in the way. A girder is slow, so it hides nothing for long. */
static void lay_generated_round(void)
{
    const uint16_t luck = random_word();
    random_seed(scramble(WORD(state.layout, 0x5b)));
    const uint8_t turtle_lane = random_below(LANES + 1), slowest = random_below(LANES);
    for (uint8_t lane = 0; lane < LANES; lane++) {
        uint8_t kind = SQUID + random_below(TURTLE - SQUID);
        if (random_below(TOP_TIER) < tier())
            kind = MITE;
        const uint8_t choice = random_below(4);
        int8_t speed = (int8_t)(16 + 8 * tier() + (uint8_t)(lane + slowest) % LANES * 5);
        if (lane == LANES - 1) {
            if (choice % 2) {
                kind = GIRDER;
                speed = GIRDER_SPEED;
            }
        } else if (lane == turtle_lane) {
            kind = TURTLE;
            put(choice % 2 ? SLASH : BACKSLASH, lane, choice % 2 ? 10 : 118, 0);
        }
        put(kind, lane, 32 + random_below(64), (int8_t)(choice / 2 ? speed : -speed));
    }
    state.field.snowballs = (uint8_t)(state.field.creatures + (tier() < TIGHT_TIER));
    random_seed(luck);
}

static void begin_round(void)
{
    state.field = (Field){0};
    state.field.spit = state.round < GENTLE_ROUNDS ? GENTLE_SPIT : FIRST_SPIT;
    state.field.hint = HINT_STEPS;
    if (state.round < DESIGNED_ROUNDS)
        lay_designed_round();
    else
        lay_generated_round();
}

static void next_round(void)
{
    if (state.round < LAST_ROUND)
        state.round++;
    if (state.round <= DESIGNED_ROUNDS) {
        if (state.round % ROUNDS_PER_LIFE == 0 && state.lives < LIVES)
            state.lives++;
        if (state.round > state.reached) {
            state.reached = state.round;
            save_changed();
        }
    }
    state.layout = random_below(LAYOUTS);
    begin_round();
}

static void start(void)
{
    state.lives = LIVES;
    state.round = state.first_round;
    state.x = SCREEN_WIDTH / 2;
    state.scene.kind = SCENE_NONE;
    state.layout = random_below(LAYOUTS);
    begin_round();
}

#endif
