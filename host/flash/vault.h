/* The saves taken off chips, in chip/ within the user folder. Each is a raw copy of the EEPROM.
 *
 *   saves/NAME.eeprom        what the game gets when it is next flashed
 *   history/NAME[-N].eeprom  every EEPROM ever read; never changed or removed
 *
 * NAME is as in player/store/save.h, or "unclaimed". */
#ifndef HOST_FLASH_VAULT_H
#define HOST_FLASH_VAULT_H

#include <stdio.h>

#include "emulator/image/image.h"
#include "player/store/store.h"

typedef struct ChipContents {
    Image image;
    uint8_t eeprom[BOARD_EEPROM_BYTES];
} ChipContents;

typedef struct Vault {
    char *folder;
    Store store;
    int lock;    /* avrdude inherits it, so it is held until both programs have gone */
    FILE *notes; /* told what becomes of each save */
} Vault;

/* Fails while another flash is running. Close it even then. */
bool vault_open(Vault *vault, const char *user_folder, FILE *notes, Error *error);
void vault_close(Vault *vault);

/* Once this returns true, the chip's EEPROM is on the disk. */
bool vault_deposit(const Vault *vault, const ChipContents *chip, Error *error);
/* The EEPROM that `image` should find when it replaces `chip`. Deposit that first. */
bool vault_withdraw(const Vault *vault, const ChipContents *chip, const Image *image,
                    uint8_t eeprom[BOARD_EEPROM_BYTES], Error *error);
bool vault_note_flashed(const Vault *vault, const Image *image, Error *error);

#endif
