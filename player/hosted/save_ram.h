/* A Store in one block of memory, which a front end loads and writes out when it likes.
 * docs/libretro.md has the format. It has no room for a history, and forgets what is put there. */
#ifndef PLAYER_HOSTED_SAVE_RAM_H
#define PLAYER_HOSTED_SAVE_RAM_H

#include "hw/board.h"
#include "player/store/store.h"

enum { SAVE_RAM_SLOTS = 64, SAVE_RAM_NAME_BYTES = 78 };

typedef struct SaveRamSlot {
    char name[SAVE_RAM_NAME_BYTES]; /* empty in a free slot */
    uint8_t size[2];
    uint8_t bytes[BOARD_EEPROM_BYTES];
} SaveRamSlot;

typedef union SaveRam {
    uint8_t eeprom[BOARD_EEPROM_BYTES]; /* for one image */
    struct {                            /* for all our games */
        char magic[16];
        uint8_t version[2];
        SaveRamSlot slots[SAVE_RAM_SLOTS];
    };
} SaveRam;

/* Both blank the memory. The first uses only `eeprom`, for whichever save is asked for. */
Store save_ram_for_image(SaveRam *ram);
Store save_ram_for_games(SaveRam *ram);

#endif
