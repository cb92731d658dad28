/* A program for the ATtiny85. */
#ifndef EMULATOR_IMAGE_IMAGE_H
#define EMULATOR_IMAGE_IMAGE_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "emulator/image/sink.h"
#include "hw/board.h"

enum { IMAGE_MAX_FILE_BYTES = 16 << 20 };

typedef struct Image {
    uint8_t flash[BOARD_FLASH_BYTES]; /* 0xff where the file says nothing */
    uint32_t size;                    /* one past the highest byte given */
    /* From an ELF file, or from Intel HEX that kept avr-gcc's addresses for them. */
    uint8_t fused_mhz; /* 1, 8 or 16; 0 if it does not say */
    bool has_eeprom;
    uint8_t eeprom[BOARD_EEPROM_BYTES]; /* what the program expects when it has no save */
} Image;

/* Intel HEX. `bytes` has a NUL after its `size` bytes, and is overwritten. `name` is for messages.
 */
bool image_parse(Image *image, const char *name, char *bytes, size_t size, Error *error);
/* Refuses what is not a program for this chip. */
bool image_from_sink(Image *image, const Sink *sink, const char *name, Error *error);
/* The clock that it asks for, by its fuses or its stamp; 16 if it does not say. */
uint8_t image_clock_mhz(const Image *image);
/* Whether flash or EEPROM bytes are all as erased. */
bool bytes_are_blank(const uint8_t *bytes, size_t size);

#endif
