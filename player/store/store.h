/* Where a port keeps what must last: byte strings with names such as "saves/muncher.eeprom".
 * The desktop's is the user folder. Every rule about what goes there is in the core. */
#ifndef PLAYER_STORE_STORE_H
#define PLAYER_STORE_STORE_H

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

typedef enum StoreResult { STORE_FOUND, STORE_MISSING, STORE_UNREADABLE } StoreResult;

typedef struct Store Store;
struct Store {
    /* Adds to `contents`. More than `limit` bytes are unreadable, which comes with an error. */
    StoreResult (*read)(const Store *self, const char *name, size_t limit, Buffer *contents,
                        Error *error);
    /* Whole or not at all, even in a power cut. */
    bool (*write)(const Store *self, const char *name, const void *bytes, size_t size,
                  Error *error);
    bool (*rename)(const Store *self, const char *from, const char *to);
    /* Adds the whole name, and a NUL, of everything in `folder`, which is "" or ends in a slash. */
    void (*list)(const Store *self, const char *folder, Buffer *names);
    /* Keep other programs that use this store waiting. Both may be NULL. */
    int32_t (*hold)(const Store *self);
    void (*release)(const Store *self, int32_t hold);
    const char *place; /* what a message puts before a name */
    void *context;
};

/* Around reading something, changing it and writing it back. They do not nest. */
int32_t store_hold(const Store *store);
void store_release(const Store *store, int32_t hold);

/* "STEM.SUFFIX", or the first of "STEM-2.SUFFIX", ... that is free. For the caller to free. */
char *store_unused_name(const Store *store, const char *stem, const char *suffix);
/* Renames what could not be read to NAME.unreadable, and adds to the reason in `error` what
 * became of it. False if it is still in place. */
bool store_set_aside(const Store *store, const char *name, Error *error);

#endif
