/* Builds a game's folder in the background, each time that one of its files is saved. */
#ifndef HOST_SDK_REBUILDER_H
#define HOST_SDK_REBUILDER_H

#include "emulator/image/image.h"
#include "host/sdk/game_folder.h"

typedef struct Rebuilder Rebuilder;
typedef enum RebuildNews {
    REBUILD_NO_NEWS,
    REBUILD_STARTED,
    REBUILD_DONE,
    REBUILD_FAILED
} RebuildNews;

/* NULL on failure. */
Rebuilder *rebuilder_open(const char *path, Error *error);
void rebuilder_close(Rebuilder *rebuilder);
const GameFolder *rebuilder_folder(const Rebuilder *rebuilder);
/* The first build, which it waits for. */
bool rebuilder_build_now(Rebuilder *rebuilder, Image *image, Error *error);
/* Call it on every tick; it never waits. DONE comes with the image, and FAILED with the error. */
RebuildNews rebuilder_poll(Rebuilder *rebuilder, Image *image, Error *error);

#endif
