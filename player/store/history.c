#include "player/store/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

typedef struct Listed {
    uint32_t number;
    const char *key;
} Listed;

/* 0 unless the key is STEM.eeprom or STEM-N.eeprom. */
static uint32_t number_of(const char *key, const char *stem)
{
    if (strncmp(key, stem, strlen(stem)) != 0)
        return 0;
    const char *rest = key + strlen(stem);
    const size_t digits = *rest == '-' ? strspn(rest + 1, "0123456789") : 0;
    if (digits > 9 || strcmp(rest + (digits ? digits + 1 : 0), ".eeprom") != 0)
        return 0;
    return digits ? (uint32_t)strtoul(rest + 1, NULL, 10) : 1;
}

static int newest_first(const void *one, const void *other)
{
    const uint32_t a = ((const Listed *)one)->number, b = ((const Listed *)other)->number;
    return (a < b) - (a > b);
}

static void add_if_whole(History *history, const Store *store, Listed listed)
{
    Error unused;
    Buffer bytes = {0};
    if (store->read(store, listed.key, BOARD_EEPROM_BYTES, &bytes, &unused) == STORE_FOUND &&
        bytes.size == BOARD_EEPROM_BYTES) {
        history->saves = memory_resize(history->saves, (history->count + 1) * sizeof(EarlierSave));
        history->saves[history->count].number = listed.number;
        memcpy(history->saves[history->count++].eeprom, bytes.bytes, bytes.size);
    }
    buffer_free(&bytes);
}

void history_read(History *history, const Store *store, const char *name)
{
    Buffer keys = {0};
    char *stem = memory_format("history/%s", name);
    Listed *listed = NULL;
    size_t count = 0;
    history_free(history);
    store->list(store, "history/", &keys);
    for (const char *key = NULL; (key = buffer_next_string(&keys, key));) {
        const uint32_t number = number_of(key, stem);
        if (!number)
            continue;
        listed = memory_resize(listed, (count + 1) * sizeof *listed);
        listed[count++] = (Listed){number, key};
    }
    if (count)
        qsort(listed, count, sizeof *listed, newest_first);
    for (size_t i = 0; i < count && history->count < HISTORY_MOST_LISTED; i++)
        add_if_whole(history, store, listed[i]);
    free(listed);
    free(stem);
    buffer_free(&keys);
}

void history_free(History *history)
{
    free(history->saves);
    *history = (History){0};
}
