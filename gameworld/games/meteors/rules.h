/* The ship. The world steps on every second tick, which halves the time spent sending it. */
#ifndef METEORS_RULES_H
#define METEORS_RULES_H

#include "assets.h"
#include "storm.h"

enum { THRUST = 72, TOP_SPEED = 504 }; /* in 256ths of a pixel a step */
enum { HIT_AHEAD = 10, HIT_ASIDE = 9, STAR_REACH = 9, RAM_ASIDE = 17 };
enum { LIVES = 3, MOST_LIVES = 4, SAFE_STEPS = 45, FULL_CHARGE = 12, RAM_STEPS = 60 };
enum { MOST_MULTIPLIER = 9, FLASH_STEPS = 9, CRASH_TICKS = 16 };
enum {
    STAR_POINTS = 2,
    SMASH_POINTS = 6,
    STORM_POINTS = 100,
    HOME_POINTS = 20000,
    LIFE_POINTS = 1000
};
enum { FIRST_PACE = 50, PACE_PER_STORM = 6, PACE_UNIT = 32 }; /* in 32nds of a pixel a step */
enum { ARRIVAL_VOLLEY = 7 };

typedef struct Ship {
    Fine y;
    int16_t speed;
} Ship;

typedef struct Flash {
    uint8_t y, points;
    bool is_rubble;
    Timer left;
} Flash;

static struct State {
    Storm storm;
    Ship ship;
    Flash flash;
    uint8_t steps, scroll, carry, lives, charge, multiplier;
    Timer safe, ramming, crash;
    bool climbing, wants_ram;
} state;

static uint8_t ship_y(void)
{
    return pixel_of(state.ship.y);
}

static void start(void)
{
    state = (struct State){
        .storm.lane = MIDDLE, .ship.y = FINE(MIDDLE), .lives = LIVES, .multiplier = 1};
    begin_storm(&state.storm);
}

/* A change of thrust stops the ship at once, so that taps hold it level. */
static void fly(Ship *ship, bool climbing)
{
    int16_t speed = climbing ? (int16_t)-ship->speed : ship->speed;
    speed = (int16_t)((speed < 0 ? 0 : speed) + (speed < TOP_SPEED ? THRUST : 0));
    ship->speed = climbing ? (int16_t)-speed : speed;
    glide_within(&ship->y, ship->speed, TOP, BOTTOM);
}

static void award(uint8_t y, uint8_t points, bool is_rubble)
{
    points = (uint8_t)multiply(points, state.multiplier);
    score_add(points);
    state.flash = (Flash){y, points, is_rubble, FLASH_STEPS};
    redraw_all();
}

/* Each star in an unbroken row is worth more than the last. */
static void meet_star(Rock *rock, int8_t ahead)
{
    if (ahead < -HIT_AHEAD) {
        if (state.multiplier > 1 && !state.ramming && ahead >= -2 * HIT_AHEAD) {
            state.multiplier = 1;
            sound_note(NOTE_C6, 5);
            redraw_all();
        }
    } else if (distance(star_y(rock), ship_y()) <= STAR_REACH) {
        rock->has_star = false;
        award(star_y(rock), STAR_POINTS, false);
        nudge(&state.multiplier, 1, 1, MOST_MULTIPLIER);
        if (state.charge < FULL_CHARGE && !state.ramming && ++state.charge == FULL_CHARGE)
            sound_play(CHARGED);
        else
            sound_note(NOTE_C7 + 2 * state.multiplier, 4);
    }
}

/* A charged ram takes the blow in the ship's place. */
static void crash(uint8_t y)
{
    award(y, 0, true);
    state.crash = CRASH_TICKS;
    if (state.charge == FULL_CHARGE) {
        sound_play(SMASH);
    } else {
        state.multiplier = 1;
        sound_play(CRASH);
        if (!--state.lives)
            state.crash = 3 * CRASH_TICKS;
    }
    state.charge = 0;
    state.safe = SAFE_STEPS;
}

static void meet(Rock *rock)
{
    const int8_t ahead = rock_ahead(rock);
    const uint8_t y = rock->y = rock_y(rock), aside = distance(y, ship_y());
    if (ahead > HIT_AHEAD)
        return;
    if (rock->has_star)
        meet_star(rock, ahead);
    if (ahead < -HIT_AHEAD || aside >= RAM_ASIDE)
        return;
    if (rock->kind == SPARE) {
        nudge(&state.lives, 1, 0, MOST_LIVES);
        award(y, SMASH_POINTS, false);
        sound_play(MENDED);
    } else if (state.ramming) {
        award(y, SMASH_POINTS, true);
        sound_play(SMASH);
    } else if (state.safe || aside >= HIT_ASIDE) {
        return;
    } else {
        crash(y);
    }
    rock->kind = NOTHING;
}

/* How many pixels the sky moves on this step. */
static uint8_t advance(uint8_t *carry)
{
    const uint8_t pace = (uint8_t)(*carry + FIRST_PACE + PACE_PER_STORM * state.storm.number);
    *carry = pace % PACE_UNIT;
    return (uint8_t)(pace / PACE_UNIT + (state.ramming ? 2 : 0));
}

static void move_sky(void)
{
    const uint8_t pixels = advance(&state.carry);
    state.scroll += pixels;
    FOR_EACH(Rock, rock, state.storm.rocks) {
        if (rock->kind && (rock->away = (int8_t)(rock->away - pixels)) < LAST_AWAY)
            rock->kind = NOTHING;
        if (rock->kind)
            meet(rock);
    }
    if (blow(&state.storm, pixels)) {
        score_add(STORM_POINTS);
        sound_play(SIREN);
        redraw_all();
    }
}

static void step(void)
{
    state.steps++;
    if (state.wants_ram && state.charge == FULL_CHARGE) {
        state.charge = 0;
        state.ramming = RAM_STEPS;
        state.safe = RAM_STEPS + 12;
        sound_play(ROAR);
        redraw_all();
    }
    state.wants_ram = false;
    state.climbing = held(BUTTON_FIRE | BUTTON_UP);
    fly(&state.ship, state.climbing);
    timer_expires(&state.safe);
    timer_expires(&state.ramming);
    timer_expires(&state.flash.left);
    move_sky();
    redraw_rows(8, SCREEN_HEIGHT - 8);
    if (state.storm.number > STORMS && state.storm.volley == ARRIVAL_VOLLEY) {
        score_add((uint16_t)(HOME_POINTS + LIFE_POINTS * state.lives));
        redraw_all();
        game_won();
    }
}

static void update(void)
{
    redraw_none();
    /* Not up or down, which pause. */
    state.wants_ram |= pressed(BUTTON_LEFT | BUTTON_RIGHT) != 0;
    if (!state.crash) {
        if (ticks() % 2 == 0)
            step();
        return;
    }
    if (--state.crash % 2 || !state.crash)
        redraw_all();
    if (!(state.crash | state.lives))
        game_over();
}

#endif
