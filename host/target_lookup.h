/* What a command line's GAME|FILE names, and the names within it. */
#ifndef HOST_TARGET_LOOKUP_H
#define HOST_TARGET_LOOKUP_H

#include "host/inspect/inspector.h"
#include "player/console/target.h"

/* A game's name wins over a file of the same name, which `./NAME` reaches. A game's folder is built
 * first. */
bool target_find(Target *target, const char *name, Error *error);
/* Of a target that has an image. `path` is where a file was read from, or NULL. */
Symbols *target_symbols(const Target *target, const char *path);
/* Puts the inspector on a console that has a chip and runs `target`. */
void target_inspect(const Target *target, const char *path, Console *console, Inspector *inspector);

#endif
