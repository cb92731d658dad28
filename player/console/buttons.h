#ifndef PLAYER_CONSOLE_BUTTONS_H
#define PLAYER_CONSOLE_BUTTONS_H

#include <stdint.h>

#include "hw/board.h"

/* Of two opposite directions, right and up win, as they do on the board's ladders. */
static inline uint8_t buttons_resolve(uint8_t buttons)
{
    if (buttons & BOARD_SWITCH_RIGHT)
        buttons &= (uint8_t)~BOARD_SWITCH_LEFT;
    if (buttons & BOARD_SWITCH_UP)
        buttons &= (uint8_t)~BOARD_SWITCH_DOWN;
    return buttons;
}

#endif
