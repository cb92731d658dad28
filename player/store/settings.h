/* Remembered choices: settings.txt in the user folder, lines of `KEY VALUE` after `version 1`.
 * Comments, and keys that this release does not know, are kept. */
#ifndef PLAYER_STORE_SETTINGS_H
#define PLAYER_STORE_SETTINGS_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct Setting {
    char *key, *value; /* a comment is a key with no value */
} Setting;

typedef struct Settings {
    char *path;
    Setting *items;
    size_t count;
} Settings;

/* A missing file is no failure. An unreadable one is set aside and reported; `settings` is then
 * empty, but still usable and still to be freed. */
bool settings_load(Settings *settings, const char *folder, Error *error);
/* Valid until the next change. */
const char *settings_text(const Settings *settings, const char *key, const char *fallback);
int32_t settings_number(const Settings *settings, const char *key, int32_t least, int32_t most,
                        int32_t fallback);
/* Writes the file at once, keeping what other runs have set meanwhile. `key` is one word. */
bool settings_set(Settings *settings, const char *key, const char *value, Error *error);
bool settings_set_number(Settings *settings, const char *key, int32_t value, Error *error);
void settings_free(Settings *settings);

#endif
