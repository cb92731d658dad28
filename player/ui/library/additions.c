#include "player/ui/library/additions.h"

#include <string.h>

#include "base/path.h"

void additions_ask(Additions *additions, const char *path)
{
    buffer_add_string(&additions->asked, path);
}

/* A folder is remembered for what may be put in it later, and a zip of several images so that they
 * can be removed together. */
static void take_found(Additions *additions, const Buffer *found)
{
    const char *whole = found->bytes, *first = buffer_next_string(found, whole);
    const bool zip_of_one = path_has_extension(whole, ".zip") && !buffer_next_string(found, first);
    buffer_add(&additions->images, first, found->size - (size_t)(first - whole));
    if (path_within(first, whole) && !zip_of_one)
        buffer_add_string(&additions->folders, whole);
}

bool additions_search(Additions *additions, const Disk *disk)
{
    if (additions->searched == additions->asked.size)
        return true;
    const char *path = additions->asked.bytes + additions->searched;
    if (!additions->search)
        additions->search = disk->start_search(path, ADDITION_MOST_NAMES);
    if (!disk->search_on(additions->search))
        return false;
    Error error;
    Buffer found = {0};
    if (disk->end_search(additions->search, &found, &error))
        take_found(additions, &found);
    else
        buffer_add_string(&additions->failures, error.text);
    buffer_free(&found);
    additions->search = NULL;
    additions->searched += strlen(path) + 1;
    return additions->searched == additions->asked.size;
}

void additions_free(Additions *additions, const Disk *disk)
{
    disk_abandon_search(disk, additions->search);
    buffer_free(&additions->asked);
    buffer_free(&additions->images);
    buffer_free(&additions->folders);
    buffer_free(&additions->failures);
    *additions = (Additions){0};
}
