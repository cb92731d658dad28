/* The built-in boards: the files of hw/boards/. */
#ifndef EMULATOR_BOARD_BOARD_LIST_H
#define EMULATOR_BOARD_BOARD_LIST_H

#include <stddef.h>

#include "base/error.h"
#include "hw/boards.h"

typedef struct BoardFile {
    const char *name, *text;
} BoardFile;

extern const BoardFile BOARD_FILES[];
extern const size_t BOARD_COUNT;

enum { BOARD_TINYJOYPAD = 0 };

Board board_at(size_t index);
/* The message of a failure lists the names. */
bool board_named(Board *board, const char *name, Error *error);

#endif
