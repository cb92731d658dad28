/* The diver. The world steps on every second tick, which halves the time spent sending it. */
#ifndef SKYDIVE_RULES_H
#define SKYDIVE_RULES_H

#include "assets.h"
#include "tower.h"

enum { SPREAD, DIVING = 2, BRAKING, DAZED }; /* also frames of DIVER */
enum { LEDGE_REACH = 4, LEDGE_DEPTH = 8, BEAST_DEPTH = 9, POP_REACH = 11, POOL_REACH = 15 };
enum { LIVES = 3, MOST_LIVES = 4, SAFE_STEPS = 45, FLASH_STEPS = 12, WIND_DEPTH = 26 };
enum {
    FULL_CHUTE = 80,
    CHUTE_PER_PIXEL = 5,
    CHUTE_PER_BALLOON = 8,
    CHAIN_PER_STEP = 3,
    MOST_MULTIPLIER = 8
};
enum {
    BALLOON_POINTS = 5,
    BEAST_POINTS = 10,
    FLOOR_POINTS = 5,
    LANDING_POINTS = 10000,
    POOL_POINTS = 2000,
    LIFE_POINTS = 500
};
enum { FIRST_PACE = 38, PACE_PER_DISTRICT = 3, PACE_UNIT = 32 }; /* in 32nds of a pixel a step */

static struct State {
    Tower tower;
    Scene scene;
    uint8_t x, pose, steps, scroll, carry, lives, chute, chain, flash_x, flash_points;
    int8_t heading;
    Timer safe, flash;
    bool splashed;
} state;

static void start(void)
{
    state = (struct State){.tower.lane = SCREEN_WIDTH / 2,
                           .tower.fallen = FLOOR_HEIGHT - 1,
                           .x = SCREEN_WIDTH / 2,
                           .lives = LIVES,
                           .chute = FULL_CHUTE};
    FOR_EACH(Floor, floor, state.tower.floors)
        floor->kind = EMPTY;
}

static uint8_t multiplier(void)
{
    return state.chain / CHAIN_PER_STEP + 1;
}

static uint8_t worth(uint8_t points)
{
    return state.pose == DIVING ? 2 * points : points;
}

static bool blocks(const Floor *floor, int8_t side, uint8_t x)
{
    const uint8_t hazard = hazard_x(floor, side), depth = distance(floor->below, 0);
    if (!is_ledge(floor))
        return depth < BEAST_DEPTH && distance(hazard, x) < BEAST_REACH;
    return depth < LEDGE_DEPTH && (int8_t)(side < 0 ? x - hazard : hazard - x) < LEDGE_REACH;
}

static bool hurts(const Floor *floor, uint8_t x)
{
    return floor->kind < EMPTY && (blocks(floor, floor->side, x) ||
                                   (floor->both_sides && blocks(floor, (int8_t)-floor->side, x)));
}

/* A fan blows across the stretch above it, away from its own wall. */
static int8_t wind_of(const Floor *floor)
{
    return floor->kind == FANS && (uint8_t)(floor->below - LEDGE_DEPTH) < WIND_DEPTH
               ? (int8_t)-floor->side
               : 0;
}

/* A prize lengthens the chain, and refills the parachute. */
static void award(uint8_t x, uint8_t points)
{
    state.flash_x = x;
    state.flash = FLASH_STEPS;
    state.flash_points = worth((uint8_t)multiply(points, multiplier()));
    score_add(state.flash_points);
    nudge(&state.chute, CHUTE_PER_BALLOON, 0, FULL_CHUTE);
    nudge(&state.chain, 1, 0, (MOST_MULTIPLIER - 1) * CHAIN_PER_STEP);
    sound_note(NOTE_C7 + state.chain, 4);
    redraw_all();
}

static void pop(Floor *floor)
{
    award(floor->balloon_x, BALLOON_POINTS);
    floor->balloon_x = 0;
    if (floor->balloon_is_heart) {
        nudge(&state.lives, 1, 0, MOST_LIVES);
        sound_play(MENDED);
    }
}

/* A dive knocks out whatever flies. Of a pair, the other is left. */
static void knock_out(Floor *floor)
{
    if (blocks(floor, floor->side, state.x))
        floor->side = (int8_t)-floor->side;
    if (!floor->both_sides)
        floor->kind = EMPTY;
    floor->both_sides = false;
    award(state.x, BEAST_POINTS);
    sound_play(THWACK);
}

