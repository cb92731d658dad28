#include "host/image/local_disk.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/files/file.h"
#include "host/image/about_file.h"
#include "host/image/image_file.h"
#include "host/image/image_search.h"
#include "host/system/places.h"

enum { MOST_LISTED_NAMES = 100000 };

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* Opening a pipe that has taken a file's place would wait for its other end. */
static bool has(const char *path)
{
    struct stat status;
    char *holder = path_holder(path);
    const bool there =
        stat(holder, &status) == 0 && (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode));
    free(holder);
    return there;
}

static bool load(const Disk *self, const char *path, Image *image, About *about, Error *error)
{
    ImageSource source = {0};
    size_t size = 0;
    const bool found = (has(path) || FAIL(error, "%s: not there", path)) &&
                       image_source_find(&source, self->context, path, error);
    char *bytes = found ? image_source_read(&source, &size, error) : NULL;
    const bool loaded = bytes && image_decode(image, source.path, bytes, size, error);
    if (loaded)
        about_source(about, &source, image);
    free(bytes);
    free(source.path);
    return loaded;
}

static bool list(const char *folder, Buffer *names, Error *error)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return FAIL(error, "Cannot read this folder: %s", strerror(errno));
    size_t count = 0;
    for (const struct dirent *item; count++ <= MOST_LISTED_NAMES && (item = readdir(listing));) {
        const char *name = item->d_name;
        char *path = memory_format("%s%s", folder, name);
        const bool inner = name[0] != '.' && is_folder(path);
        if (inner || (name[0] != '.' && (image_is_named(name) || path_has_extension(name, ".zip"))))
            buffer_format(names, "%s%s%c", name, inner ? "/" : "", '\0');
        free(path);
    }
    closedir(listing);
    return count <= MOST_LISTED_NAMES + 1 ||
           FAIL(error, "This folder has more than %d files, too many to list", MOST_LISTED_NAMES);
}

static void list_places(Buffer *places)
{
    Buffer all = {0};
    places_at_home(&all);
    char *current = realpath(".", NULL);
    bool listed = !current;
    for (const char *text = NULL; !listed && (text = buffer_next_string(&all, text));)
        listed = strcmp(text, current) == 0;
    if (!listed)
        buffer_format(&all, "Current folder%c%s%c", '\0', current, '\0');
    free(current);
    places_on_drives(&all);
    for (const char *name, *path = NULL; (name = buffer_next_string(&all, path));) {
        path = buffer_next_string(&all, name);
        if (is_folder(path))
            buffer_format(places, "%s%c%s%c", name, '\0', path, '\0');
    }
    buffer_free(&all);
}

Disk local_disk_open(void)
{
    return (Disk){load, has,         image_search_start,        image_search_on, image_search_end,
                  list, list_places, memory_zeroed(sizeof(Zip))};
}

void local_disk_close(Disk *disk)
{
    zip_free(disk->context);
    free(disk->context);
}
