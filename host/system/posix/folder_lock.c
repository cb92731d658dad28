#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "host/files/folder.h"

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
