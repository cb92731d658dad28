/* The folder of a game that is not built into this program. */
#ifndef HOST_SDK_GAME_FOLDER_H
#define HOST_SDK_GAME_FOLDER_H

#include <stdint.h>

#include "base/error.h"

/* All zeros is none. */
typedef struct GameFolder {
    char *path;     /* in full, with no separator at the end */
    const char *id; /* within `path` */
    char *hex, *elf;
} GameFolder;

/* Whether it is a folder with a game.c. */
bool game_folder_at(const char *path);
bool game_folder_open(GameFolder *folder, const char *path, Error *error);
void game_folder_close(GameFolder *folder);
bool game_folder_check_id(const char *id, Error *error);
/* Whether CMake can build there. */
bool game_folder_check_path(const char *path, Error *error);
/* Changes whenever a source or an asset does, and is never 0. */
uint64_t game_folder_stamp(const GameFolder *folder);

#endif
