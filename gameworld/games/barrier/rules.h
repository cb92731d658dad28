/* The lanes, the snowball, the embers and the course of a round. */
#ifndef BARRIER_RULES_H
#define BARRIER_RULES_H

#include "assets.h"
#include "rounds.h"

enum { LANES = 4, LANE_Y = 13, LANE_PITCH = 10, LANES_TOP = 8, PENGUIN_Y = 49, THROW_Y = 49 };
enum { LEFTMOST = 7, RIGHTMOST = 120, SLOW_TICKS = 8, BALL_STEP = 4, REACH = 5 };
enum { LIVES = 4, ROUNDS_PER_LIFE = 6, LAST_ROUND = 254 };
enum { SCENE_TICKS = 60, FLASH_STEPS = 14, HINT_STEPS = 120 };
/* Embers come sooner in each round, down to the shortest gap. All are in steps. */
enum { FIRST_SPIT = 12, LONGEST_SPIT_GAP = 56, SHORTEST_SPIT_GAP = 14, MOST_FURY = 24 };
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
    state.field.spit = FIRST_SPIT;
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

/* By the screen's edge, or by anything in its lane. */
static bool is_blocked(const Thing *thing, uint8_t x)
{
    const uint8_t half = half_width(thing);
    if (x < half || x >= SCREEN_WIDTH - half)
        return true;
    FOR_EACH(const Thing, other, state.field.things) {
        if (other != thing && other->y == thing->y &&
            distance(x, other->x) <= half + half_width(other) + 1)
            return true;
    }
    return false;
}

static OUT_OF_LINE void redraw_thing(const Thing *thing)
{
    const uint8_t extra = overhang(thing);
    redraw_rows(thing->y - REACH - extra, LANE_PITCH - 1 + 3 * extra);
}

static void move_things(void)
{
    state.field.steps++;
    FOR_EACH(Thing, thing, state.field.things) {
        const int8_t speed = thing->speed;
        if (!speed)
            continue;
        const uint8_t part = (uint8_t)(thing->part + (speed < 0 ? -speed : speed));
        const uint8_t x = (uint8_t)(speed < 0 ? thing->x - part / 16 : thing->x + part / 16);
        thing->part = part % 16;
        if (x == thing->x && thing->kind != WISP)
            continue;
        redraw_thing(thing);
        if (is_blocked(thing, x))
            thing->speed = (int8_t)-speed;
        else
            thing->x = x;
    }
}

static OUT_OF_LINE void flash(uint16_t points)
{
    Field *field = &state.field;
    field->flash = FLASH_STEPS;
    field->flash_x = field->ball.x;
    field->flash_y = field->ball.y;
    field->flash_points = points;
    score_add(points);
    redraw_all();
}

static OUT_OF_LINE bool covers(const Thing *thing, uint8_t x, uint8_t y)
{
    return distance(y, thing->y) < REACH + overhang(thing) &&
           distance(x, thing->x) <= half_width(thing) + 1;
}

static bool is_barrier(const Thing *thing)
{
    return thing->frozen || thing->kind == GIRDER;
}

static OUT_OF_LINE void redraw_ball(void)
{
    redraw_rows(state.field.ball.y - SNOWBALL_HEIGHT / 2, SNOWBALL_HEIGHT);
}

static void strike(Thing *thing)
{
    Ball *ball = &state.field.ball;
    thing->met = true;
    if (thing->kind >= SLASH) {
        const int8_t dx = ball->dx, dy = ball->dy;
        ball->dx = (int8_t)(thing->kind == SLASH ? -dy : dy);
        ball->dy = (int8_t)(thing->kind == SLASH ? -dx : dx);
        ball->x = thing->x;
        ball->y = thing->y;
        redraw_ball();
        sound_play(PING);
    } else if (is_barrier(thing) || (thing->kind == TURTLE && ball->dy < 0)) {
        ball->flying = false;
        flash(0);
        sound_play(CLANK);
    } else if (thing->kind == SUN && state.field.sun_spots) {
        state.field.sun_spots--;
        thing->speed = (int8_t)((thing->speed < 0 ? SUN_HASTE : -SUN_HASTE) - thing->speed);
        ball->flying = false;
        flash(FREEZE_POINTS);
        sound_play(SIZZLE);
    } else {
        thing->frozen = true;
        thing->speed = 0;
        state.field.creatures--;
        flash((uint16_t)(FREEZE_POINTS << 2 * ball->chain++));
        sound_note(NOTE_C7 + 4 * ball->chain, 9);
    }
}

static void move_ball(void)
{
    Ball *ball = &state.field.ball;
    if (!ball->flying)
        return;
    redraw_ball();
    ball->x += (uint8_t)ball->dx;
    ball->y += (uint8_t)ball->dy;
    redraw_ball();
    FOR_EACH(Thing, thing, state.field.things) {
        if (thing->kind && !thing->met && !has_faded(thing) && covers(thing, ball->x, ball->y)) {
            strike(thing);
            return;
        }
    }
    if (ball->x >= SCREEN_WIDTH || ball->y < LANES_TOP || ball->y > THROW_Y) {
        ball->flying = false;
        if (!ball->chain)
            sound_play(WHIFF);
    }
}

