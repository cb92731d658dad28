#include "emulator/image/stamp.h"

#include <string.h>

Stamp stamp_read(const Image *image)
{
    const uint8_t *tag = image->flash + BOARD_STAMP_TAG_ADDRESS;
    if (memcmp(image->flash + BOARD_STAMP_ADDRESS, BOARD_STAMP_TEXT, strlen(BOARD_STAMP_TEXT)) != 0)
        return (Stamp){0};
    return (Stamp){(uint16_t)(tag[1] << 8 | tag[0]), image->flash[BOARD_STAMP_MHZ_ADDRESS]};
}