/* A balloon that gets past ends the chain. */
static void meet_balloon(Floor *floor)
{
    const int8_t below = (int8_t)(floor->below + BALLOON_DROP);
    if (distance(below, 0) < POP_REACH && distance(floor->balloon_x, state.x) < POP_REACH) {
        pop(floor);
    } else if (below < -POP_REACH && below > -2 * POP_REACH && state.chain) {
        state.chain = 0;
        sound_play(DROPPED);
        redraw_all();
    }
}

static void crash(void)
{
    state.chain = 0;
    state.safe = SAFE_STEPS;
    state.pose = DAZED;
    state.lives--;
    scene_show(&state.scene, state.lives ? SCENE_OWN : SCENE_DYING, state.lives ? 20 : 48, BONK);
}

static void land(const Floor *floor)
{
    state.splashed = distance(floor->lane, state.x) < POOL_REACH;
    state.pose = state.splashed ? SPREAD : DAZED;
    score_add((uint16_t)(LANDING_POINTS + LIFE_POINTS * state.lives +
                         (state.splashed ? POOL_POINTS : 0)));
    scene_show(&state.scene, SCENE_CLEAR, 48, state.splashed ? SPLASH : BONK);
}

static void meet(Floor *floor)
{
    if (floor->balloon_x)
        meet_balloon(floor);
    if (floor->kind == POOL_DECK && floor->below < LEDGE_DEPTH)
        land(floor);
    else if (!hurts(floor, state.x))
        return;
    else if (state.pose == DIVING && !is_ledge(floor))
        knock_out(floor);
    else if (!state.safe)
        crash();
}

/* How many pixels the diver falls on this step. */
static uint8_t advance(uint8_t *carry, uint8_t pose)
{
    uint8_t pace = (uint8_t)(FIRST_PACE + PACE_PER_DISTRICT * state.tower.district);
    pace = (uint8_t)(*carry + (pose == DIVING ? 2 * pace : pose == BRAKING ? pace / 3 : pace));
    *carry = pace % PACE_UNIT;
    return pace / PACE_UNIT;
}

static void choose_pose(void)
{
    const uint8_t before = state.pose;
    state.pose = held(BUTTON_DOWN) ? DIVING : SPREAD;
    if (held(BUTTON_FIRE) && state.chute) {
        state.pose = BRAKING;
        if (--state.chute % CHUTE_PER_PIXEL == 0)
            redraw_all();
    }
    if (state.pose != before && state.pose == BRAKING)
        sound_play(FLUTTER);
    else if (state.pose != before && state.pose == DIVING)
        sound_note(NOTE_C7 + 9, 2);
}

/* Let go, and he drifts on the same way, slowly. A dive steers at half the speed. */
static void steer(void)
{
    int8_t push = stick_x(held(BUTTON_STICK));
    if (push)
        state.heading = push;
    else if (state.steps % 4 == 0)
        push = state.heading;
    if (held(BUTTON_LEFT | BUTTON_RIGHT) && state.pose != DIVING)
        push *= 2;
    FOR_EACH(const Floor, floor, state.tower.floors)
        push += wind_of(floor);
    if (nudge(&state.x, push, LEFT_MOST, RIGHT_MOST))
        state.heading = 0;
}

static void step(void)
{
    const uint8_t floor_before = state.tower.floor;
    state.steps++;
    choose_pose();
    steer();
    const uint8_t pixels = advance(&state.carry, state.pose);
    state.scroll += pixels;
    fall(&state.tower, pixels);
    if (state.tower.floor != floor_before) {
        score_add(worth(FLOOR_POINTS));
        redraw_all();
        if (state.tower.floor == 1)
            sound_play(DISTRICT);
    }
    timer_expires(&state.safe);
    timer_expires(&state.flash);
    FOR_EACH(Floor, floor, state.tower.floors)
        meet(floor);
    redraw_rows(8, SCREEN_HEIGHT - 8);
}

static void carry_on(void)
{
}

static void update(void)
{
    redraw_none();
    if (state.scene.kind) {
        scene_step(&state.scene, 2, state.lives, carry_on, game_won);
        return;
    }
    if (ticks() % 2 == 0)
        step();
}

#endif
