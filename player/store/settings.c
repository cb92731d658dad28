#include "player/store/settings.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"
#include "host/files/file.h"
#include "host/files/folder.h"

enum { SETTINGS_LIMIT_BYTES = 1 << 18 };

static Setting *find(const Settings *settings, const char *key)
{
    for (size_t i = 0; i < settings->count; i++) {
        if (settings->items[i].value && strcasecmp(settings->items[i].key, key) == 0)
            return &settings->items[i];
    }
    return NULL;
}

static Setting *append(Settings *settings, const char *key)
{
    settings->items = memory_resize(settings->items, (settings->count + 1) * sizeof(Setting));
    settings->items[settings->count] = (Setting){.key = memory_format("%s", key)};
    return &settings->items[settings->count++];
}

static void put(Settings *settings, const char *key, const char *value)
{
    Setting *setting = find(settings, key);
    if (!setting)
        setting = append(settings, key);
    free(setting->value);
    setting->value = memory_format("%s", value);
}

static void forget_all(Settings *settings)
{
    for (size_t i = 0; i < settings->count; i++) {
        free(settings->items[i].key);
        free(settings->items[i].value);
    }
    settings->count = 0;
}

static bool read_file(Settings *settings, Error *error)
{
    forget_all(settings);
    put(settings, "version", "1");
    if (!folder_has(settings->path))
        return true;
    TextReader reader;
    char *text = text_load(&reader, settings->path, SETTINGS_LIMIT_BYTES, error);
    const bool readable = text;
    for (char *rest; readable && (rest = text_line(&reader));) {
        if (rest[0] == '#') {
            append(settings, rest);
        } else if (rest[0]) {
            const char *key = text_key(&rest);
            put(settings, key, rest);
        }
    }
    free(text);
    if (!readable)
        folder_set_aside(settings->path, error);
    return readable;
}

bool settings_load(Settings *settings, const char *folder, Error *error)
{
    *settings = (Settings){.path = memory_format("%ssettings.txt", folder)};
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

bool settings_set(Settings *settings, const char *key, const char *value, Error *error)
{
    if (strpbrk(value, "\r\n"))
        return FAIL(error, "%s: the value of %s cannot hold a line break", settings->path, key);
    /* Copied, since the value may be one that reading the file frees. */
    char *copy = memory_format("%s", value);
    const bool readable = read_file(settings, error);
    put(settings, key, copy);
    free(copy);
    OutputFile output;
    if (!readable || !output_open(&output, settings->path, error))
        return false;
    output.durable = true;
    for (size_t i = 0; i < settings->count; i++) {
        const Setting *line = &settings->items[i];
        if (line->value)
            fprintf(output.stream, "%s %s\n", line->key, line->value);
        else
            fprintf(output.stream, "%s\n", line->key);
    }
    return output_commit(&output, error);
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
