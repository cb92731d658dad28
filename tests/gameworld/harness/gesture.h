/* The pause as fingers make it. */
#ifndef TESTS_GAMEWORLD_HARNESS_GESTURE_H
#define TESTS_GAMEWORLD_HARNESS_GESTURE_H

#include "tests/gameworld/harness/harness.h"

enum { LONGEST_LEAD = 8 };

/* `first`, up or down, is `lead` ticks ahead of the other. Then runs the first tick of play after
 * the pause. A keyboard shows the game both keys for a while, which the board does not. */
static inline void pause_clumsily(uint8_t first, uint32_t lead, bool on_keyboard)
{
    hold(first, lead);
    hold(BUTTON_UP | BUTTON_DOWN, on_keyboard ? BOARD_GESTURE_TICKS : 0);
    hold(BUTTON_PAUSE, 10);
    hold(0, 10);
    assert_true(in_play() && runtime.halt);
    tap(BUTTON_FIRE);
}

#endif
