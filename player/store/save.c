#include "player/store/save.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

void save_image_name(const Image *image, char name[SAVE_NAME_BYTES])
{
    snprintf(name, SAVE_NAME_BYTES, "image-%016" PRIx64,
             hash_add(HASH_START, image->flash, sizeof image->flash));
}

static char *key_of(const char *name)
{
    return memory_format("saves/%s.eeprom", name);
}

static StoreResult read_eeprom(const Store *store, const char *key, uint8_t *eeprom, Error *error)
{
    Buffer contents = {0};
    StoreResult result = store->read(store, key, BOARD_EEPROM_BYTES, &contents, error);
    if (result == STORE_FOUND && contents.size != BOARD_EEPROM_BYTES) {
        result = STORE_UNREADABLE;
        error_set(error, "%s%s: a save has %d bytes, but this has %zu", store->place, key,
                  BOARD_EEPROM_BYTES, contents.size);
    }
    if (result == STORE_FOUND)
        memcpy(eeprom, contents.bytes, BOARD_EEPROM_BYTES);
    else
        memset(eeprom, 0xff, BOARD_EEPROM_BYTES);
    buffer_free(&contents);
    return result;
}

SaveState save_read(const Store *store, const char *name, uint8_t eeprom[BOARD_EEPROM_BYTES],
                    Error *error)
{
    char *key = key_of(name);
    const StoreResult result = read_eeprom(store, key, eeprom, error);
    SaveState state = result == STORE_FOUND ? SAVE_READ : SAVE_NONE;
    if (result == STORE_UNREADABLE)
        state = store_set_aside(store, key, error) ? SAVE_SET_ASIDE : SAVE_BLOCKED;
    free(key);
    return state;
}

bool save_peek(const Store *store, const char *name, uint8_t eeprom[BOARD_EEPROM_BYTES])
{
    Error unused;
    char *key = key_of(name);
    const bool found = read_eeprom(store, key, eeprom, &unused) == STORE_FOUND;
    free(key);
    return found;
}

bool save_write(const Store *store, const char *name, const uint8_t eeprom[BOARD_EEPROM_BYTES],
                Error *error)
{
    char *key = key_of(name);
    const bool written = store->write(store, key, eeprom, BOARD_EEPROM_BYTES, error);
    free(key);
    return written;
}

char *history_find(const Store *store, const char *name, const uint8_t *eeprom)
{
    static const char FOLDER[] = "history/";
    Buffer keys = {0};
    store->list(store, FOLDER, &keys);
    char *found = NULL;
    for (const char *key = NULL; !found && (key = buffer_next_string(&keys, key));) {
        Error unused;
        uint8_t kept[BOARD_EEPROM_BYTES];
        if (strncmp(key + strlen(FOLDER), name, strlen(name)) == 0 &&
            read_eeprom(store, key, kept, &unused) == STORE_FOUND &&
            memcmp(kept, eeprom, sizeof kept) == 0)
            found = memory_format("%s", key);
    }
    buffer_free(&keys);
    return found;
}

static char *new_history_key(const Store *store, const char *name)
{
    char *stem = memory_format("history/%s", name);
    char *key = store_unused_name(store, stem, "eeprom");
    free(stem);
    return key;
}

char *history_add(const Store *store, const char *name, const uint8_t *eeprom, Error *error)
{
    char *key = history_find(store, name, eeprom);
    if (key)
        return key;
    key = new_history_key(store, name);
    if (store->write(store, key, eeprom, BOARD_EEPROM_BYTES, error))
        return key;
    free(key);
    return NULL;
}

void history_take(const Store *store, const char *name, const char *from)
{
    char *old_key = key_of(from), *new_key = new_history_key(store, name);
    store->rename(store, old_key, new_key);
    free(old_key);
    free(new_key);
}
