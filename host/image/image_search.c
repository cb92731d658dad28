#include "host/image/image_search.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/files/file.h"
#include "host/image/image_file.h"
#include "host/image/image_source.h"

enum { MOST_IMAGES = 100000, NAMES_AT_A_TIME = 16 };

/* A folder that is being listed, and those that it lies in. */
typedef struct Trail {
    struct Trail *outer;
    char *path;
    struct stat status;
    DIR *listing;
} Trail;

struct Search {
    char *path;
    Trail *trail;
    Buffer found;
    size_t images, names, most_names;
    bool failed;
    Error error;
};

/* A link back to a folder on the trail is not followed. */
static void enter(Search *search, const char *path, const struct stat *status)
{
    for (const Trail *outer = search->trail; outer; outer = outer->outer) {
        if (outer->status.st_dev == status->st_dev && outer->status.st_ino == status->st_ino)
            return;
    }
    DIR *listing = opendir(path);
    if (!listing)
        return;
    Trail *trail = memory_zeroed(sizeof *trail);
    *trail = (Trail){search->trail, memory_format("%s", path), *status, listing};
    search->trail = trail;
}

static void leave(Search *search)
{
    Trail *trail = search->trail;
    search->trail = trail->outer;
    closedir(trail->listing);
    free(trail->path);
    free(trail);
}

static void add(Search *search, const char *path)
{
    buffer_add_string(&search->found, path);
    search->images++;
}

static bool within_limits(const Search *search)
{
    return search->names <= search->most_names && search->images <= MOST_IMAGES;
}

static bool search_zip(Search *search, const char *path, Error *error)
{
    Zip zip = {0};
    const bool listed = image_source_list(&zip, path, error);
    for (size_t i = 0; i < zip.count; i++) {
        char *inner = memory_format("%s/%s", path, zip.members[i].name);
        if (zip.members[i].is_image && !image_repeats_elf(&zip, inner))
            add(search, inner);
        free(inner);
    }
    zip_free(&zip);
    return listed;
}

/* A zip that is damaged, or holds no image, is passed over like any other file. */
static void search_file(Search *search, const char *path)
{
    Error unused;
    if (image_is_named(path) && !image_repeats_elf(NULL, path))
        add(search, path);
    else if (path_has_extension(path, ".zip"))
        search_zip(search, path, &unused);
}

static void search_next_name(Search *search)
{
    const char *folder = search->trail->path;
    const struct dirent *item = readdir(search->trail->listing);
    if (!item) {
        leave(search);
        return;
    }
    struct stat status;
    char *path = memory_format("%s%s%s", folder, *path_name(folder) ? "/" : "", item->d_name);
    if (item->d_name[0] != '.' && stat(path, &status) == 0) {
        if (S_ISDIR(status.st_mode))
            enter(search, path, &status);
        else if (S_ISREG(status.st_mode))
            search_file(search, path);
    }
    free(path);
    search->names++;
}

static bool search_member(Search *search, const char *whole, const char *member, Error *error)
{
    Zip zip = {0};
    ImageSource source;
    char *path = memory_format("%s%s", whole, member);
    const bool found = image_source_find(&source, &zip, path, error);
    if (found) {
        buffer_add_string(&search->found, source.path);
        add(search, source.path);
    }
    free(source.path);
    free(path);
    zip_free(&zip);
    return found;
}

static bool search_whole(Search *search, const char *whole, const char *member,
                         const struct stat *status, Error *error)
{
    const bool zipped = zip_is_at(whole);
    if (*member) {
        return zipped ? search_member(search, whole, member, error)
                      : FAIL(error, "%s%s: cannot read: %s", whole, member, strerror(ENOTDIR));
    }
    buffer_add_string(&search->found, whole);
    if (zipped)
        return search_zip(search, whole, error);
    if (S_ISDIR(status->st_mode))
        enter(search, whole, status);
    else
        add(search, whole);
    return true;
}

Search *image_search_start(const char *path, size_t most_names)
{
    Search *search = memory_zeroed(sizeof *search);
    search->path = memory_format("%s", path);
    search->most_names = most_names;
    Error *error = &search->error;
    struct stat status;
    char *holder = path_holder(path), *whole = realpath(holder, NULL);
    bool started =
        stat(holder, &status) == 0 || FAIL(error, "%s: cannot read: %s", path, strerror(errno));
    if (started && !(whole && (S_ISDIR(status.st_mode) || S_ISREG(status.st_mode))))
        started = FAIL(error, "%s: the menu takes only ordinary files and folders", path);
    search->failed =
        !started || !search_whole(search, whole, path + strlen(holder), &status, error);
    free(whole);
    free(holder);
    return search;
}

bool image_search_on(Search *search)
{
    for (int32_t left = NAMES_AT_A_TIME; left > 0 && search->trail; left--)
        search_next_name(search);
    return !search->trail || !within_limits(search);
}

static bool succeeded(const Search *search, Error *error)
{
    if (search->failed)
        return FAIL(error, "%s", search->error.text);
    if (!within_limits(search)) {
        return FAIL(error, "%s: more than %d images or %zu files; choose a smaller folder",
                    search->path, MOST_IMAGES, search->most_names);
    }
    return search->images ||
           FAIL(error, "%s: no readable .hex or .elf file in this folder or under it",
                search->path);
}

bool image_search_end(Search *search, Buffer *found, Error *error)
{
    const bool searched = succeeded(search, error);
    while (search->trail)
        leave(search);
    *found = search->found;
    free(search->path);
    free(search);
    return searched;
}
