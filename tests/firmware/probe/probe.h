/* A game that shows what the firmware gave it. Up changes its save; fire redraws every page. */
#ifndef TESTS_FIRMWARE_PROBE_PROBE_H
#define TESTS_FIRMWARE_PROBE_PROBE_H

#include "gameworld/runtime/game_type.h"

enum { PROBE_SAVED_BYTES = 6 };
/* Columns of the top page. */
enum { PROBE_HELD_COLUMN, PROBE_SAVED_COLUMN };

extern ROM const Game PROBE;

#endif
