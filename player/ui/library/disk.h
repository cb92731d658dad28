/* The player's own files, as a port shows them to the library. */
#ifndef PLAYER_UI_LIBRARY_DISK_H
#define PLAYER_UI_LIBRARY_DISK_H

#include "player/console/about.h"

typedef struct Search Search;

/* Every path that comes back is whole, and leads into a zip as into a folder. */
typedef struct Disk Disk;
struct Disk {
    bool (*load)(const Disk *self, const char *path, Image *image, About *about, Error *error);
    bool (*has)(const char *path);
    /* A search for images, by names alone. `search_on` looks at a few more files, and is true once
     * there are none. `end_search` frees it, and fills an empty buffer with strings: the path
     * itself, and then each image that it is or holds. Finding none is a failure, and so is looking
     * at more than `most_names` files. */
    Search *(*start_search)(const char *path, size_t most_names);
    bool (*search_on)(Search *search);
    bool (*end_search)(Search *search, Buffer *found, Error *error);
    /* Adds the name of each image, zip and folder in `folder`; a folder's ends in a slash. */
    bool (*list)(const char *folder, Buffer *names, Error *error);
    /* Adds a name and a path for each folder where browsing may start. */
    void (*places)(Buffer *places);
    void *context;
};

/* `search` may be NULL. */
static inline void disk_abandon_search(const Disk *disk, Search *search)
{
    Error unused;
    Buffer found = {0};
    if (search)
        disk->end_search(search, &found, &unused);
    buffer_free(&found);
}

#endif
