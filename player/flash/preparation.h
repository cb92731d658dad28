/* Readies an image for the user's own board, before anything is written: patches it for the
 * display, chooses the clock, and finds what the user must be told or asked. */
#ifndef PLAYER_FLASH_PREPARATION_H
#define PLAYER_FLASH_PREPARATION_H

#include "emulator/image/panel_lists.h"
#include "player/flash/panel_choice.h"
#include "player/flash/plan.h"

/* All zeros is a TinyJoypad, of which nothing more is known. */
typedef struct MyBoard {
    Board board;
    PanelChoice panel;
    BoardClock clock;
} MyBoard;

enum { PREPARATION_TEXT_BYTES = 320 };

/* Each text is a sentence or two, or empty. */
typedef struct Preparation {
    Image image;
    uint8_t clock_mhz;
    PanelFit panel;                      /* what the board is taken to have */
    Board meant;                         /* what the image seems to be written for */
    char patch[PREPARATION_TEXT_BYTES];  /* what was changed */
    char caveat[PREPARATION_TEXT_BYTES]; /* why it will not look right */
    char danger[PREPARATION_TEXT_BYTES]; /* why it must not be written without a yes */
} Preparation;

/* The remembered panel is the TinyJoypad's. Any other board says which it has. */
bool my_board_recall(MyBoard *mine, const Store *store, Error *error);
bool my_board_remember(const MyBoard *mine, const Store *store, Error *error);

void preparation_make(Preparation *self, const Image *image, const MyBoard *mine);
/* It points into `self`. */
FlashOrder preparation_order(const Preparation *self, FlashTask task);

#endif
