/* The saves taken off chips. They lie as player/store/save.h describes, but under chip/, and the
 * history has every EEPROM ever read, as "unclaimed" if nothing on its chip owned it. */
#ifndef PLAYER_FLASH_VAULT_H
#define PLAYER_FLASH_VAULT_H

#include "emulator/image/image.h"
#include "player/flash/chip_store.h"
#include "player/store/owner.h"

typedef struct ChipContents {
    Image image;
    uint8_t eeprom[BOARD_EEPROM_BYTES];
} ChipContents;

typedef struct Vault {
    ChipStore chips;
    Buffer *notes; /* told what becomes of each save */
} Vault;

/* `store` is the user's, and must outlast the vault, which must not move. */
void vault_open(Vault *vault, const Store *store, Buffer *notes);
void vault_close(Vault *vault);

/* Once this returns true, the chip's EEPROM is in the store. */
bool vault_deposit(const Vault *vault, const ChipContents *chip, Error *error);
/* The EEPROM that `image` should find when it replaces `chip`. Deposit that first. */
bool vault_withdraw(const Vault *vault, const ChipContents *chip, const Image *image,
                    uint8_t eeprom[BOARD_EEPROM_BYTES], Error *error);
bool vault_note_flashed(const Vault *vault, const Image *image, Error *error);

#endif
