/* A Store in memory, which can be told to fail. */
#ifndef TESTS_SUPPORT_MEMORY_STORE_H
#define TESTS_SUPPORT_MEMORY_STORE_H

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "player/store/store.h"

typedef struct MemoryItem {
    char *name;
    Buffer contents;
} MemoryItem;

/* All zeros is empty. */
typedef struct MemoryShelf {
    MemoryItem items[1024];
    size_t count;
    bool full;
} MemoryShelf;

static inline MemoryItem *memory_item(const Store *store, const char *name)
{
    MemoryShelf *shelf = store->context;
    for (size_t i = 0; i < shelf->count; i++) {
        if (strcmp(shelf->items[i].name, name) == 0)
            return &shelf->items[i];
    }
    return NULL;
}

static inline StoreResult memory_read(const Store *store, const char *name, size_t limit,
                                      Buffer *contents, Error *error)
{
    const MemoryItem *item = memory_item(store, name);
    if (!item)
        return STORE_MISSING;
    if (item->contents.size > limit) {
        error_set(error, "%s: too large", name);
        return STORE_UNREADABLE;
    }
    buffer_add(contents, item->contents.bytes, item->contents.size);
    return STORE_FOUND;
}

static inline bool memory_write(const Store *store, const char *name, const void *bytes,
                                size_t size, Error *error)
{
    MemoryShelf *shelf = store->context;
    if (shelf->full || shelf->count == COUNT_OF(shelf->items))
        return FAIL(error, "%s: cannot write: the store is full", name);
    MemoryItem *item = memory_item(store, name);
    if (!item) {
        item = &shelf->items[shelf->count++];
        item->name = memory_format("%s", name);
    }
    item->contents.size = 0;
    buffer_add(&item->contents, bytes, size);
    return true;
}

static inline bool memory_rename(const Store *store, const char *from, const char *to)
{
    MemoryItem *item = memory_item(store, from);
    if (!item || memory_item(store, to))
        return false;
    free(item->name);
    item->name = memory_format("%s", to);
    return true;
}

static inline void memory_list(const Store *store, const char *folder, Buffer *names)
{
    const MemoryShelf *shelf = store->context;
    for (size_t i = 0; i < shelf->count; i++) {
        const char *name = shelf->items[i].name;
        if (strncmp(name, folder, strlen(folder)) == 0 && !strchr(name + strlen(folder), '/'))
            buffer_add_string(names, name);
    }
}

static inline Store memory_store(MemoryShelf *shelf)
{
    return (Store){memory_read, memory_write, memory_rename, memory_list, NULL, NULL, "", shelf};
}

static inline void memory_shelf_clear(MemoryShelf *shelf)
{
    for (size_t i = 0; i < shelf->count; i++) {
        free(shelf->items[i].name);
        buffer_free(&shelf->items[i].contents);
    }
    memset(shelf, 0, sizeof *shelf);
}

#endif
