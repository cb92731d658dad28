#include "player/ui/controls.h"

#include <string.h>

#include "hw/board.h"

enum { MOST_PRESSES_OWED = 2, REPEAT_DELAY_TICKS = 22, REPEAT_PERIOD_TICKS = 3 };

bool controls_key(Controls *controls, Key key, bool down)
{
    if (controls->down[key] == down)
        return false;
    controls->down[key] = down;
    if (!down)
        return false;
    const Action action = key_action(&controls->keymap, key, KEYS_IN_PLAY);
    const bool moves = key_action(&controls->keymap, key, KEYS_IN_DIALOG) <= ACTION_DOWN;
    const bool pages = key == KEY_PAGE_UP || key == KEY_PAGE_DOWN;
    controls->repeating = moves || pages || key == KEY_BACKSPACE ? key : KEY_NONE;
    controls->repeat_wait = REPEAT_DELAY_TICKS;
    if (action == ACTION_FIRE)
        controls->fire_hidden = false;
    if (action <= ACTION_FIRE && controls->switches[action].presses_owed < MOST_PRESSES_OWED)
        controls->switches[action].presses_owed++;
    return true;
}

bool controls_held(const Controls *controls, Action action)
{
    for (Key key = KEY_NONE; key < KEY_COUNT; key++) {
        if (controls->down[key] && key_action(&controls->keymap, key, KEYS_IN_PLAY) == action)
            return true;
    }
    return false;
}

void controls_forget(Controls *controls)
{
    memset(controls->switches, 0, sizeof controls->switches);
    controls->fire_hidden = true;
}

static bool step_switch(Switch *contact, bool held, uint8_t least_ticks)
{
    if (contact->ticks_left > 0) {
        contact->ticks_left--;
    } else if (contact->presses_owed > 0) {
        /* A second press needs a release before it. */
        contact->closed = !contact->closed;
        contact->presses_owed -= contact->closed;
        contact->ticks_left = least_ticks - 1;
    } else {
        contact->closed = held;
    }
    return contact->closed;
}

uint8_t controls_tick(Controls *controls, uint8_t least_ticks)
{
    uint8_t buttons = 0;
    for (Action action = ACTION_LEFT; action <= ACTION_FIRE; action++) {
        const bool hidden = action == ACTION_FIRE && controls->fire_hidden;
        if (step_switch(&controls->switches[action], controls_held(controls, action) && !hidden,
                        least_ticks))
            buttons |= (uint8_t)(1U << action);
    }
    if (!(buttons & BOARD_SWITCH_UP && buttons & BOARD_SWITCH_DOWN))
        controls->both_ticks = 0;
    else if (controls->both_ticks < BOARD_GESTURE_TICKS)
        controls->both_ticks++;
    else
        return BOARD_GESTURE_PAUSE;
    return buttons;
}

Key controls_repeat(Controls *controls)
{
    if (!controls->down[controls->repeating] || --controls->repeat_wait > 0)
        return KEY_NONE;
    controls->repeat_wait = REPEAT_PERIOD_TICKS;
    return controls->repeating;
}
