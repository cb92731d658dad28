/* The computer's skater, who attacks to the left. */
#ifndef HOCKEY_RIVAL_H
#define HOCKEY_RIVAL_H

#include "rules.h"

enum { SWERVE = 16, BARGING_RANGE = 30 };

/* The nearest of the stick's eight directions. */
static uint8_t steer(const Body *from, uint8_t x, uint8_t y)
{
    const uint8_t across = distance(x, pixel(from->x)), down = distance(y, pixel(from->y));
    uint8_t buttons = 0;
    if (across >= down >> 1)
        buttons = (int8_t)(x - pixel(from->x)) < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    if (down > across >> 1)
        buttons |= (int8_t)(y - pixel(from->y)) < 0 ? BUTTON_UP : BUTTON_DOWN;
    return buttons;
}

static uint8_t attack(Side *self)
{
    const Side *player = side_of(HOME);
    ROM const Team *team = rival();
    const uint8_t x = pixel(self->skater.x), y = pixel(self->skater.y);
    uint8_t lane = MIDDLE_Y;
    if (is_near(&player->skater, x - SWERVE, y, SWERVE - 2))
        lane = pixel(player->skater.y) < MIDDLE_Y ? y + SWERVE : y - SWERVE;
    const bool high = state.team == YETI ? pixel_of(player->keeper) >= MIDDLE_Y : random_word() & 1;
    self->aim = high ? MIDDLE_Y - CORNER : MIDDLE_Y + CORNER;
    const uint8_t buttons = steer(&self->skater, x - SWERVE, lane);
    /* It starts winding up in time to have its power as it comes into range. */
    const bool winds_up =
        self->charge < team->wind_up ? x < team->shooting_x + team->wind_up : x > team->shooting_x;
    return winds_up ? buttons | BUTTON_FIRE : buttons;
}

static void think(void)
{
    Side *self = side_of(AWAY);
    if (!timer_every(&state.play.thinking, rival()->reaction_ticks))
        return;
    if (state.carrier == AWAY) {
        self->buttons = attack(self);
        return;
    }
    if (state.team == FOX && state.play.fish_x) {
        self->buttons = steer(&self->skater, state.play.fish_x, state.play.fish_y);
        return;
    }
    const Body *chased = &state.play.puck;
    if (state.carrier == HOME && state.play.carried > rival()->patience) {
        chased = &side_of(HOME)->skater;
        if (is_near(chased, pixel(self->skater.x), pixel(self->skater.y), BARGING_RANGE))
            begin_barge(self, WARNING_TICKS);
    }
    self->buttons = steer(&self->skater, pixel(chased->x), pixel(chased->y));
}

#endif
