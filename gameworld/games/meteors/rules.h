/* The ship. The world steps on every second tick, which halves the time spent sending it. */
#ifndef METEORS_RULES_H
#define METEORS_RULES_H

#include "assets.h"
#include "storm.h"

enum { THRUST = 72, TOP_SPEED = 504 }; /* in 256ths of a pixel a step */
enum { HIT_AHEAD = 10, HIT_ASIDE = 9, SKIM_ASIDE = 14, RAM_ASIDE = 17 };
enum { LIVES = 3, MOST_LIVES = 4, SAFE_STEPS = 45, FULL_CHARGE = 6, RAM_STEPS = 40 };
enum { MOST_MULTIPLIER = 9, STREAK_STEPS = 75, FLASH_STEPS = 9 };
enum {
    SKIM_POINTS = 2,
    SMASH_POINTS = 10,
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
    uint8_t x, y, points;
    Timer left;
} Flash;

static struct State {
    Storm storm;
    Ship ship;
    Flash flash;
    Scene scene;
    uint8_t steps, scroll, carry, lives, charge, multiplier;
    Timer safe, ramming, streak;
    bool odd_tick, climbing, wants_ram, skidding;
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

/* A change of thrust stops the ship at once, so that taps hold it level. True against an edge. */
static bool fly(Ship *ship, bool climbing)
{
    int16_t speed = climbing ? (int16_t)-ship->speed : ship->speed;
    speed = (int16_t)((speed < 0 ? 0 : speed) + (speed < TOP_SPEED ? THRUST : 0));
    ship->speed = climbing ? (int16_t)-speed : speed;
    return glide_within(&ship->y, ship->speed, TOP, BOTTOM);
}

static void award(const Rock *rock, uint8_t points)
{
    points = (uint8_t)multiply(points, state.multiplier);
    score_add(points);
    state.flash = (Flash){(uint8_t)(SHIP_X + rock_ahead(rock)), rock_y(rock), points, FLASH_STEPS};
    state.streak = STREAK_STEPS;
    redraw_all();
}

static void skim(const Rock *rock)
{
    nudge(&state.multiplier, 1, 1, MOST_MULTIPLIER);
    award(rock, SKIM_POINTS);
    if (state.charge < FULL_CHARGE && ++state.charge == FULL_CHARGE)
        sound_play(CHARGED);
    else
        sound_note(NOTE_C7 + 2 * state.multiplier, 4);
}

static void crash(void)
{
    state.multiplier = 1;
    state.charge = 0;
    state.safe = SAFE_STEPS;
    state.lives--;
    scene_show(&state.scene, state.lives ? SCENE_OWN : SCENE_DYING, state.lives ? 16 : 48, CRASH);
}

/* A rock counts as skimmed once it is safely past. */
static void meet(Rock *rock)
{
    const int8_t ahead = rock_ahead(rock);
    const uint8_t aside = distance(rock_y(rock), ship_y());
    if (ahead < -HIT_AHEAD && rock->nearest < SKIM_ASIDE) {
        rock->nearest = UINT8_MAX;
        skim(rock);
    }
    if (distance(ahead, 0) > HIT_AHEAD || aside >= RAM_ASIDE)
        return;
    if (rock->kind == SPARE) {
        nudge(&state.lives, 1, 0, MOST_LIVES);
        award(rock, SMASH_POINTS);
        sound_play(MENDED);
    } else if (state.ramming) {
        award(rock, SMASH_POINTS);
        sound_play(SMASH);
    } else if (state.safe) {
        rock->nearest = UINT8_MAX;
        return;
    } else if (aside >= HIT_ASIDE) {
        rock->nearest = aside < rock->nearest ? aside : rock->nearest;
        return;
    } else {
        crash();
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
    const uint8_t volley = state.storm.volley;
    if (blow(&state.storm, pixels)) {
        score_add(STORM_POINTS);
        sound_play(SIREN);
    }
    if (volley != state.storm.volley)
        redraw_all();
}

/* The multiplier slips without skims, and scraping an edge ends it. */
static void keep_streak(void)
{
    if (state.multiplier > 1 && (state.skidding || timer_expires(&state.streak))) {
        state.multiplier = state.skidding ? 1 : state.multiplier - 1;
        state.streak = STREAK_STEPS / 3;
        sound_note(NOTE_C6, 3);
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
    state.climbing = held(BUTTON_FIRE);
    state.skidding = fly(&state.ship, state.climbing);
    timer_expires(&state.safe);
    timer_expires(&state.ramming);
    timer_expires(&state.flash.left);
    move_sky();
    keep_streak();
    redraw_rows(8, SCREEN_HEIGHT - 8);
    if (state.storm.number > STORMS && state.storm.volley == ARRIVAL_VOLLEY) {
        score_add((uint16_t)(HOME_POINTS + LIFE_POINTS * state.lives));
        game_won();
    }
}

static void carry_on(void)
{
}

static void update(void)
{
    redraw_none();
    if (state.scene.kind) {
        scene_step(&state.scene, 2, state.lives, carry_on, carry_on);
        return;
    }
    /* Not up or down, which pause. */
    state.wants_ram |= pressed(BUTTON_LEFT | BUTTON_RIGHT) != 0;
    state.odd_tick = !state.odd_tick;
    if (state.odd_tick)
        step();
}

#endif
