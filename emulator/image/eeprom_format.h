/* The bytes of an EEPROM file: 512 raw, or Intel HEX as avrdude and avr-objcopy write it. */
#ifndef EMULATOR_IMAGE_EEPROM_FORMAT_H
#define EMULATOR_IMAGE_EEPROM_FORMAT_H

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "hw/board.h"

typedef enum EepromFormat { EEPROM_RAW, EEPROM_HEX } EepromFormat;

/* For a new file: Intel HEX if its name ends in .eep or .hex. */
EepromFormat eeprom_format_for(const char *name);
/* `bytes` has a NUL after its `size` bytes, and is overwritten. `name` is for messages.
 * A refusal leaves `eeprom` and `format` alone. */
bool eeprom_parse(uint8_t eeprom[BOARD_EEPROM_BYTES], EepromFormat *format, const char *name,
                  char *bytes, size_t size, Error *error);
void eeprom_write(Buffer *contents, const uint8_t eeprom[BOARD_EEPROM_BYTES], EepromFormat format);

#endif
