/* The only fuses ever written. An image or a user chooses the clock and nothing else, so no file
 * can end ISP. */
#ifndef PLAYER_FLASH_FUSES_H
#define PLAYER_FLASH_FUSES_H

#include "emulator/image/image.h"
#include "emulator/isp/isp_chip.h"

enum { FUSES_WRITTEN = 3, FUSES_USUAL_MHZ = 16 };

typedef struct FuseSetting {
    Fuse fuse;
    const char *name; /* avrdude's */
    uint8_t value, used_bits;
} FuseSetting;

/* By its stamp or its fuses; 0 if it does not say. */
uint8_t fuses_declared_mhz(const Image *image);
/* `asked_mhz` if they can give that, or else what the image declares, or else 16. */
uint8_t fuses_clock_mhz(const Image *image, uint8_t asked_mhz);
/* `index` is below FUSES_WRITTEN, and gives the order in which to write them. */
FuseSetting fuses_setting(uint8_t clock_mhz, size_t index);
bool fuses_match(FuseSetting setting, uint8_t read);

#endif
