/* Input, timers, the score and the changed pages. */
#include "gameworld/runtime/game.h"

enum { REPEAT_DELAY = 14, REPEAT_PERIOD = 5 };

void input_latch(uint8_t buttons)
{
    Runtime *self = IN_REGISTER(&runtime);
    uint16_t idle = self->idle + 1;
    if (buttons || idle == IDLE_REST_TICKS)
        idle = 0;
    self->idle = idle;
    /* Fingers leave the gesture one at a time, so it lasts until nothing is held. */
    const uint8_t before = self->held;
    if (idle == IDLE_PAUSE_TICKS || (before & BUTTON_PAUSE && buttons))
        buttons = BUTTON_PAUSE;
    /* Leaving right or up, the ladder's voltage passes through the level of left or down. */
    if (before & BUTTON_RIGHT)
        buttons &= (uint8_t)~BUTTON_LEFT;
    if (before & BUTTON_UP)
        buttons &= (uint8_t)~BUTTON_DOWN;
    self->held = buttons;
    uint8_t fresh = buttons & (uint8_t)~before;
    uint8_t wait = self->repeat_wait - 1;
    self->pressed = fresh;
    if (fresh) {
        wait = REPEAT_DELAY;
    } else if (!wait) {
        wait = REPEAT_PERIOD;
        fresh = buttons;
    }
    self->repeated = fresh;
    self->repeat_wait = wait;
}

bool runtime_is_idle(void)
{
    return runtime.idle == IDLE_REST_TICKS - 1;
}

int8_t stick_x(uint8_t buttons)
{
    if (buttons & BUTTON_RIGHT)
        return 1;
    return buttons & BUTTON_LEFT ? -1 : 0;
}

int8_t stick_y(uint8_t buttons)
{
    return stick_x(buttons / (BUTTON_UP / BUTTON_LEFT));
}

bool timer_every(Timer *timer, Arg8 period)
{
    if (++*timer < (uint8_t)period)
        return false;
    *timer = 0;
    return true;
}

bool timer_expires(Timer *timer)
{
    if (!*timer)
        return false;
    if (--*timer)
        return false;
    return true;
}

void score_add(uint16_t points)
{
    Runtime *self = IN_REGISTER(&runtime);
    uint16_t total = self->score + points;
    if (total < points)
        total = UINT16_MAX;
    self->score = total;
    if (total > self->save.best) {
        self->save.best = total;
        self->new_best = true;
        save_changed();
    }
}

void redraw_rows(Arg8 y, Arg8 height)
{
    uint8_t depth = (uint8_t)(7 - y), pages = runtime.changed_pages, page = 1;
    height += 7;
    do {
        if (depth < (uint8_t)height)
            pages |= page;
        depth += 8;
    } while (page += page);
    runtime.changed_pages = pages;
}
