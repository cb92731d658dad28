/* The part of the controller that runs by itself, for panel.c. */
#ifndef EMULATOR_BOARD_PANEL_SCAN_H
#define EMULATOR_BOARD_PANEL_SCAN_H

#include "emulator/board/panel.h"

enum { PANEL_COM_ALTERNATE = 0x10, PANEL_COM_SWAPPED = 0x20 };

/* Makes the scroll steps that are due by `time`. */
void panel_scroll_until(Panel *panel, uint64_t time);

/* Moves a rectangle of the RAM by one column, as commands 2Ch and 2Dh do. */
void panel_shift(Panel *panel, bool leftwards, const uint8_t pages[2], const uint8_t columns[2]);

#endif
