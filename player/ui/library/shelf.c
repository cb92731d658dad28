#include "player/ui/library/shelf.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const ORDER_NAMES[ORDER_COUNT] = {"title", "kind", "author", "last played",
                                              "last added"};

static int by_name(const void *first, const void *second)
{
    return strcmp(((const Shelf *)first)->name, ((const Shelf *)second)->name);
}

static size_t add_kind(Shelf *shelves, size_t count, const char *kind)
{
    if (!*kind || strlen(kind) >= SHELF_NAME_BYTES || count == SHELVES_MOST)
        return count;
    for (size_t i = 0; i < count; i++) {
        if (strcmp(shelves[i].name, kind) == 0)
            return count;
    }
    shelves[count].rule = SHELF_KIND;
    snprintf(shelves[count].name, SHELF_NAME_BYTES, "%s", kind);
    return count + 1;
}

size_t shelves_of(const Contents *contents, Shelf shelves[SHELVES_MOST])
{
    static const Shelf FIXED[] = {{SHELF_ALL, "all"},
                                  {SHELF_FAVOURITES, "favourites"},
                                  {SHELF_RECENT, "recent"},
                                  {SHELF_FILES, "my files"},
                                  {SHELF_BUILT_IN, "built in"}};
    /* Without files, the last would be the same as the first. */
    const size_t fixed = contents->count > CATALOGUE_SIZE ? SHELF_KIND : SHELF_BUILT_IN;
    size_t count = fixed;
    memcpy(shelves, FIXED, sizeof FIXED);
    for (size_t i = 0; i < CATALOGUE_SIZE; i++)
        count = add_kind(shelves, count, CATALOGUE[i].kind);
    for (size_t i = 0; i < contents->count; i++) {
        if (!contents->entries[i].removed)
            count = add_kind(shelves, count, contents->entries[i].kind);
    }
    qsort(shelves + fixed, count - fixed, sizeof(Shelf), by_name);
    return count;
}

bool shelf_holds(const Shelf *shelf, const Entry *entry)
{
    switch (shelf->rule) {
    case SHELF_FAVOURITES:
        return entry->favourite;
    case SHELF_RECENT:
        return entry->played > 0;
    case SHELF_FILES:
        return !entry->game;
    case SHELF_BUILT_IN:
        return entry->game != NULL;
    case SHELF_KIND:
        return strcmp(shelf->name, entry->kind) == 0;
    default:
        return true;
    }
}

static int by_title(const void *first, const void *second)
{
    const Entry *a = ((const Row *)first)->entry, *b = ((const Row *)second)->entry;
    const int order = strcasecmp(a->title, b->title);
    return order ? order : strcmp(a->path ? a->path : "", b->path ? b->path : "");
}

size_t rows_of(const Contents *contents, Row *rows)
{
    size_t count = 0;
    for (size_t i = 0; i < contents->count; i++) {
        if (!contents->entries[i].removed)
            rows[count++].entry = &contents->entries[i];
    }
    qsort(rows, count, sizeof(Row), by_title);
    for (size_t i = 0; i < count; i++)
        rows[i].number = i + 1;
    return count;
}

static int or_by_number(int order, const Row *a, const Row *b)
{
    return order ? order : a->number < b->number ? -1 : 1;
}

/* What has none comes last. */
static int compare_texts(const char *a, const char *b)
{
    return *a && *b ? strcasecmp(a, b) : !*a - !*b;
}

static int latest_first(uint32_t a, uint32_t b)
{
    return (a < b) - (a > b);
}

static int by_kind(const void *first, const void *second)
{
    const Row *a = first, *b = second;
    return or_by_number(compare_texts(a->entry->kind, b->entry->kind), a, b);
}

static int by_author(const void *first, const void *second)
{
    const Row *a = first, *b = second;
    return or_by_number(compare_texts(entry_author(a->entry), entry_author(b->entry)), a, b);
}

static int by_played(const void *first, const void *second)
{
    const Row *a = first, *b = second;
    return or_by_number(latest_first(a->entry->played, b->entry->played), a, b);
}

static int by_added(const void *first, const void *second)
{
    const Row *a = first, *b = second;
    return or_by_number(latest_first(a->entry->added, b->entry->added), a, b);
}

void rows_sort(Row *rows, size_t count, Order order)
{
    static int (*const RULES[ORDER_COUNT])(const void *, const void *) = {NULL, by_kind, by_author,
                                                                          by_played, by_added};
    if (RULES[order])
        qsort(rows, count, sizeof(Row), RULES[order]);
}
