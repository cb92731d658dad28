#include "host/system/destination.h"

#include <string.h>
#include <windows.h>

#include "base/memory.h"

const char DESTINATION_FORBIDS[] = "<>:\"|?*";

char *destination_of(const char *path)
{
    struct stat status;
    char *end = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? realpath(path, NULL) : NULL;
    return end ? end : memory_format("%s", path);
}

/* Windows has no name for it, so the manual's will do. */
int destination_descriptor(const char *path)
{
    return strcmp(path, "/dev/stdout") == 0 ? STDOUT_FILENO : -1;
}

bool destination_names_clash(const char *one, const char *other)
{
    wchar_t first[MAX_PATH], second[MAX_PATH];
    return MultiByteToWideChar(CP_UTF8, 0, one, -1, first, MAX_PATH) &&
           MultiByteToWideChar(CP_UTF8, 0, other, -1, second, MAX_PATH) &&
           CompareStringOrdinal(first, -1, second, -1, TRUE) == CSTR_EQUAL;
}

/* Here they come from the folder. */
void destination_inherit(FILE *stream, const char *path)
{
    (void)stream, (void)path;
}

static bool is_on_disk(int descriptor)
{
    return GetFileType((HANDLE)_get_osfhandle(descriptor)) == FILE_TYPE_DISK;
}

/* Seeking in a pipe seems to succeed. */
int64_t destination_position(FILE *stream)
{
    return is_on_disk(fileno(stream)) ? _telli64(fileno(stream)) : -1;
}

bool destination_overwrite(FILE *stream, const void *bytes, size_t size, int64_t position)
{
    const int descriptor = fileno(stream);
    const int64_t end = _telli64(descriptor);
    return _lseeki64(descriptor, position, SEEK_SET) == position &&
           write(descriptor, bytes, (unsigned)size) == (int)size &&
           _lseeki64(descriptor, end, SEEK_SET) == end;
}

bool destination_sync(int descriptor)
{
    return !is_on_disk(descriptor) || _commit(descriptor) == 0;
}

/* rename has waited for it. */
bool destination_sync_folder(const char *folder)
{
    (void)folder;
    return true;
}
