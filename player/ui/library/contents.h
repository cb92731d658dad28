/* All that the library remembers, and its form as the text of library.txt. */
#ifndef PLAYER_UI_LIBRARY_CONTENTS_H
#define PLAYER_UI_LIBRARY_CONTENTS_H

#include "player/ui/library/entry.h"

enum { CONTENTS_VERSION = 1, CONTENTS_MOST_FILES = 100000 };

typedef struct Contents {
    Entry *entries; /* every built-in game and the files, by entry_compare */
    size_t count, capacity;
    Buffer folders; /* strings: the folders and zips that were added whole */
    Buffer unknown; /* lines of a later release's, and of games that this build lacks */
    int64_t version;
} Contents;

/* Only the built-in games. */
void contents_start(Contents *contents);
void contents_free(Contents *contents);
/* NULL if there is none. */
Entry *contents_find(const Contents *contents, const char *key);
/* The files in a folder or a zip, but for those that were removed. */
size_t contents_count_within(const Contents *contents, const char *folder);
/* Call contents_settle after the last. */
Entry *contents_append(Contents *contents, Entry entry);
/* Puts the entries in order, keeping one of each. */
void contents_settle(Contents *contents);
/* Frees every entry for which `goes` is true. */
void contents_drop(Contents *contents, bool (*goes)(const Entry *entry, const void *context),
                   const void *context);

/* Adds to contents that have just been started. `text` has a NUL after it, and is overwritten. */
bool contents_parse(Contents *contents, const char *name, char *text, size_t size, Error *error);
void contents_write(const Contents *contents, Buffer *text);

#endif
