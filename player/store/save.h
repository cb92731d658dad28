/* Saves: saves/NAME.eeprom in the user folder, each a raw copy of the EEPROM.
 * NAME is a game's id, or for anybody else's firmware what save_image_name gives. */
#ifndef PLAYER_STORE_SAVE_H
#define PLAYER_STORE_SAVE_H

#include "emulator/image/image.h"

enum { SAVE_NAME_BYTES = 64 };

typedef enum SaveState {
    SAVE_READ,      /* or there was none */
    SAVE_SET_ASIDE, /* it was unreadable, and a new one may take its place */
    SAVE_BLOCKED,   /* it is unreadable and could not be moved: do not write */
} SaveState;

/* From the program's bytes, so a save follows a renamed file and no two programs share one. */
void save_image_name(const Image *image, char name[SAVE_NAME_BYTES]);
/* `eeprom` is blank unless a save was read. Any state but SAVE_READ comes with a message. */
SaveState save_read(const char *folder, const char *name, uint8_t eeprom[BOARD_EEPROM_BYTES],
                    Error *error);
/* Reads without touching anything; an unreadable save is blank. */
void save_peek(const char *folder, const char *name, uint8_t eeprom[BOARD_EEPROM_BYTES]);
bool save_write(const char *folder, const char *name, const uint8_t eeprom[BOARD_EEPROM_BYTES],
                Error *error);

#endif
