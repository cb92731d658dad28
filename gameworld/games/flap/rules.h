/* The bird: how it flies, what it gathers and what stops it. */
#ifndef GAMEWORLD_GAMES_FLAP_RULES_H
#define GAMEWORLD_GAMES_FLAP_RULES_H

#include "course.h"

/* Speeds are in 256ths of a pixel a tick. */
enum { GRAVITY = 17, FLAP_SPEED = 270, TOP_SPEED = 380, GUST_PULL = 13 };
enum { GUST_NEAR = 14, GUST_FAR = 54 };
/* The bird is hit well inside its picture. */
enum { BIRD_RADIUS = 3, PILLAR_REACH = 12, BEAST_REACH = 13, BEAST_HEIGHT_HIT = 9 };
enum { STAR_REACH = 6, BUBBLE_STARS = 5, TOP_MULTIPLIER = 9, HOME_POINTS = 6000 };
enum { HOVER_TICKS = 200, READING_TICKS = 70, MERCY_TICKS = 60, FALL_TICKS = 44, WING_BEATS = 6 };
enum { PRIZE_BEATS = 14 };

static bool is_under_water(const Bird *bird)
{
    return state.traits & WATER || (state.traits & TIDE && pixel_of(bird->y) >= MIDDLE_Y);
}

/* 1 in a downdraught and -1 in an updraught. Each blows just before its gate. */
static int8_t gust(void)
{
    FOR_EACH(const Gate, gate, state.gates) {
        if (gate->kind && to_go(gate) >= GUST_NEAR && to_go(gate) < GUST_FAR)
            return gate->gust;
    }
    return 0;
}

/* A tick of flight. Water turns it upside down. True if the bird has fallen as far as it can. */
static bool fly(Bird *bird, bool flaps, int8_t wind)
{
    const bool floats = is_under_water(bird), thin = state.traits & THIN_AIR;
    int16_t fall = (int16_t)(floats ? -bird->speed : bird->speed);
    if (flaps)
        fall = thin ? -FLAP_SPEED * 5 / 8 : -FLAP_SPEED;
    fall = (int16_t)(fall + (thin ? GRAVITY / 2 - 1 : GRAVITY) +
                     (wind < 0 ? -GUST_PULL
                      : wind   ? GUST_PULL
                               : 0));
    if (fall > TOP_SPEED)
        fall = TOP_SPEED;
    bird->speed = (int16_t)(floats ? -fall : fall);
    if (!glide_within(&bird->y, bird->speed, TOP_Y + BIRD_RADIUS + 1, FLOOR_Y - BIRD_RADIUS))
        return false;
    bird->speed = 0;
    return fall > 0;
}

/* The rows to spare between a bird at `y` and the gate; negative if they touch. */
static int8_t room_at(const Gate *gate, uint8_t y)
{
    const uint8_t across = distance(gate->x, BIRD_X);
    if (!gate->kind || across >= (gate->kind == PILLARS ? PILLAR_REACH : BEAST_REACH))
        return INT8_MAX;
    const uint8_t off = distance(y, gate->middle);
    return (int8_t)(gate->kind == PILLARS ? gate->gap / 2 - BIRD_RADIUS - off
                                          : off - BEAST_HEIGHT_HIT);
}

static uint8_t star_y(const Gate *gate)
{
    return (uint8_t)(gate->middle + gate->star);
}

static void begin_zone(void)
{
    FOR_EACH(Gate, gate, state.gates)
        gate->kind = NO_GATE;
    state.traits = zone()->traits;
    state.to_come = state.to_pass = ZONE_GATES;
    state.last_y = MIDDLE_Y;
    state.next_gate = 1;
    state.hover = HOVER_TICKS;
    state.bird.speed = 0;
    state.mercy = state.wing = state.prize_shown = 0;
    redraw_all();
}

static void start(void)
{
    state.zone = state.picked;
    state.bird.y = FINE(MIDDLE_Y);
    state.shown_y = MIDDLE_Y;
    state.multiplier = 1;
    state.stars = state.falling = 0;
    state.bubble = true;
    begin_zone();
    state.hover -= READING_TICKS;
}

