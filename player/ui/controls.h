/* Turns key presses, which come at any time, into the switches held on each tick. */
#ifndef PLAYER_UI_CONTROLS_H
#define PLAYER_UI_CONTROLS_H

#include "player/ui/keys.h"

enum { CONTROLS_SWITCHES = ACTION_FIRE + 1 };

typedef struct Switch {
    uint8_t presses_owed;
    uint8_t ticks_left; /* before it may change again */
    bool closed;
} Switch;

/* All zeros is nothing held. */
typedef struct Controls {
    Keymap keymap;
    bool down[KEY_COUNT];
    Switch switches[CONTROLS_SWITCHES];
    bool fire_hidden;
    uint8_t both_ticks; /* for how long up and down have been held together */
    Key repeating;
    uint8_t repeat_wait;
} Controls;

/* True if this is a new press. */
bool controls_key(Controls *controls, Key key, bool down);
bool controls_held(const Controls *controls, Action action);
/* Hides from the game all that was pressed so far, and fire until it is pressed anew. */
void controls_forget(Controls *controls);
/* The BOARD_SWITCH_ bits for one tick. Every press counts, and lasts at least `least_ticks`. Up and
 * down together soon become BOARD_GESTURE_PAUSE, as on a board. */
uint8_t controls_tick(Controls *controls, uint8_t least_ticks);
/* Call once a tick in the menu: the key that repeats now, or KEY_NONE. */
Key controls_repeat(Controls *controls);

#endif
