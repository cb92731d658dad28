/* What an image of our firmware says about itself; see hw/board.h. */
#ifndef EMULATOR_IMAGE_STAMP_H
#define EMULATOR_IMAGE_STAMP_H

#include "emulator/image/image.h"

/* All zeros for anybody else's firmware. */
typedef struct Stamp {
    uint16_t tag;
    uint8_t clock_mhz;
} Stamp;

Stamp stamp_read(const Image *image);

#endif
