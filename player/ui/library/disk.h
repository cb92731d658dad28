/* The player's own files, as a port shows them to the library. */
#ifndef PLAYER_UI_LIBRARY_DISK_H
#define PLAYER_UI_LIBRARY_DISK_H

#include "player/console/about.h"

/* Every path that comes back is whole, and leads into a zip as into a folder. */
typedef struct Disk Disk;
struct Disk {
    bool (*load)(const Disk *self, const char *path, Image *image, About *about, Error *error);
    bool (*has)(const char *path);
    /* Adds strings: the path itself, and then each image that it is or holds, by names alone.
     * Finding none is a failure, and so is looking at more than `most_names` files. */
    bool (*search)(const char *path, size_t most_names, Buffer *found, Error *error);
    /* Adds the name of each image, zip and folder in `folder`; a folder's ends in a slash. */
    bool (*list)(const char *folder, Buffer *names, Error *error);
    /* Adds a name and a path for each folder where browsing may start. */
    void (*places)(Buffer *places);
    void *context;
};

#endif
