/* A program for the ATtiny85, read from Intel HEX or ELF. */
#ifndef EMULATOR_IMAGE_IMAGE_H
#define EMULATOR_IMAGE_IMAGE_H

#include <stddef.h>
#include <stdint.h>

#include "emulator/support/error.h"
#include "hw/board.h"

enum { IMAGE_MAX_FILE_BYTES = 16 << 20 };

typedef struct Image {
    uint8_t flash[BOARD_FLASH_BYTES]; /* 0xff where the file says nothing */
    uint32_t size;                    /* one past the highest byte given */
} Image;

/* The contents decide the format, not the name. Refuses a program for another chip. */
bool image_load(Image *image, const char *path, Error *error);
/* `bytes` has a NUL after its `size` bytes, and is overwritten. `name` is for messages. */
bool image_parse(Image *image, const char *name, char *bytes, size_t size, Error *error);
bool image_save_hex(const Image *image, const char *path, Error *error);
/* Whether flash or EEPROM bytes are all as erased. */
bool bytes_are_blank(const uint8_t *bytes, size_t size);

#endif
