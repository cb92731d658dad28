/* A walk through the player's folders, to choose something to add. */
#ifndef PLAYER_UI_LIBRARY_BROWSER_H
#define PLAYER_UI_LIBRARY_BROWSER_H

#include "player/ui/library/disk.h"

/* All zeros is at the list of places, and not yet listed. */
typedef struct Browser {
    Buffer folder;     /* ends in a slash; empty at the list of places */
    size_t place_size; /* of the start of `folder` that is a place */
    Buffer names;
    const char **items; /* folders first; each place's name has its path after it */
    size_t count;
    Error trouble; /* empty unless the folder cannot be read */
} Browser;

/* Lists where it is, as that now is. */
void browser_list(Browser *browser, const Disk *disk);
bool browser_at_places(const Browser *browser);
bool browser_is_folder(const Browser *browser, size_t item);
/* For the caller to free. */
char *browser_path(const Browser *browser, size_t item);
void browser_enter(Browser *browser, const Disk *disk, size_t item);
/* Goes to the folder above, or from a place to the list of them. Returns the item that it left. */
size_t browser_leave(Browser *browser, const Disk *disk);
void browser_free(Browser *browser);

#endif
