#include "player/ui/library/browser.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

static bool ends_in_slash(const char *text)
{
    return *text && text[strlen(text) - 1] == '/';
}

static int folders_first(const void *first, const void *second)
{
    const char *a = *(const char *const *)first, *b = *(const char *const *)second;
    const int order = ends_in_slash(b) - ends_in_slash(a);
    return order ? order : strcasecmp(a, b);
}

bool browser_at_places(const Browser *browser)
{
    return browser->folder.size == 0;
}

void browser_list(Browser *browser, const Disk *disk)
{
    const bool places = browser_at_places(browser);
    Buffer *names = &browser->names;
    buffer_free(names);
    browser->trouble.text[0] = '\0';
    if (places)
        disk->places(names);
    else if (!disk->list(browser->folder.bytes, names, &browser->trouble))
        buffer_free(names);
    size_t strings = 0;
    for (const char *name = NULL; (name = buffer_next_string(names, name));)
        strings++;
    browser->items = memory_resize(browser->items, (strings + 1) * sizeof *browser->items);
    browser->count = 0;
    for (const char *name = NULL; (name = buffer_next_string(names, name));) {
        browser->items[browser->count++] = name;
        name = places ? buffer_next_string(names, name) : name;
    }
    if (!places)
        qsort(browser->items, browser->count, sizeof *browser->items, folders_first);
}

bool browser_is_folder(const Browser *browser, size_t item)
{
    return browser_at_places(browser) || ends_in_slash(browser->items[item]);
}

char *browser_path(const Browser *browser, size_t item)
{
    const char *name = browser->items[item];
    if (!browser_at_places(browser))
        return memory_format("%s%s", browser->folder.bytes, name);
    const char *path = buffer_next_string(&browser->names, name);
    return memory_format("%s%s", path, ends_in_slash(path) ? "" : "/");
}

void browser_enter(Browser *browser, const Disk *disk, size_t item)
{
    char *path = browser_path(browser, item);
    if (browser_at_places(browser))
        browser->place_size = strlen(path);
    buffer_free(&browser->folder);
    buffer_add(&browser->folder, path, strlen(path));
    free(path);
    browser_list(browser, disk);
}

size_t browser_leave(Browser *browser, const Disk *disk)
{
    Buffer left = browser->folder;
    size_t size = left.size > browser->place_size ? left.size - 1 : 0, item = 0;
    while (size && left.bytes[size - 1] != '/')
        size--;
    browser->folder = (Buffer){0};
    buffer_add(&browser->folder, left.bytes, size);
    browser_list(browser, disk);
    for (size_t i = browser->count; i-- > 0;) {
        char *path = browser_path(browser, i);
        item = strcmp(path, left.bytes) == 0 ? i : item;
        free(path);
    }
    buffer_free(&left);
    return item;
}

void browser_free(Browser *browser)
{
    buffer_free(&browser->folder);
    buffer_free(&browser->names);
    free(browser->items);
    *browser = (Browser){0};
}
