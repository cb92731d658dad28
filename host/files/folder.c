#include "host/files/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "host/files/file.h"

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
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY);
    const bool synced = (descriptor >= 0 && file_sync(descriptor)) ||
                        FAIL(error, "%s: cannot write: %s", folder, strerror(errno));
    if (descriptor >= 0)
        close(descriptor);
    return synced;
}

/* Programs that are started meanwhile inherit it, so an avrdude that outlives us still holds it. */
int folder_lock(const char *folder, bool wait)
{
    const int lock = open(folder, O_RDONLY | O_DIRECTORY);
    if (lock < 0 || flock(lock, wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0)
        return lock;
    const int cause = errno;
    close(lock);
    errno = cause;
    return -1;
}

void folder_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}
