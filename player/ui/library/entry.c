#include "player/ui/library/entry.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "player/ui/library/search.h"

bool entry_set(char **field, const char *text)
{
    if (*field && strcmp(*field, text) == 0)
        return false;
    const size_t size = strlen(text) + 1;
    *field = memcpy(memory_resize(*field, size), text, size);
    return true;
}

static bool set_texts(Entry *entry, const char *title, const char *kind, const char *credit,
                      const char *help)
{
    bool changed = entry_set(&entry->title, title);
    changed |= entry_set(&entry->kind, kind);
    changed |= entry_set(&entry->credit, credit);
    changed |= entry_set(&entry->help, help);
    return changed;
}

Entry entry_of_game(const GameEntry *game)
{
    Entry entry = {.game = game};
    set_texts(&entry, game->title, game->kind, game->credit, game->help);
    return entry;
}

Entry entry_of_file(const char *path)
{
    About about;
    Entry entry = {0};
    about_name(&about, path);
    entry_set(&entry.path, path);
    set_texts(&entry, about.title, "", "", "");
    return entry;
}

void entry_free(Entry *entry)
{
    char *const texts[] = {entry->path,   entry->title, entry->kind,
                           entry->credit, entry->help,  entry->terms};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
    buffer_free(&entry->unknown);
}

const char *entry_key(const Entry *entry)
{
    return entry->game ? entry->game->id : entry->path;
}

int entry_compare(const void *first, const void *second)
{
    return strcmp(entry_key(first), entry_key(second));
}

bool entry_describe(Entry *entry, const About *about, const Image *image)
{
    char name[SAVE_NAME_BYTES] = "";
    save_image_name(image, name);
    bool changed = set_texts(entry, about->title, about->kind, about->credit, about->help);
    changed |= strcmp(name, entry->image) != 0;
    entry->fresh |= !entry->image[0];
    memcpy(entry->image, name, sizeof name);
    if (changed) {
        free(entry->terms);
        entry->terms = NULL;
    }
    return changed;
}

const char *entry_terms(Entry *entry)
{
    if (!entry->terms) {
        entry->terms = entry->game ? search_terms_of_game(entry->game)
                                   : search_terms_of_file(entry->title, entry->kind, entry->credit,
                                                          entry->path);
    }
    return entry->terms;
}

const char *entry_author(const Entry *entry)
{
    static const char *const LEADS[] = {"By ", ", by ", ", from ", "by ", "from "};
    for (size_t i = 0; i < COUNT_OF(LEADS); i++) {
        const char *lead = strstr(entry->credit, LEADS[i]);
        if (lead && (lead == entry->credit || *lead == ','))
            return lead + strlen(LEADS[i]);
    }
    return strncmp(entry->credit, "After ", strlen("After ")) == 0 ? "" : entry->credit;
}
