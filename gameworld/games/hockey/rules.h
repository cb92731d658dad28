/* Skating, the puck and the keepers. Both sides obey the same rules, through their buttons. */
#ifndef HOCKEY_RULES_H
#define HOCKEY_RULES_H

#include "rink.h"

enum { PLAYER_PUSH = 20, CARRYING_DRAG = 2, TURN_STEP = 16, SKATE_FRICTION = 4, PUCK_FRICTION = 6 };
enum {
    SKATER_REACH_X = 47,
    SKATER_REACH_Y = 20,
    PUCK_REACH_X = MIDDLE_X - GOAL_LINE,
    PUCK_REACH_Y = 23
};
enum { BODY_WIDTH = 11, BUMP_SPEED = 150, TOUCH = 4, FUMBLE_TICKS = 24, GUARD_TICKS = 20 };
enum { SOFTEST_SHOT = 60, SHOT_PER_CHARGE = 2, SHOT_GAIN = 8, SPRAY_TICKS = 8 };
enum { KEEPER_REACH = 7, PADS_X = 3, PADS_Y = 4, PLAYER_KEEPER_SPEED = 150, SAVE_TICKS = 14 };

/* Keeps an axis within `reach` of `middle`, and rebounds. True if it had gone beyond. */
static OUT_OF_LINE bool confine(Axis *axis, uint8_t middle, uint8_t reach)
{
    const uint8_t place = pixel(*axis);
    if ((uint8_t)(place - middle + reach) < (uint8_t)(2 * reach))
        return false;
    const bool low = (int8_t)(place - middle) < 0;
    axis->place =
        (uint16_t)((uint8_t)(low ? middle - reach : middle + reach - 1) << 8 | (low ? 0 : 0xff));
    if (low == (axis->speed < 0))
        axis->speed = (int16_t)((axis->speed >> 2) - axis->speed);
    return true;
}

/* Friction takes one part in 2 to the `friction`, rounded up so that things do stop. */
static OUT_OF_LINE void slide(Axis *axis, int8_t push, uint8_t friction)
{
    int16_t speed = axis->speed + push;
    speed = (int16_t)(speed > 0 ? speed + (-speed >> friction) : speed - (speed >> friction));
    axis->speed = speed;
    axis->place = (uint16_t)(axis->place + speed);
}

static uint8_t heading_of(uint8_t buttons)
{
    /* By the stick's four bits: left, right, up and down. */
    static ROM const uint8_t HEADINGS[] = {0,     WEST,          EAST,          0,
                                           NORTH, NORTH - SLANT, NORTH + SLANT, 0,
                                           SOUTH, SOUTH + SLANT, SOUTH - SLANT};
    return HEADINGS[buttons & BUTTON_STICK];
}

static void skate(Side *side, uint8_t push)
{
    const uint8_t heading = heading_of(side->buttons);
    if (side->buttons & BUTTON_STICK) {
        side->facing =
            (uint8_t)(side->facing + clamp(heading - side->facing, -TURN_STEP, TURN_STEP));
        side->stride++;
    } else {
        push = side->stride = 0;
    }
    slide(&side->skater.x, scale(push, cosine(heading)), SKATE_FRICTION);
    slide(&side->skater.y, scale(push, sine(heading)), SKATE_FRICTION);
    confine(&side->skater.x, MIDDLE_X, SKATER_REACH_X);
    confine(&side->skater.y, MIDDLE_Y, SKATER_REACH_Y);
}

static OUT_OF_LINE bool is_near(const Body *body, uint8_t x, uint8_t y, uint8_t reach)
{
    return distance(pixel(body->x), x) <= reach && distance(pixel(body->y), y) <= reach;
}

static OUT_OF_LINE void part(Axis *one, Axis *other)
{
    one->speed = one->place < other->place ? -BUMP_SPEED : BUMP_SPEED;
    other->speed = -one->speed;
}

