/* A program for the ATtiny85, read from Intel HEX or ELF. */
#ifndef EMULATOR_IMAGE_IMAGE_H
#define EMULATOR_IMAGE_IMAGE_H

#include <stddef.h>
#include <stdint.h>

#include "emulator/support/error.h"
#include "hw/board.h"

typedef struct Image {
    uint8_t flash[BOARD_FLASH_BYTES]; /* 0xff where the file says nothing */
    uint32_t size;                    /* one past the highest byte given */
} Image;

bool image_load(Image *image, const char *path, Error *error);

#endif
