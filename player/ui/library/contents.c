#include "player/ui/library/contents.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"

void contents_start(Contents *contents)
{
    *contents = (Contents){.version = CONTENTS_VERSION};
    for (size_t i = 0; i < CATALOGUE_SIZE; i++)
        contents_append(contents, entry_of_game(&CATALOGUE[i]));
    contents_settle(contents);
}

void contents_free(Contents *contents)
{
    for (size_t i = 0; i < contents->count; i++)
        entry_free(&contents->entries[i]);
    free(contents->entries);
    buffer_free(&contents->folders);
    buffer_free(&contents->unknown);
    *contents = (Contents){0};
}

/* The place of the first entry whose key is not before this. */
static size_t seek(const Contents *contents, const char *key)
{
    size_t low = 0;
    for (size_t high = contents->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (strcmp(entry_key(&contents->entries[middle]), key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Entry *contents_find(const Contents *contents, const char *key)
{
    const size_t at = seek(contents, key);
    const bool found = at < contents->count && strcmp(entry_key(&contents->entries[at]), key) == 0;
    return found ? &contents->entries[at] : NULL;
}

size_t contents_count_within(const Contents *contents, const char *folder)
{
    char *start = memory_format("%s%s", folder, *path_name(folder) ? "/" : "");
    size_t count = 0;
    for (size_t at = seek(contents, start);
         at < contents->count && path_within(entry_key(&contents->entries[at]), folder); at++)
        count += !contents->entries[at].removed;
    free(start);
    return count;
}

Entry *contents_append(Contents *contents, Entry entry)
{
    if (contents->count == contents->capacity) {
        contents->capacity = 2 * contents->capacity + 64;
        contents->entries = memory_resize(contents->entries, contents->capacity * sizeof entry);
    }
    contents->entries[contents->count] = entry;
    return &contents->entries[contents->count++];
}

/* A game comes before a file that claims its id. */
static int games_first(const void *first, const void *second)
{
    const int order = entry_compare(first, second);
    return order ? order : !((const Entry *)first)->game - !((const Entry *)second)->game;
}

void contents_settle(Contents *contents)
{
    Entry *entries = contents->entries;
    size_t kept = 0;
    qsort(entries, contents->count, sizeof(Entry), games_first);
    for (size_t i = 0; i < contents->count; i++) {
        if (kept && entry_compare(&entries[i], &entries[kept - 1]) == 0)
            entry_free(&entries[i]);
        else
            entries[kept++] = entries[i];
    }
    contents->count = kept;
}

void contents_drop(Contents *contents, bool (*goes)(const Entry *entry, const void *context),
                   const void *context)
{
    size_t kept = 0;
    for (size_t i = 0; i < contents->count; i++) {
        Entry *entry = &contents->entries[i];
        if (entry->path && goes(entry, context))
            entry_free(entry);
        else
            contents->entries[kept++] = *entry;
    }
    contents->count = kept;
}
