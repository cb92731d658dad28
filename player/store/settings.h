/* Remembered choices: settings.txt in a Store, lines of `KEY VALUE` after `version 1`.
 * Comments, and keys that this release does not know, are kept. */
#ifndef PLAYER_STORE_SETTINGS_H
#define PLAYER_STORE_SETTINGS_H

#include <stddef.h>
#include <stdint.h>

#include "player/store/store.h"

typedef struct Setting {
    char *key, *value; /* NULL in a line that is only a comment */
    char *comment;     /* from its #; may be NULL */
} Setting;

typedef struct Settings {
    const Store *store;
    char *path; /* for messages */
    Setting *items;
    size_t count;
} Settings;

/* A missing file is no failure. An unreadable one is set aside and reported; `settings` is then
 * empty, but still usable and still to be freed. */
bool settings_load(Settings *settings, const Store *store, Error *error);
/* Valid until the next change. */
const char *settings_text(const Settings *settings, const char *key, const char *fallback);
int32_t settings_number(const Settings *settings, const char *key, int32_t least, int32_t most,
                        int32_t fallback);
/* Says that the key's value is none that it can have, and what is used `instead`. Returns false. */
bool settings_refuse(const Settings *settings, const char *key, const char *instead, Error *error);
/* Writes the file at once, keeping what other runs have set meanwhile. `key` is one word. */
bool settings_set(Settings *settings, const char *key, const char *value, Error *error);
bool settings_set_number(Settings *settings, const char *key, int32_t value, Error *error);
void settings_free(Settings *settings);

#endif
