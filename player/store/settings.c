#include "player/store/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"

enum { SETTINGS_LIMIT_BYTES = 1 << 18 };
static const char NAME[] = "settings.txt";

static const char *usual_spelling(const char *key)
{
    return strcasecmp(key, "color") == 0 ? "colour" : key;
}

static Setting *find(const Settings *settings, const char *key)
{
    for (size_t i = 0; i < settings->count; i++) {
        Setting *line = &settings->items[i];
        if (line->key && strcasecmp(usual_spelling(line->key), usual_spelling(key)) == 0)
            return line;
    }
    return NULL;
}

static Setting *append(Settings *settings)
{
    settings->items = memory_resize(settings->items, (settings->count + 1) * sizeof(Setting));
    settings->items[settings->count] = (Setting){0};
    return &settings->items[settings->count++];
}

static void set_text(char **field, const char *text)
{
    char *copy = memory_format("%s", text);
    free(*field);
    *field = copy;
}

static Setting *put(Settings *settings, const char *key, const char *value)
{
    Setting *setting = find(settings, key);
    if (!setting) {
        setting = append(settings);
        set_text(&setting->key, key);
    }
    set_text(&setting->value, value);
    return setting;
}

static void forget_all(Settings *settings)
{
    for (size_t i = 0; i < settings->count; i++) {
        free(settings->items[i].key);
        free(settings->items[i].value);
        free(settings->items[i].comment);
    }
    settings->count = 0;
}

/* A # within a word, as in the name of a port, starts no comment. Returns the comment, or NULL. */
static const char *cut_comment(char *line)
{
    for (char *at = line; *at; at++) {
        char *after = at + strspn(at, " \t");
        if (after > at && *after == '#') {
            *at = '\0';
            return after;
        }
    }
    return NULL;
}

/* After a key and a space, these would not be read as part of a value. */
static bool starts_with_mark(const char *text)
{
    return *text && strchr("#:=", *text);
}

static void read_line(Settings *settings, char *line)
{
    const bool keyless = starts_with_mark(line);
    const char *comment = keyless ? line : cut_comment(line);
    const char *key = keyless ? NULL : text_key(&line);
    Setting *setting = key ? put(settings, key, line) : append(settings);
    if (comment)
        set_text(&setting->comment, comment);
}

static bool read_file(Settings *settings, Error *error)
{
    forget_all(settings);
    put(settings, "version", "1");
    const Store *store = settings->store;
    Buffer text = {0};
    TextReader reader;
    const StoreResult result = store->read(store, NAME, SETTINGS_LIMIT_BYTES, &text, error);
    const bool readable =
        result == STORE_FOUND && text_open(&reader, settings->path, text.bytes, text.size, error);
    for (char *line; readable && (line = text_line(&reader));) {
        if (*line)
            read_line(settings, line);
    }
    buffer_free(&text);
    if (readable || result == STORE_MISSING)
        return true;
    store_set_aside(store, NAME, error);
    return false;
}

static bool write_file(const Settings *settings, Error *error)
{
    Buffer text = {0};
    for (const Setting *line = settings->items; line != settings->items + settings->count; line++) {
        if (line->key)
            buffer_format(&text, "%s%c%s%s", line->key, starts_with_mark(line->value) ? '=' : ' ',
                          line->value, line->comment ? " " : "");
        buffer_format(&text, "%s\n", line->comment ? line->comment : "");
    }
    const bool written =
        settings->store->write(settings->store, NAME, text.bytes, text.size, error);
    buffer_free(&text);
    return written;
}

bool settings_load(Settings *settings, const Store *store, Error *error)
{
    *settings = (Settings){.store = store, .path = memory_format("%s%s", store->place, NAME)};
    return read_file(settings, error);
}

const char *settings_text(const Settings *settings, const char *key, const char *fallback)
{
    const Setting *setting = find(settings, key);
    return setting ? setting->value : fallback;
}

int32_t settings_number(const Settings *settings, const char *key, int32_t least, int32_t most,
                        int32_t fallback)
{
    int64_t number;
    return text_number(settings_text(settings, key, "-"), least, most, &number) ? (int32_t)number
                                                                                : fallback;
}

bool settings_refuse(const Settings *settings, const char *key, const char *instead, Error *error)
{
    return FAIL(error, "%s: '%s' is no value for %s, so it is %s", settings->path,
                settings_text(settings, key, ""), key, instead);
}

bool settings_set(Settings *settings, const char *key, const char *value, Error *error)
{
    if (strpbrk(value, "\r\n"))
        return FAIL(error, "%s: the value of %s cannot hold a line break", settings->path, key);
    /* Copied, since the value may be one that reading the file frees. */
    char *copy = memory_format("%s", value);
    const int32_t hold = store_hold(settings->store);
    const bool readable = read_file(settings, error);
    put(settings, key, copy);
    free(copy);
    const bool written = readable && write_file(settings, error);
    store_release(settings->store, hold);
    return written;
}

bool settings_set_number(Settings *settings, const char *key, int32_t value, Error *error)
{
    char text[16];
    snprintf(text, sizeof text, "%d", value);
    return settings_set(settings, key, text, error);
}

void settings_free(Settings *settings)
{
    forget_all(settings);
    free(settings->items);
    free(settings->path);
    *settings = (Settings){0};
}
