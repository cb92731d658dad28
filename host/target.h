/* What a command line's GAME|FILE names. */
#ifndef HOST_TARGET_H
#define HOST_TARGET_H

#include "host/inspect/symbols.h"
#include "player/console/console.h"

typedef struct Target {
    const GameEntry *game; /* NULL for a file */
    Image image;           /* only of a file */
} Target;

/* A game's name wins over a file of the same name, which `./NAME` reaches. */
bool target_find(Target *target, const char *name, Error *error);
/* NULL for a game in a build without firmware. */
const Image *target_image(const Target *target, Error *error);
/* Of a target that has an image. `path` is where a file was read from. */
Symbols *target_symbols(const Target *target, const char *path);
/* A game runs natively unless `emulated`. Returns NULL on failure. */
Console *target_open(const Target *target, bool emulated, const ConsoleOptions *options,
                     Error *error);

#endif
