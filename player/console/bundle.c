#include "player/console/bundle.h"

#include <string.h>

const Image *bundle_image(const GameEntry *game)
{
    if (game->image)
        return game->image;
    const BundledImage *entry = BUNDLED_IMAGES;
    while (entry->id && strcmp(entry->id, game->id) != 0)
        entry++;
    return entry->image;
}

const Image *bundle_require_image(const GameEntry *game, Error *error)
{
    const Image *image = bundle_image(game);
    if (!image && BUNDLED_IMAGES->id) {
        error_set(error, "%s: it has no firmware, since it was too large for the chip when built",
                  game->id);
    } else if (!image) {
        error_set(error,
                  "%s: this build has no firmware; install avr-gcc and configure with "
                  "-DTINYJOYPAD_FIRMWARE=ON",
                  game->id);
    }
    return image;
}
