#include "host/files/folder_store.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/files/file.h"
#include "host/files/folder.h"

static char *path_of(const Store *self, const char *name)
{
    return memory_format("%s%s", self->place, name);
}

/* Opening a pipe would wait for its other end. */
static bool is_ordinary_if_there(const char *path, Error *error)
{
    struct stat status;
    return stat(path, &status) != 0 || S_ISREG(status.st_mode) ||
           FAIL(error, "%s: not an ordinary file", path);
}

static StoreResult read_file(const Store *self, const char *name, size_t limit, Buffer *contents,
                             Error *error)
{
    char *path = path_of(self, name), *bytes = NULL;
    const bool there = folder_has(path);
    size_t size = 0;
    if (there && is_ordinary_if_there(path, error))
        bytes = file_read(path, limit, &size, error);
    const StoreResult result = bytes ? STORE_FOUND : there ? STORE_UNREADABLE : STORE_MISSING;
    if (bytes)
        buffer_add(contents, bytes, size);
    free(bytes);
    free(path);
    return result;
}

/* Returns the path of the folder that holds `name`, for the caller to free; or NULL. */
static char *make_folders(const Store *self, const char *name, Error *error)
{
    char *folder = path_of(self, "");
    for (const char *slash; folder && (slash = strchr(name, '/')); name = slash + 1) {
        char *outer = folder, *inner = memory_format("%.*s", (int)(slash - name), name);
        folder = folder_within(outer, inner, error);
        free(inner);
        free(outer);
    }
    return folder;
}

static bool write_file(const Store *self, const char *name, const void *bytes, size_t size,
                       Error *error)
{
    char *path = path_of(self, name), *folder = make_folders(self, name, error);
    const bool is_new = !folder_has(path);
    const bool written = folder && is_ordinary_if_there(path, error) &&
                         file_replace_durably(path, bytes, size, error) &&
                         (!is_new || folder_sync(folder, error));
    free(folder);
    free(path);
    return written;
}

static bool rename_file(const Store *self, const char *from, const char *to)
{
    Error unused;
    char *old_path = path_of(self, from), *new_path = path_of(self, to);
    free(make_folders(self, to, &unused));
    const bool renamed = rename(old_path, new_path) == 0;
    free(old_path);
    free(new_path);
    return renamed;
}

static void list_files(const Store *self, const char *folder, Buffer *names)
{
    char *path = path_of(self, folder);
    DIR *listing = opendir(path);
    free(path);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (entry->d_name[0] != '.' && !path_has_extension(entry->d_name, OUTPUT_UNFINISHED))
            buffer_format(names, "%s%s%c", folder, entry->d_name, '\0');
    }
    closedir(listing);
}

static int32_t hold(const Store *self)
{
    return folder_lock(self->place, true);
}

static void release(const Store *self, int32_t lock)
{
    (void)self;
    folder_unlock(lock);
}

Store folder_store(const char *folder)
{
    return (Store){read_file, write_file, rename_file, list_files, hold, release, folder, NULL};
}
