/* The lanes, the snowball, the embers and the course of a round. */
#ifndef BARRIER_RULES_H
#define BARRIER_RULES_H

#include "field.h"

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
