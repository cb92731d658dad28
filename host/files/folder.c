#include "host/files/folder.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "host/system/destination.h"

char *folder_within(const char *folder, const char *name, Error *error)
{
    char *path = memory_format("%s%s/", folder, name);
    if (mkdir(path, 0777) == 0 || errno == EEXIST)
        return path;
    error_set(error, "%s: cannot create: %s", path, strerror(errno));
    free(path);
    return NULL;
}

bool folder_has(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 || errno != ENOENT;
}

char *folder_unused_path(const char *stem, const char *suffix)
{
    struct stat status;
    char *path = memory_format("%s.%s", stem, suffix);
    for (uint32_t number = 2; lstat(path, &status) == 0; number++) {
        free(path);
        path = memory_format("%s-%u.%s", stem, number, suffix);
    }
    return path;
}

bool folder_sync(const char *folder, Error *error)
{
    return destination_sync_folder(folder) ||
           FAIL(error, "%s: cannot write: %s", folder, strerror(errno));
}

void folder_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}
