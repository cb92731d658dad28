/* The computer's skater, who attacks to the left, and its keeper. */
#ifndef HOCKEY_RIVAL_H
#define HOCKEY_RIVAL_H

#include "rules.h"

enum { WIND_UP_X = 62, SHOOTING_X = 42, POINT_BLANK_X = 20, CORNER = 7, SWERVE = 16 };

/* The nearest of the stick's eight directions. */
static OUT_OF_LINE uint8_t steer(const Body *from, uint8_t x, uint8_t y)
{
    const uint8_t across = distance(x, pixel(from->x)), down = distance(y, pixel(from->y));
    uint8_t buttons = 0;
    if (across >= down >> 1)
        buttons = (int8_t)(x - pixel(from->x)) < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    if (down > across >> 1)
        buttons |= (int8_t)(y - pixel(from->y)) < 0 ? BUTTON_UP : BUTTON_DOWN;
    return buttons;
}

static OUT_OF_LINE uint8_t foreseen(const Axis *axis)
{
    return (uint8_t)((uint16_t)(axis->place + (axis->speed >> 1) * rival()->foresight) >> 8);
}

static uint8_t attack(const Side *self)
{
    const Side *player = &state.play.sides[HOME];
    const uint8_t x = pixel(self->skater.x), y = pixel(self->skater.y);
    uint8_t goal_x = x - SWERVE, goal_y = MIDDLE_Y;
    if (rival()->crafty) {
        goal_y = pixel(player->keeper) < MIDDLE_Y ? MIDDLE_Y + CORNER : MIDDLE_Y - CORNER;
        if (x > SHOOTING_X && is_near(&player->skater, x - SWERVE, y, SWERVE - 2))
            goal_y = pixel(player->skater.y) < MIDDLE_Y ? y + SWERVE : y - SWERVE;
    }
    if (x < WIND_UP_X)
        goal_x = x - CORNER;
    const uint8_t buttons = steer(&self->skater, goal_x, goal_y);
    const bool on_target = self->facing == WEST && distance(y, MIDDLE_Y) < GOAL_REACH;
    if (self->charge && (x < POINT_BLANK_X || (x < SHOOTING_X && on_target)))
        return buttons & BUTTON_LEFT;
    /* Starts winding up in time to have its power as it comes into range. */
    return x < (uint8_t)(SHOOTING_X + rival()->wind_up) ? buttons | BUTTON_FIRE : buttons;
}

static void think(void)
{
    Side *self = &state.play.sides[AWAY];
    if (!timer_every(&state.play.thinking, rival()->reaction_ticks))
        return;
    if (state.carrier == AWAY) {
        self->buttons = attack(self);
        return;
    }
    const Body *chased = &state.play.puck;
    self->buttons = steer(&self->skater, foreseen(&chased->x), foreseen(&chased->y));
}

static OUT_OF_LINE int16_t keeper_step_to(const Side *side, uint8_t y, uint8_t speed)
{
    const int8_t gap = (int8_t)(y - pixel(side->keeper));
    return (int16_t)(!gap ? 0 : gap < 0 ? -speed : speed);
}

#endif
