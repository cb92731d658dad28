/* The lanes, the snowball and the course of a round. */
#ifndef BARRIER_RULES_H
#define BARRIER_RULES_H

#include "assets.h"
#include "rounds.h"

enum { LANES = 4, LANE_Y = 13, LANE_PITCH = 10, LANES_TOP = 8, PENGUIN_Y = 49, THROW_Y = 49 };
enum { LEFTMOST = 7, RIGHTMOST = 120, SLOW_TICKS = 8, BALL_STEP = 4, REACH = 5 };
enum { LIVES = 3, ROUNDS_PER_LIFE = 6, LAST_ROUND = 254 };
enum { FULL_TIME = 128, TICKS_PER_TIME = 15, HURRY_TIME = 24, SCENE_TICKS = 80, FLASH_STEPS = 14 };
/* The status line counts the seconds down, after any hint has had its turn. */
enum { TIME_A_SECOND = 4, HINT_UNTIL = 80 };
/* The sun fills two lanes. */
enum { SUN_DROP = LANE_PITCH / 2, SUN_HITS = 3, SUN_HASTE = 7 };
enum { GIRDER_SPEED = 7 };
enum { FREEZE_POINTS = 10, SPARE_POINTS = 5, CLEAR_POINTS = 20 };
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

/* It takes a step on every second tick. */
typedef struct Field {
    Thing things[6];
    Ball ball;
    uint8_t steps, creatures, snowballs;
    uint8_t sun_spots; /* the hits that it can still shrug off */
    uint8_t flash_x, flash_y, flash_chain;
    Timer flash;
} Field;

static struct State {
    Field field;
    uint8_t x, run_up, clock, time, lives, round, layout, first_round;
    uint16_t bonus;
    Timer time_tick, recoil;
    Scene scene;
    uint8_t reached;
} state;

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
    if (kind <= SUN)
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
    state.time = FULL_TIME;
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
        if (is_blocked(thing, x))
            thing->speed = (int8_t)-speed;
        else
            thing->x = x;
    }
}

static OUT_OF_LINE void flash(uint8_t chain)
{
    Field *field = &state.field;
    field->flash = FLASH_STEPS;
    field->flash_x = field->ball.x;
    field->flash_y = field->ball.y;
    field->flash_chain = chain;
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
        sound_play(PING);
    } else if (thing->frozen || thing->kind == GIRDER || (thing->kind == TURTLE && ball->dy < 0)) {
        ball->flying = false;
        flash(0);
        sound_play(CLANK);
    } else if (thing->kind == SUN && state.field.sun_spots) {
        state.field.sun_spots--;
        thing->speed = (int8_t)((thing->speed < 0 ? SUN_HASTE : -SUN_HASTE) - thing->speed);
        ball->flying = false;
        score_add(FREEZE_POINTS);
        flash(1);
        sound_play(SIZZLE);
    } else {
        thing->frozen = true;
        thing->speed = 0;
        state.field.creatures--;
        score_add((uint16_t)(FREEZE_POINTS << 2 * ball->chain));
        flash(++ball->chain);
        sound_note(NOTE_C7 + 4 * ball->chain, 9);
    }
}

static void move_ball(void)
{
    Ball *ball = &state.field.ball;
    if (!ball->flying)
        return;
    ball->x += (uint8_t)ball->dx;
    ball->y += (uint8_t)ball->dy;
    FOR_EACH(Thing, thing, state.field.things) {
        if (thing->kind && !thing->met && !has_faded(thing) &&
            distance(ball->y, thing->y) < REACH + overhang(thing) &&
            distance(ball->x, thing->x) <= half_width(thing) + 1) {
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

static void step(void)
{
    timer_expires(&state.field.flash);
    move_things();
    move_ball();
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
        redraw_rows(THROW_Y - 3, SCREEN_HEIGHT - THROW_Y);
    }
}

static void judge_round(void)
{
    if (state.field.ball.flying)
        return;
    if (!state.field.creatures) {
        state.bonus = multiply(state.round + 1, (uint8_t)(SPARE_POINTS * state.field.snowballs));
        state.bonus += (uint8_t)(CLEAR_POINTS + state.time / 8);
        score_add(state.bonus);
        scene_show(&state.scene, SCENE_CLEAR, SCENE_TICKS, SHATTER);
    } else if (!state.field.snowballs || !state.time) {
        state.lives--;
        scene_show(&state.scene, SCENE_DYING, SCENE_TICKS, ESCAPED);
    } else {
        return;
    }
    redraw_all();
}

static void update(void)
{
    redraw_none();
    if (state.scene.kind) {
        scene_step(&state.scene, 4, state.lives, begin_round, next_round);
        return;
    }
    move_penguin();
    if (++state.clock % 2 == 0) {
        if (state.field.ball.flying || state.field.flash)
            redraw_rows(0, PENGUIN_Y + 1);
        redraw_rows(LANES_TOP, LANES * LANE_PITCH);
        step();
    }
    if (timer_every(&state.time_tick, TICKS_PER_TIME) && state.time) {
        redraw_rows(0, 1);
        redraw_rows(SCREEN_HEIGHT - 1, 1);
        if (--state.time < HURRY_TIME && state.time % 2 && !sound_is_playing())
            sound_note(NOTE_C7, 2);
    }
    judge_round();
}

#endif
