/* How the sparks, the rain and each creature come and move. They move on beats, of two ticks. */
#ifndef GAMEWORLD_GAMES_LANTERNFLY_CREATURES_H
#define GAMEWORLD_GAMES_LANTERNFLY_CREATURES_H

#include "garden.h"

enum { SPARK_BEATS = 130, SPARK_REST = 20, REST = 32, WARNING_BEATS = 26, SNUFF_BEATS = 70 };
enum { PROWL_BEATS = 70, LEAP_BEATS = 15, LOOK_TICKS = 16, AMBUSH = 18, WINGS_X = 8 };
/* A pace is in 256ths of a pixel a tick. */
enum {
    WASP_PACE = 56,
    PACE_PER_NIGHT = 8,
    PACE_PER_SPARK = 16,
    SLOW_PACE = 56,
    FULL_PACE = 255,
    BAT_SPEED = 4
};

static void dismiss(Thing *thing)
{
    thing->kind = NOBODY;
    thing->warning = false;
    thing->wait = (uint8_t)((thing->part < WASP ? SPARK_REST : REST) + random_below(32));
}

static OUT_OF_LINE void warn(Thing *thing)
{
    thing->warning = true;
    thing->wait = WARNING_BEATS;
    thing->goal = state.fly;
    sound_play(SQUEAK);
}

/* Out of sight, on the side away from the fly. */
static uint8_t far_wing(void)
{
    return state.fly.x < SCREEN_WIDTH / 2 ? SCREEN_WIDTH + WINGS_X : (uint8_t)-WINGS_X;
}

static OUT_OF_LINE void bring_on(Thing *thing)
{
    const uint8_t kind = thing->kind = thing->part;
    Point at = {far_wing(), 30 + random_below(20)};
    thing->facing = ~at.x & 0x40 ? FLIPPED : 0;
    thing->wait = PROWL_BEATS;
    if (kind == SPARK) {
        at = (Point){far_column(), at.y / 4 + 45};
        thing->wait = SPARK_BEATS;
    } else if (kind == RAIN || kind == SPIDER) {
        at = (Point){far_column(), 0};
    } else if (kind == BAT) {
        at = (Point){thing->facing ? RIGHT_X : LEFT_X, state.fly.y};
        warn(thing);
    } else if (kind == FROG) {
        at.y = BOTTOM_Y;
    }
    thing->at = thing->goal = at;
}

/* One axis at a time, so it loses ground to a fly that goes diagonally. True at the goal. */
static bool approach(Thing *thing, uint8_t pace)
{
    for (uint8_t steps = 2; steps; steps--) {
        const uint8_t across = distance(thing->goal.x, thing->at.x),
                      along = distance(thing->goal.y, thing->at.y);
        if (!(across | along))
            return true;
        if (!pace_is_due(&thing->stride, pace))
            continue;
        if (across > along) {
            thing->facing = (uint8_t)(thing->goal.x - thing->at.x) & FLIPPED;
            thing->at.x = (uint8_t)(thing->at.x + (thing->facing ? -1 : 1));
        } else {
            thing->at.y = (uint8_t)(thing->at.y + (thing->goal.y < thing->at.y ? -1 : 1));
        }
    }
    return false;
}

static bool is_baffled(const Thing *thing)
{
    return thing->kind == WASP && state.hidden;
}

/* It zigzags to where it last saw the fly, and the brighter that is, the faster. Every second one
 * cuts the fly off instead. It leaves a hidden fly. Once the bonus has run out, nothing escapes it.
 */
static void move_wasp(Thing *wasp, bool ambushes)
{
    if (ticks() % LOOK_TICKS == 0) {
        wasp->goal = (Point){state.fly.x, (uint8_t)(state.fly.y - 5 + random_below(11))};
        if (state.hidden)
            wasp->goal = state.lanterns[LANTERNS / 2].at;
        else if (ambushes)
            wasp->goal.x = (uint8_t)(wasp->goal.x + AMBUSH * stick_x(held(BUTTON_STICK)));
    }
    approach(wasp, state.bonus ? (uint8_t)(WASP_PACE + PACE_PER_NIGHT * state.night +
                                           PACE_PER_SPARK * state.load - 1)
                               : FULL_PACE);
}

/* It settles on one lantern after another, and smothers those that are lit. */
static void move_moth(Thing *moth)
{
    if (!approach(moth, SLOW_PACE + 32)) {
        moth->wait = SNUFF_BEATS;
        return;
    }
    FOR_EACH(Lantern, lantern, state.lanterns) {
        if (lantern->at.x != moth->at.x || !lantern->lit)
            continue;
        if (moth->wait)
            return;
        lantern->lit = false;
        state.unlit++;
        redraw_all();
        sound_play(DOUSED);
    }
    moth->goal = state.lanterns[random_below(LANTERNS)].at;
}

/* It creeps under the fly, croaks and leaps. In the air, `stride` counts the beats. */
static void move_frog(Thing *frog, bool sprung)
{
    if (sprung || frog->at.y != BOTTOM_Y) {
        frog->stride = sprung ? 0 : frog->stride + 1;
        frog->at.y = (uint8_t)(frog->at.y + (frog->stride + 1U) / 3 - LEAP_BEATS / 3);
        if (frog->at.y >= BOTTOM_Y)
            frog->at.y = BOTTOM_Y;
        frog->wait = PROWL_BEATS;
    } else if (frog->wait) {
        frog->goal = (Point){state.fly.x, BOTTOM_Y};
        approach(frog, 2 * SLOW_PACE);
    } else {
        warn(frog);
    }
}

/* It drifts after the fly, screeches, and swoops on the place where the fly then was. */
static void move_owl(Thing *owl)
{
    if (owl->wait) {
        owl->goal = state.fly;
        approach(owl, SLOW_PACE + 32);
        if (owl->wait == 1)
            warn(owl);
        return;
    }
    approach(owl, FULL_PACE);
    if (approach(owl, FULL_PACE))
        owl->wait = PROWL_BEATS;
}

static OUT_OF_LINE void move_thing(Thing *thing, bool odd)
{
    const bool due = timer_expires(&thing->wait), sprung = due && thing->warning;
    if (due)
        thing->warning = false;
    if (thing->warning)
        return;
    const uint8_t kind = thing->kind;
    if (kind == NOBODY) {
        if (due && thing->part)
            bring_on(thing);
    } else if (kind == ZAPPED) {
        if (due)
            dismiss(thing);
    } else if (kind == SPARK) {
        if (thing->wait % 8 == 0 && thing->at.y > TOP_Y)
            thing->at.y--;
        /* It drifts towards where the fly was. */
        if (thing->wait % 4 == 0)
            nudge(&thing->at.x, thing->facing ? -1 : 1, LEFT_X, RIGHT_X);
        if (due)
            dismiss(thing);
    } else if (kind == RAIN) {
        if (++thing->at.y > BOTTOM_Y)
            dismiss(thing);
    } else if (kind == WASP) {
        move_wasp(thing, odd);
    } else if (kind == SPIDER) {
        if (approach(thing, SLOW_PACE))
            thing->goal.y = thing->at.y > TOP_Y ? TOP_Y : GROUND_Y - 8;
    } else if (kind == MOTH) {
        move_moth(thing);
    } else if (kind == BAT) {
        thing->at.x = (uint8_t)(thing->at.x + (thing->facing ? -BAT_SPEED : BAT_SPEED));
        if (thing->at.x >= SCREEN_WIDTH)
            dismiss(thing);
    } else if (kind == FROG) {
        move_frog(thing, sprung);
    } else {
        move_owl(thing);
    }
}

#endif
