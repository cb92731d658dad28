/* The saucer and its beam, and what they meet. */
#ifndef GAMEWORLD_GAMES_SAUCER_RULES_H
#define GAMEWORLD_GAMES_SAUCER_RULES_H

#include "course.h"

static void redraw_ship(void)
{
    redraw_rows(ship_y() - SHIP_HEIGHT / 2, SHIP_HEIGHT + (state.climbing ? THRUST_HEIGHT : 0));
}

static void fire(void)
{
    if (state.beam)
        redraw_ship();
    timer_expires(&state.beam);
    if (!pressed(BUTTON_FIRE) || state.beam)
        return;
    state.beam = BEAM_TICKS;
    nudge(&state.milk, -ZAP_MILK, 0, FULL_MILK);
    sound_play(ZAP);
    redraw_status();
    redraw_ship();
}

/* It hovers until the stick is first used, and while it fires. */
static void fly(void)
{
    const int8_t push = stick_y(held(BUTTON_STICK));
    if (push)
        state.flying = true;
    const int16_t drift = state.flying && !state.beam ? SINK : 0;
    Fine height = state.height;
    glide_within(&height, push < 0 ? -CLIMB : push ? CLIMB : drift, HIGHEST, LOWEST);
    const bool changes = pixel_of(height) != ship_y() || push < 0 || state.climbing || state.crash;
    if (changes)
        redraw_ship();
    state.height = height;
    state.climbing = push < 0;
    if (changes)
        redraw_ship();
}

static void explode(uint8_t x, Tune effect)
{
    state.shatter = SHATTER_TICKS;
    state.shatter_x = x;
    state.shatter_y = ship_y();
    sound_play(effect);
    redraw_all();
}

static void zap(uint8_t x)
{
    earn(BARRIER_POINTS);
    explode(x, SHATTER);
}

/* The saucer ploughs on, and nothing more can hurt it for a moment. */
static void crash(void)
{
    if (state.crash)
        return;
    state.crash = CRASH_TICKS;
    state.ran_dry = false;
    state.lives--;
    state.multiplier = 1;
    explode(SHIP_X, CRASH);
}

static bool beam_reaches(uint8_t x)
{
    return state.beam && (uint8_t)(x - SHIP_X) < BEAM_X - SHIP_X + BEAM_WIDTH + WALL_WIDTH - 1;
}

static void meet_wall(Wall *wall)
{
    const uint8_t right = wall->x - WALL_MARGIN + WALL_WIDTH - 1;
    if (wall->barred && beam_reaches(right) && fits_gap(wall, 0)) {
        wall->barred = false;
        zap(right);
    }
    if ((uint8_t)(right - (SHIP_X - HULL_HALF_WIDTH)) < 2 * HULL_HALF_WIDTH + WALL_WIDTH &&
        (wall->barred || !fits_gap(wall, HULL_HALF_HEIGHT))) {
        wall->x = 0;
        redraw_all();
        crash();
    }
}

static void meet_thing(Thing *thing)
{
    const uint8_t across = distance(thing->x, SHIP_X), down = distance(thing->y, ship_y());
    if (thing->kind == CATTLE) {
        if (across <= TRACTOR_REACH && ship_y() >= TRACTOR_Y) {
            thing->kind = ABDUCTED;
            sound_play(MOO);
            redraw_all();
        }
    } else if (thing->kind && thing->kind != ABDUCTED) {
        if (down <= 6 && beam_reaches(thing->x)) {
            thing->kind = NOTHING;
            zap(thing->x);
        } else if (down <= 6 && across <= 12) {
            thing->kind = NOTHING;
            redraw_all();
            crash();
        }
    }
}

/* Bringing it down gives back a life. */
static void meet_boss(Boss *boss)
{
    if (boss->flash || distance(boss->y, ship_y()) > 9 || !beam_reaches(boss_x()))
        return;
    boss->flash = BOSS_FLASH_TICKS;
    zap(boss_x());
    if (--boss->armour)
        return;
    score_add(BOSS_POINTS);
    nudge(&state.lives, 1, 0, LIVES);
}

/* The push that begins a pause must not leave the saucer out of line. */
static void forgive_pause(void)
{
    const uint8_t news = push_watch(&state.doubt);
    if (news == PUSH_BEGINS) {
        state.height_before_push = state.height;
    } else if (news == PUSH_WAS_PAUSE) {
        state.height = state.height_before_push;
        redraw_all();
    }
}

static void update(void)
{
    const bool recovered = timer_expires(&state.crash);
    if (!state.lives) {
        if (recovered)
            game_over();
        return;
    }
    if (!timer_expires(&state.notice) && !recovered)
        redraw_none();
    forgive_pause();
    fire();
    fly();
    if (pace_is_due(&state.carry, FIRST_PACE + PACE_PER_NIGHT * state.night))
        scroll();
    FOR_EACH(Wall, wall, state.walls)
        meet_wall(wall);
    FOR_EACH(Thing, thing, state.things)
        meet_thing(thing);
    if (state.boss.armour)
        meet_boss(&state.boss);
    if (!state.milk && !state.crash) {
        crash();
        state.ran_dry = true;
        state.milk = FULL_MILK / 2;
    }
}

#endif
