/* Skating, the puck and the keepers. Both sides obey the same rules, through their buttons. */
#ifndef HOCKEY_RULES_H
#define HOCKEY_RULES_H

#include "rink.h"

enum { PLAYER_PUSH = 20, CARRYING_DRAG = 2, TURN_STEP = 16, SKATE_FRICTION = 4, PUCK_FRICTION = 6 };
enum { SKATER_MARGIN = 23, SKATER_TOP = 18, SKATER_BOTTOM = 57, PUCK_TOP = 14, PUCK_BOTTOM = 59 };
enum { BODY_WIDTH = 11, BUMP_SPEED = 150, TOUCH = 6, FUMBLE_TICKS = 24, GUARD_TICKS = 20 };
enum { BARGE_PUSH = 64, BARGE_TICKS = 50, RECOVERY_TICKS = 38, DIZZY_TICKS = 50 };
/* The puck's speeds are in 32nds of a pixel. */
enum { SOFTEST_SHOT = 36, SHOT_PER_CHARGE = 3, REBOUND = 36, FLOORING_SHOT = 88, SPARKS = 5 };
enum { WARNING_TICKS = 20, GUARD_PER_RANK = 6 };
enum { FISH_REACH = 8, HOLE_REACH = 5 };
enum { KEEPER_REACH = 7, PADS_X = 3, PADS_Y = 5, SAVE_TICKS = 12, FLOORED_TICKS = 160 };

/* Moves between two boards, which give back three quarters of the speed. True if it hit one. */
static bool slide_between(Axis *axis, Arg8 least, Arg8 most)
{
    if (!glide_within(&axis->place, axis->speed, least, most))
        return false;
    axis->speed = (axis->speed >> 2) - axis->speed;
    return true;
}

/* Friction takes one part in 2 to the `friction`, rounded up so that things do stop. */
static void accelerate(Axis *axis, int8_t push, uint8_t friction)
{
    const int16_t speed = axis->speed + push;
    axis->speed = (int16_t)(speed > 0 ? speed + (-speed >> friction) : speed - (speed >> friction));
}

static uint8_t heading_of(uint8_t buttons)
{
    /* By the stick's four bits: left, right, up and down. */
    static ROM const uint8_t HEADINGS[] = {0,     WEST,          EAST,          0,
                                           NORTH, NORTH - SLANT, NORTH + SLANT, 0,
                                           SOUTH, SOUTH + SLANT, SOUTH - SLANT};
    return HEADINGS[buttons & BUTTON_STICK];
}

static bool is_lunging(const Side *side)
{
    return side->barge > RECOVERY_TICKS && side->barge <= BARGE_TICKS;
}

static void skate(Side *side, uint8_t push)
{
    uint8_t heading = heading_of(side->buttons);
    timer_expires(&side->barge);
    if (side->dizzy) {
        side->dizzy--;
        side->flipped = (uint8_t)(side->dizzy << 5) & FLIPPED;
        push = 0;
    } else if (is_lunging(side)) {
        heading = side->facing;
        push = BARGE_PUSH;
    } else if (side->buttons & BUTTON_STICK) {
        side->facing += (uint8_t)clamp(heading - side->facing, -TURN_STEP, TURN_STEP);
        side->stride++;
        if (side->buttons & (BUTTON_LEFT | BUTTON_RIGHT))
            side->flipped = side->buttons & BUTTON_LEFT ? FLIPPED : 0;
        if (side->barge && side->barge < BARGE_TICKS)
            push /= 2;
    } else {
        push = side->stride = 0;
    }
    accelerate(&side->skater.x, scale(push, cosine(heading)), SKATE_FRICTION);
    accelerate(&side->skater.y, scale(push, sine(heading)), SKATE_FRICTION);
    slide_between(&side->skater.x, SKATER_MARGIN, SCREEN_WIDTH - SKATER_MARGIN);
    slide_between(&side->skater.y, SKATER_TOP, SKATER_BOTTOM);
}

static bool is_near(const Body *body, uint8_t x, uint8_t y, uint8_t reach)
{
    return distance(pixel(body->x), x) <= reach && distance(pixel(body->y), y) <= reach;
}

static void lose_puck(void)
{
    if (state.carrier == NOBODY)
        return;
    Side *side = side_of(state.carrier);
    side->fumble = FUMBLE_TICKS;
    side->charge = 0;
    state.carrier = NOBODY;
}

/* Its speed is as many steps to the target as make up `speed`, which needs no division. */
static void send_puck(Arg8 x, Arg8 y, uint8_t speed)
{
    Body *puck = &state.play.puck;
    const int8_t across = (int8_t)(x - pixel(puck->x)), down = (int8_t)(y - pixel(puck->y));
    const uint8_t length = (uint8_t)(distance(across, 0) + distance(down, 0) / 2 + 1);
    puck->x.speed = puck->y.speed = 0;
    for (int16_t left = speed * 8; left > 0; left -= length) {
        puck->x.speed += across;
        puck->y.speed += down;
    }
    lose_puck();
}

static void part(Axis *one, Axis *other)
{
    one->speed = one->place < other->place ? -BUMP_SPEED : BUMP_SPEED;
    other->speed = -one->speed;
}

static bool is_hopping(uint8_t index)
{
    return index == AWAY && state.team == HARE && is_lunging(side_of(HOME));
}

static void stun(uint8_t victim)
{
    if (state.carrier == victim)
        send_puck(MIDDLE_X, MIDDLE_Y, REBOUND);
    Side *side = side_of(victim);
    side->dizzy = side->fumble = DIZZY_TICKS;
    side->barge = 0;
}

