/* The board's part of a stored state. These names are stored data: keep each, with its meaning. */
#ifndef EMULATOR_BOARD_FIELDS_H
#define EMULATOR_BOARD_FIELDS_H

#include "base/fields.h"
#include "emulator/wiring.h"

/* A record that names no board was made on a TinyJoypad, whose clock was the `fused` one. */
void board_fields(Fields *fields, BoardState *board, BoardClock fused);

#endif
