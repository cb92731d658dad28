#include "ports/web/glue/user.h"

#include <stdlib.h>
#include <string.h>

#include "ports/web/glue/page.h"

#define NOT_STORED "this browser's storage is full or turned off"

Preferences user_preferences;
Notice user_notice;

static StoreResult read_stored(const Store *store, const char *name, size_t limit, Buffer *contents,
                               Error *error)
{
    (void)store;
    size_t size = 0;
    char *bytes = page_read(name, &size);
    const StoreResult result = !bytes         ? STORE_MISSING
                               : size > limit ? STORE_UNREADABLE
                                              : STORE_FOUND;
    if (result == STORE_FOUND)
        buffer_add(contents, bytes, size);
    else if (result == STORE_UNREADABLE)
        error_set(error, "%s: larger than %zu bytes", name, limit);
    free(bytes);
    return result;
}

static bool write_stored(const Store *store, const char *name, const void *bytes, size_t size,
                         Error *error)
{
    (void)store;
    return page_write(name, bytes, size) || FAIL(error, "%s: cannot write: " NOT_STORED, name);
}

static bool rename_stored(const Store *store, const char *from, const char *to)
{
    (void)store;
    return page_rename(from, to);
}

static void list_stored(const Store *store, const char *folder, Buffer *names)
{
    (void)store;
    char *found = page_list(folder);
    for (const char *name = found; *name; name += strlen(name) + 1)
        buffer_add_string(names, name);
    free(found);
}

const Store USER_STORE = {.read = read_stored,
                          .write = write_stored,
                          .rename = rename_stored,
                          .list = list_stored,
                          .place = ""};

/* A banner stays up while storage fails, so each write need not be reported too. */
void user_show_notice(void)
{
    if (user_notice.changed && !strstr(user_notice.message.text, NOT_STORED))
        page_say(user_notice.message.text, user_notice.bad);
    user_notice.changed = false;
}

EXPORT(void, settings_reload, (void))
{
    const uint8_t turns = user_preferences.look.turns;
    settings_free(&user_preferences.settings);
    preferences_load(&user_preferences, &USER_STORE, &user_notice);
    user_preferences.look.turns = turns;
    user_show_notice();
}

EXPORT(void, setting, (const char *key))
{
    page_reply_text(settings_text(&user_preferences.settings, key, ""));
}

EXPORT(void, set_setting, (const char *key, const char *value))
{
    preferences_remember(&user_preferences, key, value, &user_notice);
    settings_reload();
}

EXPORT(int32_t, setting_volume, (void))
{
    return user_preferences.volume;
}

EXPORT(bool, setting_muted, (void))
{
    return user_preferences.muted;
}
