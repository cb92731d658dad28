/* One game or image of the library. */
#ifndef PLAYER_UI_LIBRARY_ENTRY_H
#define PLAYER_UI_LIBRARY_ENTRY_H

#include "player/console/about.h"

typedef struct Entry {
    const GameEntry *game;              /* NULL for a file */
    char *path;                         /* NULL for a game */
    char *title, *kind, *credit, *help; /* may be empty */
    char image[SAVE_NAME_BYTES];        /* a file's hash, as saves are named; empty until read */
    Buffer unknown;                     /* lines of a later release's */
    char *terms;                        /* see entry_terms */
    uint32_t best;
    uint32_t added, played; /* the higher, the later; 0 for never */
    bool favourite;
    bool removed; /* it stays only so that its folder does not bring it back */
    bool bad;     /* it failed to load when last tried */
    bool missing; /* it was not there when last looked for */
    bool fresh;   /* it was first read a moment ago, so it may be a file that has moved */
} Entry;

Entry entry_of_game(const GameEntry *game);
/* Known by its name alone. */
Entry entry_of_file(const char *path);
void entry_free(Entry *entry);

/* What tells it from every other: a game's id, or a file's whole path. */
const char *entry_key(const Entry *entry);
/* For qsort, by that key. */
int entry_compare(const void *first, const void *second);
/* Replaces one of its texts. True if that changed it. */
bool entry_set(char **field, const char *text);
/* Takes what reading its file has shown. True if anything is new. */
bool entry_describe(Entry *entry, const About *about, const Image *image);
/* What a search looks in. */
const char *entry_terms(Entry *entry);
/* The end of the credit, after its "by" or "from". */
const char *entry_author(const Entry *entry);

#endif
