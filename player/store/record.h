/* The save record of a game made with this toolkit, read without the game: it may be of any
 * version and length. docs/architecture.md has the format. */
#ifndef PLAYER_STORE_RECORD_H
#define PLAYER_STORE_RECORD_H

#include <stdbool.h>
#include <stdint.h>

/* Whether either copy in the EEPROM is a whole record with this tag. */
bool record_exists(const uint8_t *eeprom, uint16_t tag);
/* That of the first whole record; or 0. */
uint16_t record_tag(const uint8_t *eeprom);
/* In the game's own units; 0 without a record. */
uint16_t record_best(const uint8_t *eeprom, uint16_t tag);
/* Lifts a lower best score to `best`. Does nothing without a record. */
void record_raise_best(uint8_t *eeprom, uint16_t tag, uint16_t best);
/* Whether `after` holds a record of a version or a length that `before` does not. */
bool record_layout_changed(const uint8_t *before, const uint8_t *after, uint16_t tag);

#endif