/* A lunge sets the other skater spinning, and the puck towards centre ice. */
static void land_barge(Side *side, uint8_t victim)
{
    if (!is_lunging(side))
        return;
    side->barge = 0;
    stun(victim);
    sound_play(CRUNCH);
}

static void bump_skaters(void)
{
    Side *home = side_of(HOME), *away = side_of(AWAY);
    const uint8_t across = distance(pixel(home->skater.x), pixel(away->skater.x)),
                  down = distance(pixel(home->skater.y), pixel(away->skater.y));
    if (across >= BODY_WIDTH || down >= BODY_WIDTH || is_hopping(AWAY))
        return;
    if (across > down)
        part(&home->skater.x, &away->skater.x);
    else
        part(&home->skater.y, &away->skater.y);
    land_barge(home, AWAY);
    land_barge(away, HOME);
}

static void carry_puck(Side *side, uint8_t index, uint8_t x, uint8_t y)
{
    state.play.puck = (Body){{FINE(x), side->skater.x.speed},
                             {FINE(clamp(y, PUCK_TOP, PUCK_BOTTOM)), side->skater.y.speed}};
    if (side->buttons & BUTTON_FIRE) {
        if (side->charge < FULL_CHARGE)
            sound_note(NOTE_C5 + side->charge++, 1);
    } else if (side->charge) {
        send_puck(at_end(!index, GOAL_LINE), side->aim,
                  (uint8_t)(SOFTEST_SHOT + SHOT_PER_CHARGE * side->charge));
        state.play.fireball = side->fed;
        side->fed = false;
        redraw_rows(0, 1);
        sound_play(SLAP);
    }
}

/* A touch takes a loose puck. The player's also takes it off a rival who has had it for a while;
 * the rival has to barge. */
static void handle_puck(Side *side, uint8_t index)
{
    const Body *puck = &state.play.puck;
    const uint8_t x = (uint8_t)(pixel(side->skater.x) +
                                (side->flipped ? -STICK_LENGTH : STICK_LENGTH)),
                  y = pixel(side->skater.y);
    timer_expires(&side->fumble);
    if (state.carrier != index) {
        const uint8_t guard = (uint8_t)(GUARD_TICKS + GUARD_PER_RANK * state.team);
        if (side->fumble || state.play.fireball || state.carrier == HOME ||
            (state.carrier == AWAY && state.play.carried < guard) ||
            !(is_near(puck, x, y, TOUCH) ||
              is_near(puck, pixel(side->skater.x), pixel(side->skater.y), TOUCH)))
            return;
        lose_puck();
        state.carrier = index;
        state.play.carried = 0;
        sound_note(index == HOME ? NOTE_C7 : NOTE_C6, 2);
    }
    carry_puck(side, index, x, y);
}

static void begin_barge(Side *side, uint8_t warning)
{
    if (side->barge || side->dizzy)
        return;
    side->barge = BARGE_TICKS + warning;
    sound_note(NOTE_C6 + 7, 3);
}

static void meet_fish_and_holes(Side *side, uint8_t index)
{
    if (is_near(&side->skater, state.play.fish_x, state.play.fish_y, FISH_REACH)) {
        state.play.fish_x = 0;
        side->fed = true;
        sound_play(GULP);
        redraw_all();
    }
    timer_expires(&side->wet);
    if (side->wet || state.team < FOX || (index == AWAY && state.team == OWL))
        return;
    const uint8_t end = pixel(side->skater.x) >= MIDDLE_X;
    if (!is_near(&side->skater, at_end(end, HOLE_X), hole_row(end), HOLE_REACH))
        return;
    stun(index);
    side->wet = WET_TICKS;
    side->skater.x.speed = side->skater.y.speed = 0;
    sound_play(SPLASH);
}

/* A keeper follows the puck, so only a quick shot across him goes in. He sends it back up the ice.
 * A hard enough shot floors him, and a fireball goes straight through. */
static void keep_goal(Side *side, uint8_t index, uint8_t speed)
{
    timer_expires(&side->sprawl);
    if (side->sprawl || state.overtime)
        return;
    const Body *puck = &state.play.puck;
    const int8_t off_centre = (int8_t)(pixel(puck->y) - pixel_of(side->keeper));
    if (off_centre)
        glide_within(&side->keeper, off_centre < 0 ? -speed : speed, MIDDLE_Y - KEEPER_REACH,
                     MIDDLE_Y + KEEPER_REACH);
    if (distance(pixel(puck->x), at_end(index, KEEPER_X)) > PADS_X ||
        distance(off_centre, 0) > PADS_Y)
        return;
    sound_play(THUD);
    side->sprawl = FLOORED_TICKS;
    if (state.play.fireball)
        return;
    if (distance(puck->x.speed >> 4, 0) <= FLOORING_SHOT / 2)
        side->sprawl = SAVE_TICKS;
    send_puck(MIDDLE_X, random_below(SCREEN_HEIGHT + 2 * PUCK_TOP) - PUCK_TOP / 2, REBOUND);
}

/* True when the puck is in a net. */
static bool slide_puck(void)
{
    Body *puck = &state.play.puck;
    if (state.carrier != NOBODY)
        return false;
    accelerate(&puck->x, 0, PUCK_FRICTION);
    accelerate(&puck->y, 0, PUCK_FRICTION);
    if (distance(puck->x.speed >> 4, 0) < SOFTEST_SHOT / 4)
        state.play.fireball = false;
    slide_between(&puck->y, PUCK_TOP, PUCK_BOTTOM);
    return slide_between(&puck->x, GOAL_LINE, SCREEN_WIDTH - GOAL_LINE) &&
           distance(pixel(puck->y), MIDDLE_Y) <= GOAL_REACH;
}

#endif
