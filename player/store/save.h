/* Saves in a Store, each a raw copy of the EEPROM. owner.h gives their names.
 *
 *   saves/NAME.eeprom        what the game gets when it next starts
 *   history/NAME[-N].eeprom  earlier ones; never changed or removed */
#ifndef PLAYER_STORE_SAVE_H
#define PLAYER_STORE_SAVE_H

#include "emulator/image/image.h"
#include "player/store/store.h"

enum { SAVE_NAME_BYTES = 64 };

typedef enum SaveState {
    SAVE_READ,
    SAVE_NONE,
    SAVE_SET_ASIDE, /* it was unreadable, and a new one may take its place */
    SAVE_BLOCKED,   /* it is unreadable and could not be moved: do not write */
} SaveState;

/* From the program's bytes, so a save follows a renamed file and no two programs share one. */
void save_image_name(const Image *image, char name[SAVE_NAME_BYTES]);
/* `eeprom` is blank unless a save was read. The last two states come with a message. */
SaveState save_read(const Store *store, const char *name, uint8_t eeprom[BOARD_EEPROM_BYTES],
                    Error *error);
/* Reads without touching anything. Without a readable save, `eeprom` is blank. */
bool save_peek(const Store *store, const char *name, uint8_t eeprom[BOARD_EEPROM_BYTES]);
bool save_write(const Store *store, const char *name, const uint8_t eeprom[BOARD_EEPROM_BYTES],
                Error *error);

/* The store's name for a copy of `eeprom` in the history of `name`, or with "" in any history.
 * For the caller to free; NULL if there is none. */
char *history_find(const Store *store, const char *name, const uint8_t *eeprom);
/* The same, but it makes a copy if there is none. NULL comes with an error. */
char *history_add(const Store *store, const char *name, const uint8_t *eeprom, Error *error);
/* Moves the save `from` into the history of `name`. */
void history_take(const Store *store, const char *name, const char *from);

#endif
