/* The display that an image of our firmware is for. firmware/panel.c says all that to the display
 * from three lists of bytes, so another display needs only other bytes in the same places.
 * docs/architecture.md has them. */
#ifndef EMULATOR_IMAGE_PANEL_LISTS_H
#define EMULATOR_IMAGE_PANEL_LISTS_H

#include "emulator/board/panel.h"
#include "emulator/image/image.h"

typedef struct PanelFit {
    PanelKind kind;
    bool upside_down;
} PanelFit;

/* False for anybody else's firmware. */
bool panel_lists_read(const Image *image, PanelFit *fit);
/* False, and nothing changes, for anybody else's firmware or a kind that ours cannot drive. */
bool panel_lists_patch(Image *image, PanelFit fit);

#endif
