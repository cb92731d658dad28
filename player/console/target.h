/* What is to be played: a game of the catalogue, or an image. */
#ifndef PLAYER_CONSOLE_TARGET_H
#define PLAYER_CONSOLE_TARGET_H

#include "player/console/console.h"
#include "player/store/owner.h"

typedef struct Target {
    const GameEntry *game; /* NULL for an image */
    Image image;           /* unused for a game */
} Target;

/* NULL for a game in a build without firmware. */
const Image *target_image(const Target *target, Error *error);
Owner target_owner(const Target *target);
/* A game runs natively unless `emulated`. Returns NULL on failure. */
Console *target_open(const Target *target, bool emulated, const ConsoleOptions *options,
                     Error *error);

#endif