/* The first creature that is near enough to reach the penguin spits at it. */
static void spit(Ember *ember)
{
    FOR_EACH(const Thing, thing, state.field.things) {
        if (!is_creature(thing->kind) || thing->frozen || thing->y > LOWEST_SPITTER ||
            distance(thing->x, state.x) > (uint8_t)(SCORCH_Y - thing->y))
            continue;
        Field *field = &state.field;
        nudge(&field->fury, 1, 0, MOST_FURY);
        const uint8_t to_x = (uint8_t)(state.x - field->fury + random_below(2 * field->fury));
        *ember = (Ember){thing->x, (uint8_t)(thing->y + 2), to_x};
        field->spit = (uint8_t)clamp(LONGEST_SPIT_GAP - state.round / 2 - 2 * field->fury,
                                     SHORTEST_SPIT_GAP, LONGEST_SPIT_GAP);
        sound_play(SPIT);
        return;
    }
}

/* Ice, girders and the snowball put an ember out. */
static void move_ember(Ember *ember)
{
    const Ball *ball = &state.field.ball;
    if (!ember->y) {
        if (!state.field.spit)
            spit(ember);
        if (!ember->y)
            return;
    }
    redraw_rows(ember->y - EMBER_HEIGHT / 2, EMBER_HEIGHT + 1);
    ember->x += (uint8_t)clamp(ember->to_x - ember->x, -1, 1);
    const uint8_t x = ember->x, y = ++ember->y;
    if (y == SNOW_Y)
        ember->y = 0;
    FOR_EACH(const Thing, thing, state.field.things) {
        if (is_barrier(thing) && covers(thing, x, y))
            ember->y = 0;
    }
    if (ball->flying && distance(x, ball->x) <= REACH && distance(y, ball->y) <= REACH) {
        ember->y = 0;
        score_add(EMBER_POINTS);
        redraw_status();
        sound_play(SIZZLE);
    }
}

static void step(void)
{
    Field *field = &state.field;
    if (timer_expires(&field->hint))
        redraw_status();
    if (field->flash && --field->flash % 2 == 0)
        redraw_rows(field->flash_y - 10, 21);
    timer_expires(&field->spit);
    move_things();
    move_ball();
    FOR_EACH(Ember, ember, field->embers)
        move_ember(ember);
}

static void throw_from(uint8_t x)
{
    state.field.snowballs--;
    state.field.ball = (Ball){.x = x, .y = THROW_Y, .dy = -BALL_STEP, .flying = true};
    FOR_EACH(Thing, thing, state.field.things) {
        thing->met = false;
        if (thing->kind == CRAB)
            thing->speed = (int8_t)-thing->speed;
    }
    sound_play(THROW);
}

static void redraw_penguin(void)
{
    redraw_rows(PENGUIN_Y, SCREEN_HEIGHT - PENGUIN_Y);
}

/* Slowly at first, so that a tap is a fine adjustment. */
static void move_penguin(void)
{
    const int8_t way = stick_x(held(BUTTON_STICK));
    if (timer_expires(&state.recoil) || way || state.run_up)
        redraw_penguin();
    if (!way)
        state.run_up = 0;
    else if (state.run_up < SLOW_TICKS)
        state.run_up++;
    nudge(&state.x, state.run_up < SLOW_TICKS ? way : 2 * way, LEFTMOST, RIGHTMOST);
    if (pressed(BUTTON_FIRE) && state.field.snowballs && !state.field.ball.flying) {
        throw_from(state.x);
        state.recoil = SLOW_TICKS;
        redraw_all();
    }
}

static bool is_scorched(void)
{
    FOR_EACH(const Ember, ember, state.field.embers) {
        if (ember->y >= SCORCH_Y && distance(ember->x, state.x) < SCORCH_REACH)
            return true;
    }
    return false;
}

static bool is_out_of_snowballs(void)
{
    return !state.field.snowballs && !state.field.ball.flying;
}

static void judge_round(void)
{
    if (!state.field.creatures) {
        if (state.field.ball.flying)
            return;
        state.bonus = multiply(state.round + 1, (uint8_t)(SPARE_POINTS * state.field.snowballs));
        state.bonus += CLEAR_POINTS;
        score_add(state.bonus);
        scene_show(&state.scene, SCENE_CLEAR, SCENE_TICKS, SHATTER);
    } else if (is_out_of_snowballs() || is_scorched()) {
        state.lives--;
        scene_show(&state.scene, SCENE_DYING, SCENE_TICKS, ESCAPED);
    }
}

/* After a scorching the round goes on, with its ice. */
static void revive(void)
{
    FOR_EACH(Ember, ember, state.field.embers)
        ember->y = 0;
    state.field.spit = LONGEST_SPIT_GAP;
    if (is_out_of_snowballs())
        begin_round();
}

static void update(void)
{
    redraw_none();
    if (state.scene.kind) {
        scene_step(&state.scene, 4, state.lives, revive, next_round);
        return;
    }
    move_penguin();
    if (++state.clock % 2 == 0)
        step();
    judge_round();
}

#endif
