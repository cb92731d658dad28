/* The earlier saves of one game, for a player to look through. */
#ifndef PLAYER_STORE_HISTORY_H
#define PLAYER_STORE_HISTORY_H

#include "player/store/save.h"

enum { HISTORY_MOST_LISTED = 500 };

typedef struct EarlierSave {
    uint32_t number; /* from 1, in the order that they were displaced */
    uint8_t eeprom[BOARD_EEPROM_BYTES];
} EarlierSave;

/* All zeros is empty. */
typedef struct History {
    EarlierSave *saves; /* the newest first */
    size_t count;
} History;

/* Replaces what `history` held. Files that are not saves are left out. */
void history_read(History *history, const Store *store, const char *name);
void history_free(History *history);

#endif
