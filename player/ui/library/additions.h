/* Files, zips and folders that the player has asked to add. They are searched a little at a time,
 * and then join the library as one change, however many there are. */
#ifndef PLAYER_UI_LIBRARY_ADDITIONS_H
#define PLAYER_UI_LIBRARY_ADDITIONS_H

#include "player/ui/library/disk.h"

enum { ADDITION_MOST_NAMES = 1000000 };

/* All zeros is none. Each buffer holds strings. */
typedef struct Additions {
    Buffer asked;
    size_t searched; /* bytes of `asked` */
    Search *search;
    Buffer images;
    Buffer folders; /* those to remember, zips among them */
    Buffer failures;
} Additions;

void additions_ask(Additions *additions, const char *path);
/* Searches a little further. True once all that was asked has been searched. */
bool additions_search(Additions *additions, const Disk *disk);
void additions_free(Additions *additions, const Disk *disk);

#endif
