#include "host/image/image_search.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/path.h"

typedef struct Search {
    Buffer *found;
    size_t images, names;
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
    return search->names <= SEARCH_MOST_NAMES && search->images <= SEARCH_MOST_IMAGES;
}

static void search_folder(Search *search, const char *path, const Trail *trail)
{
    DIR *folder = revisits(trail) ? NULL : opendir(path);
    if (!folder)
        return;
    for (const struct dirent *item; within_limits(search) && (item = readdir(folder));) {
        char *inner = memory_format("%s/%s", path, item->d_name);
        Trail next = {.outer = trail};
        if (item->d_name[0] != '.' && stat(inner, &next.status) == 0) {
            if (S_ISDIR(next.status.st_mode))
                search_folder(search, inner, &next);
            else if (S_ISREG(next.status.st_mode) &&
                     (path_has_extension(inner, ".hex") || path_has_extension(inner, ".elf")))
                add(search, inner);
        }
        free(inner);
        search->names++;
    }
    closedir(folder);
}

bool image_search(const char *path, Buffer *found, Error *error)
{
    Trail top = {0};
    if (stat(path, &top.status) != 0)
        return FAIL(error, "%s: cannot read: %s", path, strerror(errno));
    char *whole = realpath(path, NULL);
    if (!whole || !(S_ISDIR(top.status.st_mode) || S_ISREG(top.status.st_mode))) {
        free(whole);
        return FAIL(error, "%s: the menu takes only ordinary files and folders", path);
    }
    Search search = {.found = found};
    if (S_ISDIR(top.status.st_mode))
        search_folder(&search, whole, &top);
    else
        add(&search, whole);
    free(whole);
    if (!within_limits(&search)) {
        return FAIL(error, "%s: more than %d images or %d files; choose a smaller folder", path,
                    SEARCH_MOST_IMAGES, SEARCH_MOST_NAMES);
    }
    return search.images ||
           FAIL(error, "%s: no readable .hex or .elf file in this folder or under it", path);
}