static void bump_skaters(void)
{
    Body *home = &state.play.sides[HOME].skater, *away = &state.play.sides[AWAY].skater;
    if (!is_near(home, pixel(away->x), pixel(away->y), BODY_WIDTH - 1))
        return;
    if (distance(pixel(home->x), pixel(away->x)) > distance(pixel(home->y), pixel(away->y)))
        part(&home->x, &away->x);
    else
        part(&home->y, &away->y);
    sound_note(NOTE_C2 + 5, 2);
}

static OUT_OF_LINE void lose_puck(void)
{
    if (state.carrier == NOBODY)
        return;
    Side *side = side_of(state.carrier);
    side->fumble = FUMBLE_TICKS;
    side->charge = 0;
    state.carrier = NOBODY;
}

static OUT_OF_LINE void launch(Axis *axis, uint8_t power, uint8_t angle)
{
    axis->speed = (int16_t)(scale(power, sine(angle)) * SHOT_GAIN);
}

static void handle_puck(Side *side, uint8_t index)
{
    Body *puck = &state.play.puck;
    const uint8_t x = blade(&side->skater.x, side->facing + 64),
                  y = blade(&side->skater.y, side->facing);
    timer_expires(&side->fumble);
    if (state.carrier != index) {
        if (side->fumble || state.play.guard ||
            !(is_near(puck, x, y, TOUCH) ||
              is_near(puck, pixel(side->skater.x), pixel(side->skater.y), TOUCH)))
            return;
        lose_puck();
        state.carrier = index;
        state.play.guard = GUARD_TICKS;
        sound_note(index == HOME ? NOTE_C6 : NOTE_C5, 2);
    }
    puck->x.place = (uint16_t)(x << 8);
    puck->y.place = (uint16_t)(y << 8);
    puck->x.speed = side->skater.x.speed;
    puck->y.speed = side->skater.y.speed;
    if (side->buttons & BUTTON_FIRE) {
        if (side->charge < FULL_CHARGE)
            sound_note(NOTE_C4 + side->charge++, 1);
    } else if (side->charge) {
        const uint8_t power = (uint8_t)(SOFTEST_SHOT + SHOT_PER_CHARGE * side->charge);
        launch(&puck->x, power, side->facing + 64);
        launch(&puck->y, power, side->facing);
        lose_puck();
        state.play.guard = 0;
        sound_play(SLAP);
    }
}

static uint8_t keeper_x(uint8_t index)
{
    return index == HOME ? KEEPER_X : SCREEN_WIDTH - 1 - KEEPER_X;
}

/* A keeper sends the puck back up the ice, off a stick too, and wider from the edge of the pads. */
static void keep_goal(Side *side, uint8_t index, int16_t step)
{
    side->keeper.place = (uint16_t)(side->keeper.place + step);
    confine(&side->keeper, MIDDLE_Y, KEEPER_REACH);
    timer_expires(&side->save);
    Body *puck = &state.play.puck;
    const uint8_t off_centre = pixel(puck->y) - pixel(side->keeper);
    if (side->save || distance(pixel(puck->x), keeper_x(index)) > PADS_X ||
        distance(off_centre, 0) > PADS_Y)
        return;
    lose_puck();
    const uint8_t angle = (uint8_t)(off_centre * 8 + (ticks() & 7) - 4);
    launch(&puck->x, SOFTEST_SHOT, index == HOME ? angle + 64 : angle - 64);
    launch(&puck->y, SOFTEST_SHOT, angle);
    side->save = SAVE_TICKS;
    state.play.spray = SPRAY_TICKS;
    sound_note(NOTE_C3 + 4, 4);
}

/* True when the puck is in a net. */
static bool slide_puck(void)
{
    Body *puck = &state.play.puck;
    slide(&puck->x, 0, PUCK_FRICTION);
    slide(&puck->y, 0, PUCK_FRICTION);

    const bool at_side = confine(&puck->y, MIDDLE_Y, PUCK_REACH_Y);
    if (!(confine(&puck->x, MIDDLE_X, PUCK_REACH_X) || at_side) || state.carrier != NOBODY)
        return false;
    sound_note(NOTE_C4, 2);
    return (uint8_t)(pixel(puck->y) - MIDDLE_Y + GOAL_REACH) < 2 * GOAL_REACH;
}

#endif
