#include "host/files/watch.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "host/files/file.h"

uint64_t watch_stamp(const char *path)
{
    struct stat status;
    char *holder = path_holder(path);
    const bool there = stat(holder, &status) == 0;
    free(holder);
    if (!there || status.st_size == 0)
        return 0;
    const uint64_t nanoseconds =
        (uint64_t)status.st_ctim.tv_sec * 1000000000 + (uint64_t)status.st_ctim.tv_nsec;
    return nanoseconds ^ (uint64_t)status.st_ino << 20 ^ (uint64_t)status.st_size << 44;
}

void watch_start(Watch *watch, const char *path)
{
    watch->taken = watch->seen = watch_stamp(path);
}

bool watch_changed(Watch *watch, const char *path)
{
    const uint64_t stamp = watch_stamp(path);
    const bool changed = stamp && stamp == watch->seen && stamp != watch->taken;
    watch->seen = stamp;
    if (changed)
        watch->taken = stamp;
    return changed;
}
