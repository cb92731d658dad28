/* A board as text, which docs/boards.md describes. */
#ifndef EMULATOR_BOARD_BOARD_TEXT_H
#define EMULATOR_BOARD_BOARD_TEXT_H

#include "base/buffer.h"
#include "base/error.h"
#include "hw/boards.h"

enum { BOARD_MAX_FILE_BYTES = 64 << 10 };

/* `text` has a NUL after its `size` bytes, and is overwritten. The board is named after `path`. */
bool board_parse(Board *board, const char *path, char *text, size_t size, Error *error);
/* Adds text that parses to the same board. */
void board_write(const Board *board, Buffer *text);
/* Whether the two have the same things on the same pins, whatever their clocks and panels. */
bool board_same_wiring(const Board *one, const Board *other);

#endif
