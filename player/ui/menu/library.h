/* What the menu lists: our games and the images that the player has added, in order of title.
 * Adding reads only names; a file is opened when it is selected. */
#ifndef PLAYER_UI_MENU_LIBRARY_H
#define PLAYER_UI_MENU_LIBRARY_H

#include "player/console/target.h"

enum { LIBRARY_MOST_ENTRIES = 100000 };

typedef bool (*ImageLoader)(Image *image, const char *path, Error *error);

typedef struct Entry {
    const GameEntry *game; /* NULL for a file */
    char *title;
    char *path;
    char *folded; /* the title, and a game's other names, as a search compares them */
    uint32_t best;
    uint32_t batch; /* the last library_add that found it */
    bool bad;       /* it failed to load when last tried */
} Entry;

typedef struct Library {
    ImageLoader load_image;
    Entry *entries;
    size_t count, capacity;
    uint32_t batch;
} Library;

/* Starts with the built-in games. */
void library_open(Library *library, ImageLoader load_image);
/* Adds one or more files, and counts them in `*found`. A failure adds nothing. Entries move. */
bool library_add(Library *library, const Buffer *paths, size_t *found, Error *error);
void library_read_scores(Library *library, const Store *store);
void library_free(Library *library);

bool library_load(const Library *library, Entry *entry, Target *target, Error *error);
/* Only letters and digits, in lower case. For the caller to free. */
char *library_fold(const char *text);
/* The same of each thing that a game can be found by, its title first. */
char *library_fold_game(const GameEntry *game);
/* A file's name without its extensions, for the caller to free. */
char *library_title_of(const char *path);

#endif
