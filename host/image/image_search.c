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

typedef struct Search {
    Buffer *found;
    size_t images, names, most_names;
} Search;

/* The folders that a search is inside, so that a link back to one is not followed. */
typedef struct Trail {
    const struct Trail *outer;
    struct stat status;
} Trail;

static bool revisits(const Trail *trail)
{
    for (const Trail *outer = trail->outer; outer; outer = outer->outer) {
        if (outer->status.st_dev == trail->status.st_dev &&
            outer->status.st_ino == trail->status.st_ino)
            return true;
    }
    return false;
}

static void add(Search *search, const char *path)
{
    buffer_add(search->found, path, strlen(path) + 1);
    search->images++;
}

static bool within_limits(const Search *search)
{
    return search->names <= search->most_names && search->images <= SEARCH_MOST_IMAGES;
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

static void search_folder(Search *search, const char *path, const Trail *trail)
{
    DIR *folder = revisits(trail) ? NULL : opendir(path);
    if (!folder)
        return;
    for (const struct dirent *item; within_limits(search) && (item = readdir(folder));) {
        char *inner = memory_format("%s%s%s", path, *path_name(path) ? "/" : "", item->d_name);
        Trail next = {.outer = trail};
        if (item->d_name[0] != '.' && stat(inner, &next.status) == 0) {
            if (S_ISDIR(next.status.st_mode))
                search_folder(search, inner, &next);
            else if (S_ISREG(next.status.st_mode))
                search_file(search, inner);
        }
        free(inner);
        search->names++;
    }
    closedir(folder);
}

static bool search_member(Search *search, const char *whole, const char *member, Error *error)
{
    Zip zip = {0};
    ImageSource source;
    char *path = memory_format("%s%s", whole, member);
    const bool found = image_source_find(&source, &zip, path, error);
    if (found) {
        buffer_add(search->found, source.path, strlen(source.path) + 1);
        add(search, source.path);
    }
    free(source.path);
    free(path);
    zip_free(&zip);
    return found;
}

static bool search_whole(Search *search, const char *whole, const char *member, const Trail *top,
                         Error *error)
{
    const bool zipped = zip_is_at(whole);
    if (*member) {
        return zipped ? search_member(search, whole, member, error)
                      : FAIL(error, "%s%s: cannot read: %s", whole, member, strerror(ENOTDIR));
    }
    buffer_add(search->found, whole, strlen(whole) + 1);
    if (zipped)
        return search_zip(search, whole, error);
    if (S_ISDIR(top->status.st_mode))
        search_folder(search, whole, top);
    else
        add(search, whole);
    return true;
}

bool image_search(const char *path, size_t most_names, Buffer *found, Error *error)
{
    Trail top = {0};
    Search search = {.found = found, .most_names = most_names};
    char *holder = path_holder(path), *whole = realpath(holder, NULL);
    bool searched =
        stat(holder, &top.status) == 0 || FAIL(error, "%s: cannot read: %s", path, strerror(errno));
    if (searched && !(whole && (S_ISDIR(top.status.st_mode) || S_ISREG(top.status.st_mode))))
        searched = FAIL(error, "%s: the menu takes only ordinary files and folders", path);
    searched = searched && search_whole(&search, whole, path + strlen(holder), &top, error);
    free(whole);
    free(holder);
    if (searched && !within_limits(&search)) {
        return FAIL(error, "%s: more than %d images or %zu files; choose a smaller folder", path,
                    SEARCH_MOST_IMAGES, most_names);
    }
    return searched &&
           (search.images ||
            FAIL(error, "%s: no readable .hex or .elf file in this folder or under it", path));
}
