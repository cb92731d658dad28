/* The images of the catalogue's games, apart from it so that a port can do without them. */
#ifndef PLAYER_CONSOLE_BUNDLE_H
#define PLAYER_CONSOLE_BUNDLE_H

#include "emulator/image/image.h"
#include "player/console/catalogue.h"

typedef struct BundledImage {
    const char *id; /* NULL after the last */
    const Image *image;
} BundledImage;

extern const BundledImage BUNDLED_IMAGES[];

/* NULL if this build has none for the game. */
const Image *bundle_image(const GameEntry *game);
/* The same, and the error says why. */
const Image *bundle_require_image(const GameEntry *game, Error *error);

#endif
