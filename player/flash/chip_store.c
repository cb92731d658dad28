#include "player/flash/chip_store.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static const char PREFIX[] = CHIP_STORE_FOLDER "/";

static const Store *whole_of(const Store *self)
{
    const ChipStore *part = self->context;
    return part->whole;
}

static char *whole_name(const char *name)
{
    return memory_format("%s%s", PREFIX, name);
}

static StoreResult read_part(const Store *self, const char *name, size_t limit, Buffer *contents,
                             Error *error)
{
    char *key = whole_name(name);
    const StoreResult result = whole_of(self)->read(whole_of(self), key, limit, contents, error);
    free(key);
    return result;
}

static bool write_part(const Store *self, const char *name, const void *bytes, size_t size,
                       Error *error)
{
    char *key = whole_name(name);
    const bool written = whole_of(self)->write(whole_of(self), key, bytes, size, error);
    free(key);
    return written;
}

static bool rename_part(const Store *self, const char *from, const char *to)
{
    char *old_key = whole_name(from), *new_key = whole_name(to);
    const bool renamed = whole_of(self)->rename(whole_of(self), old_key, new_key);
    free(old_key);
    free(new_key);
    return renamed;
}

static void list_part(const Store *self, const char *folder, Buffer *names)
{
    Buffer keys = {0};
    char *within = whole_name(folder);
    whole_of(self)->list(whole_of(self), within, &keys);
    for (const char *key = NULL; (key = buffer_next_string(&keys, key));)
        buffer_add(names, key + strlen(PREFIX), strlen(key) - strlen(PREFIX) + 1);
    free(within);
    buffer_free(&keys);
}

/* It needs no hold: one flash runs at a time. */
void chip_store_open(ChipStore *part, const Store *whole)
{
    part->whole = whole;
    part->place = memory_format("%s%s", whole->place, PREFIX);
    part->store = (Store){.read = read_part,
                          .write = write_part,
                          .rename = rename_part,
                          .list = list_part,
                          .place = part->place,
                          .context = part};
}

void chip_store_close(ChipStore *part)
{
    free(part->place);
    *part = (ChipStore){0};
}
