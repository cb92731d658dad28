#include "player/store/store.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"

static bool listed(const Buffer *names, const char *wanted)
{
    const char *name = buffer_next_string(names, NULL);
    while (name && strcmp(name, wanted) != 0)
        name = buffer_next_string(names, name);
    return name != NULL;
}

char *store_unused_name(const Store *store, const char *stem, const char *suffix)
{
    Buffer names = {0};
    char *folder = path_beside(stem, "");
    store->list(store, folder, &names);
    free(folder);
    char *name = memory_format("%s.%s", stem, suffix);
    for (size_t number = 2; listed(&names, name); number++) {
        free(name);
        name = memory_format("%s-%zu.%s", stem, number, suffix);
    }
    buffer_free(&names);
    return name;
}

bool store_set_aside(const Store *store, const char *name, Error *error)
{
    const Error reason = *error;
    char *aside = store_unused_name(store, name, "unreadable");
    const bool moved = store->rename(store, name, aside);
    const char *stop = *reason.text && reason.text[strlen(reason.text) - 1] == '?' ? "" : ".";
    if (moved)
        error_set(error, "%s%s It is kept as %s", reason.text, stop, path_name(aside));
    else
        error_set(error, "%s%s It is left as it is, so changes will not be kept", reason.text,
                  stop);
    free(aside);
    return moved;
}

int32_t store_hold(const Store *store)
{
    return store->hold ? store->hold(store) : 0;
}

void store_release(const Store *store, int32_t hold)
{
    if (store->release)
        store->release(store, hold);
}
