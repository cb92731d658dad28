/* Moves progress between the saves that are played here and a chip's. What either side had stays
 * in its history, and a game of this toolkit keeps the higher best. */
#ifndef PLAYER_FLASH_TRANSFER_H
#define PLAYER_FLASH_TRANSFER_H

#include "player/flash/vault.h"

/* The save that is played here. Fails if there is none. */
bool transfer_load(const Store *store, const Owner *owner, uint8_t eeprom[BOARD_EEPROM_BYTES],
                   Error *error);
/* Whether a file's save may go on the chip with the owner's game. `doubt` is empty if all is well.
 * Anybody else's firmware may have left a record of ours in its save, so that is only a doubt. */
bool transfer_check_given(const Owner *owner, const char *name, const uint8_t *eeprom,
                          Error *doubt);
/* Readies that save to replace what is on `chip`. Deposit that first. */
void transfer_send(const Vault *vault, const ChipContents *chip, const Owner *owner,
                   uint8_t eeprom[BOARD_EEPROM_BYTES]);
/* Makes the owner's save on `chip`, or else the one that was last taken off a chip, the one that is
 * played here. Deposit `chip` first. Returns NULL, or the cause of a failure in a few words. */
const char *transfer_fetch(const Vault *vault, const ChipContents *chip, const Owner *owner,
                           Error *error);

#endif
