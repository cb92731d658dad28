#include "host/sdk/rebuilder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/flash/process.h"
#include "host/image/image_file.h"
#include "host/sdk/build_log.h"
#include "host/sdk/sdk.h"

enum { TICKS_BETWEEN_LOOKS = 4 };

struct Rebuilder {
    GameFolder folder;
    const Sdk *sdk;
    uint64_t built, seen; /* the folder's stamps */
    uint32_t ticks;
    Process process;
};

Rebuilder *rebuilder_open(const char *path, Error *error)
{
    Rebuilder *rebuilder = memory_zeroed(sizeof *rebuilder);
    rebuilder->sdk = sdk_find(error);
    if (rebuilder->sdk && game_folder_open(&rebuilder->folder, path, error))
        return rebuilder;
    free(rebuilder);
    return NULL;
}

void rebuilder_close(Rebuilder *rebuilder)
{
    if (!rebuilder)
        return;
    process_stop(&rebuilder->process);
    game_folder_close(&rebuilder->folder);
    free(rebuilder);
}

static RebuildNews finish(Rebuilder *rebuilder, Image *image, Error *error)
{
    Process *process = &rebuilder->process;
    fputs(process->output, stderr);
    if (process->succeeded)
        return image_load(image, rebuilder->folder.hex, error) ? REBUILD_DONE : REBUILD_FAILED;
    Buffer text = {0};
    build_log_shorten(process->output, rebuilder->folder.path, &text);
    error_set(error, "%s", text.size ? text.bytes : "The build was stopped.");
    buffer_free(&text);
    return REBUILD_FAILED;
}

static RebuildNews start(Rebuilder *rebuilder, Error *error)
{
    rebuilder->built = game_folder_stamp(&rebuilder->folder);
    char *const words[] = {rebuilder->sdk->program, "build", rebuilder->folder.path, NULL};
    const int failure = process_start(&rebuilder->process, words);
    if (failure)
        error_set(error, "cannot run %s: %s", words[0], strerror(failure));
    return failure ? REBUILD_FAILED : REBUILD_STARTED;
}

const GameFolder *rebuilder_folder(const Rebuilder *rebuilder)
{
    return &rebuilder->folder;
}

bool rebuilder_build_now(Rebuilder *rebuilder, Image *image, Error *error)
{
    if (start(rebuilder, error) == REBUILD_FAILED)
        return false;
    while (rebuilder->process.pid)
        process_poll(&rebuilder->process, -1);
    return finish(rebuilder, image, error) == REBUILD_DONE;
}

/* An editor may take a moment to write a file, so a change must be seen twice. */
static RebuildNews look(Rebuilder *rebuilder, Error *error)
{
    const uint64_t before = rebuilder->seen;
    rebuilder->seen = game_folder_stamp(&rebuilder->folder);
    const bool changed = rebuilder->seen == before && rebuilder->seen != rebuilder->built;
    return changed ? start(rebuilder, error) : REBUILD_NO_NEWS;
}

RebuildNews rebuilder_poll(Rebuilder *rebuilder, Image *image, Error *error)
{
    if (!rebuilder->process.pid)
        return rebuilder->ticks++ % TICKS_BETWEEN_LOOKS ? REBUILD_NO_NEWS : look(rebuilder, error);
    process_poll(&rebuilder->process, 0);
    return rebuilder->process.pid ? REBUILD_NO_NEWS : finish(rebuilder, image, error);
}
