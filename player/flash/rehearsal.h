/* Tries firmware that cannot be patched on an emulated board, to see what its display will show. */
#ifndef PLAYER_FLASH_REHEARSAL_H
#define PLAYER_FLASH_REHEARSAL_H

#include "emulator/config.h"
#include "emulator/image/image.h"

enum { REHEARSAL_SECONDS = 5 };

typedef enum Picture {
    PICTURE_RIGHT,
    PICTURE_SHIFTED, /* two columns to the left */
    PICTURE_WRONG,
    PICTURE_DARK,
} Picture;

/* Judges it against the picture on `meant`, the panel that it seems to be written for. */
Picture rehearse(const Image *image, MachineConfig config, PanelKind meant);

#endif
