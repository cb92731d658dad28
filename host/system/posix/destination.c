#include "host/system/destination.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"

enum { MOST_LINKS = 40 };

const char DESTINATION_FORBIDS[] = "";

/* /dev/fd/N, by any name. */
int destination_descriptor(const char *path)
{
    struct stat here, descriptors;
    int64_t number = 0;
    char *folder = path_beside(path, ".");
    const bool named = text_number(path_name(path), 0, INT_MAX, &number) &&
                       stat(folder, &here) == 0 && stat("/dev/fd", &descriptors) == 0 &&
                       here.st_dev == descriptors.st_dev && here.st_ino == descriptors.st_ino;
    free(folder);
    const int flags = named ? fcntl((int)number, F_GETFL) : -1;
    return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY ? (int)number : -1;
}

char *destination_of(const char *path)
{
    char *end = memory_format("%s", path), text[PATH_MAX];
    for (int32_t left = MOST_LINKS; left > 0 && destination_descriptor(end) < 0; left--) {
        const ssize_t length = readlink(end, text, sizeof text - 1);
        if (length < 0)
            break;
        text[length] = '\0';
        char *next = path_beside(text[0] == '/' ? "" : end, text);
        free(end);
        end = next;
    }
    return end;
}

bool destination_names_clash(const char *one, const char *other)
{
    return strcmp(one, other) == 0;
}

void destination_inherit(FILE *stream, const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0)
        fchmod(fileno(stream), status.st_mode & 0777);
}

int64_t destination_position(FILE *stream)
{
    return fcntl(fileno(stream), F_GETFL) & O_APPEND ? -1 : ftello(stream);
}

bool destination_overwrite(FILE *stream, const void *bytes, size_t size, int64_t position)
{
    return pwrite(fileno(stream), bytes, size, position) == (ssize_t)size;
}

/* EINVAL is from a device, or a file system, that has nothing to wait for. */
bool destination_sync(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL;
}

bool destination_sync_folder(const char *folder)
{
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY);
    if (descriptor < 0)
        return false;
    const bool synced = destination_sync(descriptor);
    const int cause = errno;
    close(descriptor);
    errno = cause;
    return synced;
}
