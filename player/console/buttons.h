#ifndef PLAYER_CONSOLE_BUTTONS_H
#define PLAYER_CONSOLE_BUTTONS_H

#include <stdint.h>

#include "hw/board.h"

/* Of two opposite directions, right and up win, as they do on the board's ladders. The gesture
 * that pauses hides everything else. */
static inline uint8_t buttons_resolve(uint8_t buttons)
{
    if (buttons & BOARD_GESTURE_PAUSE)
        return BOARD_GESTURE_PAUSE;
    if (buttons & BOARD_SWITCH_RIGHT)
        buttons &= (uint8_t)~BOARD_SWITCH_LEFT;
    if (buttons & BOARD_SWITCH_UP)
        buttons &= (uint8_t)~BOARD_SWITCH_DOWN;
    return buttons;
}

/* The stick turns with the picture, so that up is always up the screen. */
static inline uint8_t buttons_turned(uint8_t buttons, uint8_t turns)
{
    static const uint8_t CLOCKWISE[] = {BOARD_SWITCH_UP, BOARD_SWITCH_RIGHT, BOARD_SWITCH_DOWN,
                                        BOARD_SWITCH_LEFT};
    uint8_t turned = buttons & (uint8_t) ~(BOARD_SWITCH_FIRE - 1);
    for (uint32_t i = 0; i < sizeof CLOCKWISE; i++) {
        if (buttons & CLOCKWISE[(i + turns) % sizeof CLOCKWISE])
            turned |= CLOCKWISE[i];
    }
    return turned;
}

/* What to press on a board, to give its firmware these buttons. */
static inline uint8_t buttons_on_board(uint8_t buttons)
{
    return buttons & BOARD_GESTURE_PAUSE ? BOARD_SWITCH_UP | BOARD_SWITCH_DOWN
                                         : buttons_resolve(buttons);
}

#endif