static void end_zone(void)
{
    if (state.zone == ZONES - 1) {
        score_add(HOME_POINTS);
        state.picked = 0;
        game_won();
        return;
    }
    state.picked = ++state.zone;
    if (state.zone > state.saved.reached) {
        state.saved.reached = state.zone;
        save_changed();
    }
    sound_play(ONWARD);
    begin_zone();
}

static void crash(void)
{
    if (state.mercy)
        return;
    redraw_all();
    state.multiplier = 1;
    state.mercy = MERCY_TICKS;
    sound_play(state.bubble ? POP : CRASH);
    if (!state.bubble)
        state.falling = FALL_TICKS;
    state.bubble = false;
}

static void eat_star(void)
{
    state.prize = 2 * state.multiplier;
    state.prize_shown = PRIZE_BEATS;
    state.prize_y = pixel_of(state.bird.y);
    score_add(state.prize);
    redraw_all();
    sound_note(NOTE_C7 + 2 * state.multiplier, 4);
    nudge(&state.multiplier, 1, 1, TOP_MULTIPLIER);
    if (!state.bubble && ++state.stars == BUBBLE_STARS) {
        state.stars = 0;
        state.bubble = true;
        sound_play(BLOWN);
    }
}

/* A gate pays the multiplier, and a star left in it halves that. */
static void meet(Gate *gate)
{
    const uint8_t y = pixel_of(state.bird.y);
    if (!gate->kind)
        return;
    if (room_at(gate, y) < 0)
        crash();
    if (gate->star && distance(gate->x, BIRD_X) <= STAR_REACH &&
        distance(y, star_y(gate)) < STAR_REACH) {
        gate->star = 0;
        eat_star();
    }
    if (to_go(gate) == -BEAST_REACH - 1) {
        if (gate->star) {
            state.multiplier -= state.multiplier / 2;
            sound_note(NOTE_C6 + 4, 2);
        }
        score_add(state.multiplier);
        state.to_pass--;
        redraw_all();
    }
}

/* While a zone is announced the bird holds its own height, until the player takes over. */
static void hover(bool flaps)
{
    const uint8_t y = pixel_of(state.bird.y);
    if (y != MIDDLE_Y + 4)
        state.bird.y = FINE(y < MIDDLE_Y + 4 ? y + 1 : y - 1);
    if (!--state.hover || (flaps && state.hover < HOVER_TICKS - READING_TICKS)) {
        state.hover = 0;
        redraw_all();
    }
}

/* The bird flies on every tick. The world moves and is drawn on every second one. */
static void update(void)
{
    redraw_none();
    if (ticks() % 2 == 0)
        redraw_rows(TOP_Y, SCREEN_HEIGHT - TOP_Y);
    if (state.falling) {
        if (ticks() % 2)
            return;
        if (state.falling < FALL_TICKS - 12)
            nudge(&state.shown_y, is_under_water(&state.bird) ? -2 : 2, TOP_Y + 7, FLOOR_Y - 11);
        state.falling -= 2;
        if (!state.falling)
            game_over();
        return;
    }
    const bool flaps = pressed(BUTTON_FIRE | BUTTON_UP);
    if (state.hover)
        hover(flaps);
    if (!state.hover) {
        if (flaps) {
            state.wing = WING_BEATS;
            if (!sound_is_playing())
                sound_play(is_under_water(&state.bird) ? STROKE : WINGBEAT);
        }
        if (fly(&state.bird, flaps, gust())) {
            crash();
            fly(&state.bird, true, 0);
        }
    }
    if (ticks() % 2) {
        /* The wings answer at once. */
        if (flaps)
            redraw_rows(state.shown_y - BIRD_HEIGHT / 2, BIRD_HEIGHT);
        return;
    }
    state.shown_y = pixel_of(state.bird.y);
    timer_expires(&state.wing);
    roll_gates();
    if (state.hover)
        return;
    state.mercy = state.mercy ? state.mercy - 2 : 0;
    timer_expires(&state.prize_shown);
    bring_gates();
    FOR_EACH(Gate, gate, state.gates)
        meet(gate);
    if (!state.to_pass && !state.falling)
        end_zone();
}

#endif
