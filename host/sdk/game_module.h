/* A game from a folder, made as good as one of the catalogue's. */
#ifndef HOST_SDK_GAME_MODULE_H
#define HOST_SDK_GAME_MODULE_H

#include "player/console/catalogue.h"

/* Builds it, and loads it for as long as the program runs. NULL on failure. */
const GameEntry *game_module_load(const char *path, Error *error);

#endif
