/* The part of a Store whose names begin with "chip/", as a Store of its own. */
#ifndef PLAYER_FLASH_CHIP_STORE_H
#define PLAYER_FLASH_CHIP_STORE_H

#include "player/store/store.h"

#define CHIP_STORE_FOLDER "chip"

typedef struct ChipStore {
    Store store;
    const Store *whole;
    char *place;
} ChipStore;

/* `part` must not move, and `whole` must outlast it. */
void chip_store_open(ChipStore *part, const Store *whole);
void chip_store_close(ChipStore *part);

#endif
