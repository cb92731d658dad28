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

enum { MOST_LISTED_NAMES = 100000, MOST_DRIVES = 20 };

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

static void add_place(Buffer *places, const char *name, const char *folder, const char *inner)
{
    char *path = memory_format("%s%s", folder, inner);
    if (is_folder(path))
        buffer_format(places, "%s%c%s%c", name, '\0', path, '\0');
    free(path);
}

static void add_drives(Buffer *places, const char *mounts, const char *user)
{
    Error unused;
    Buffer names = {0};
    char *folder = memory_format("%s/%s/", mounts, user);
    list(folder, &names, &unused);
    const char *name = NULL;
    for (size_t i = 0; i < MOST_DRIVES && (name = buffer_next_string(&names, name)); i++)
        add_place(places, name, folder, name);
    buffer_free(&names);
    free(folder);
}

static void list_places(Buffer *places)
{
    static const char *const AT_HOME[] = {"/Downloads", "/Desktop", "/Documents"};
    const char *home = getenv("HOME"), *user = getenv("USER");
    for (size_t i = 0; home && i < COUNT_OF(AT_HOME); i++)
        add_place(places, AT_HOME[i] + 1, home, AT_HOME[i]);
    if (home)
        add_place(places, "Home", home, "");
    char *current = realpath(".", NULL);
    if (current && (!home || strcmp(current, home) != 0))
        add_place(places, "Current folder", current, "");
    free(current);
    if (user) {
        add_drives(places, "/media", user);
        add_drives(places, "/run/media", user);
    }
    add_place(places, "Computer", "/", "");
}

Disk local_disk_open(void)
{
    return (Disk){load, has, image_search, list, list_places, memory_zeroed(sizeof(Zip))};
}

void local_disk_close(Disk *disk)
{
    zip_free(disk->context);
    free(disk->context);
}
