/* The words of an avrdude command, for running or for showing. */
#ifndef PLAYER_FLASH_AVRDUDE_H
#define PLAYER_FLASH_AVRDUDE_H

#include "player/flash/arguments.h"
#include "player/flash/fuses.h"
#include "player/flash/programmer.h"

#define AVRDUDE_PART "t85"

/* `chip_mhz` is the least that the chip may be running at; a new one runs at 1. */
Arguments avrdude_begin(const Programmer *programmer, const char *part, uint8_t chip_mhz);
/* `action` and `format` are avrdude's letters. */
void avrdude_add_update(Arguments *arguments, const char *memory, char action, const char *file,
                        char format);
void avrdude_add_fuses(Arguments *arguments, uint8_t clock_mhz);

/* One line for a shell, for the caller to free, that sets the fuses for `order_mhz` (as in
 * FlashOrder) and writes `hex_name`, a copy of `image`. It keeps no save. */
char *avrdude_line(const Programmer *programmer, const Image *image, uint8_t order_mhz,
                   const char *hex_name);

#endif
