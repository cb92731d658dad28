/* Finding the board that an image was written for, by trying it. */
#ifndef EMULATOR_FITTING_H
#define EMULATOR_FITTING_H

#include "emulator/config.h"
#include "emulator/image/image.h"

/* What the user should hear of. */
typedef struct Findings {
    bool other_board;     /* than the plain TinyJoypad */
    BoardClock built_for; /* if that shows, and the user has chosen no clock */
} Findings;

/* The built-in board that fits best, with the clock and the panel that the firmware expects. The
 * TinyJoypad, unless something speaks for another. For a bus that no built-in board has, a board
 * with only that. The same image always gives the same board. */
Board fitting_board(const Image *image);
/* Gives `config` that board, unless it has one. */
Findings fitting_complete(MachineConfig *config, const Image *image);
/* Whether it is the TinyJoypad in its pins, its clock and its panel. */
bool fitting_is_plain(const Board *board);

#endif
