/* Where a file's reader puts its bytes, before anyone asks whether they fit the chip. */
#ifndef EMULATOR_IMAGE_SINK_H
#define EMULATOR_IMAGE_SINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hw/board.h"

/* avr-gcc gives RAM, EEPROM and the fuses addresses from SINK_SPACE_BYTES up. */
enum { SINK_SPACE_BYTES = 0x800000, SINK_EEPROM = 0x810000, SINK_FUSES = 0x820000 };

typedef struct Sink {
    uint8_t bytes[BOARD_FLASH_BYTES]; /* 0xff where nothing was given */
    bool given[BOARD_FLASH_BYTES];
    uint32_t end;         /* one past the highest byte, even beyond `bytes` */
    uint32_t count;       /* of the bytes below `end` that were given */
    uint32_t other_space; /* how many bytes were for another memory */
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    uint32_t eeprom_end;
    uint8_t low_fuse; /* 0xff if it was not given */
    bool linked;      /* the file itself says that it is a program */
} Sink;

void sink_clear(Sink *sink);
/* Fails if an address was already given another value. */
bool sink_put(Sink *sink, uint64_t address, const uint8_t *bytes, size_t size);

#endif
