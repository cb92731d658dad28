/* The part of the controller that runs by itself, for panel.c. */
#ifndef EMULATOR_BOARD_PANEL_SCAN_H
#define EMULATOR_BOARD_PANEL_SCAN_H

#include "emulator/board/panel.h"

enum { PANEL_COM_ALTERNATE = 0x10, PANEL_COM_SWAPPED = 0x20 };

/* Makes the scroll steps that are due by `time`. */
void panel_scroll_until(Panel *panel, uint64_t time);

#endif
