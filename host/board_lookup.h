/* What follows --board. */
#ifndef HOST_BOARD_LOOKUP_H
#define HOST_BOARD_LOOKUP_H

#include "base/error.h"
#include "hw/boards.h"

/* A built-in board's name, or else a file's path. "auto" gives no board. */
bool board_lookup(Board *board, const char *name, Error *error);

#endif
