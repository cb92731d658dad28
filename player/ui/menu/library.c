#include "player/ui/menu/library.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/path.h"
#include "player/store/save.h"
#include "player/ui/draw/font.h"

char *library_fold(const char *text)
{
    char *folded = memory_zeroed(strlen(text) + 1);
    for (char *out = folded; *text;) {
        const char character = font_take(&text);
        if (isalnum(character))
            *out++ = (char)tolower(character);
    }
    return folded;
}

char *library_fold_game(const GameEntry *game)
{
    const char *const texts[] = {game->title, game->classic, game->kind, game->credit};
    Buffer all = {0};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        char *folded = library_fold(texts[i]);
        buffer_format(&all, "%s ", folded);
        free(folded);
    }
    buffer_format(&all, "%s", game->id);
    return all.bytes;
}

static void append(Library *library, Entry entry)
{
    if (library->count == library->capacity) {
        library->capacity = 2 * library->capacity + 64;
        library->entries = memory_resize(library->entries, library->capacity * sizeof entry);
    }
    library->entries[library->count++] = entry;
}

static void free_entry(Entry *entry)
{
    free(entry->title);
    free(entry->path);
    free(entry->folded);
}

void library_open(Library *library, ImageLoader load_image)
{
    *library = (Library){.load_image = load_image};
    for (const GameEntry *game = CATALOGUE; game < CATALOGUE + CATALOGUE_SIZE; game++) {
        append(library, (Entry){.game = game,
                                .title = memory_format("%s", game->title),
                                .folded = library_fold_game(game)});
    }
}

static void cut_suffix(char *name, const char *suffix)
{
    if (strlen(name) > strlen(suffix) && path_has_extension(name, suffix))
        name[strlen(name) - strlen(suffix)] = '\0';
}

char *library_title_of(const char *path)
{
    char *title = memory_format("%s", path_name(path));
    cut_suffix(title, path_has_extension(title, ".elf") ? ".elf" : ".hex");
    cut_suffix(title, ".ino");
    return title;
}

static void add_file(Library *library, const char *path)
{
    char *title = library_title_of(path);
    append(library, (Entry){.title = title,
                            .path = memory_format("%s", path),
                            .folded = library_fold(title),
                            .batch = library->batch});
}

static int compare_entries(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    const int order = strcasecmp(a->title, b->title);
    return order ? order : strcmp(a->path ? a->path : "", b->path ? b->path : "");
}

static void sort_and_merge(Library *library)
{
    qsort(library->entries, library->count, sizeof(Entry), compare_entries);
    size_t kept = 1;
    for (size_t i = 1; i < library->count; i++) {
        Entry *entry = &library->entries[i], *last = &library->entries[kept - 1];
        if (entry->path && compare_entries(entry, last) == 0) {
            last->batch = library->batch;
            free_entry(entry);
        } else {
            library->entries[kept++] = *entry;
        }
    }
    library->count = kept;
}

bool library_add(Library *library, const Buffer *paths, size_t *found, Error *error)
{
    *found = 0;
    for (const char *path = NULL; (path = buffer_next_string(paths, path));)
        ++*found;
    if (library->count + *found > LIBRARY_MOST_ENTRIES)
        return FAIL(error, "the menu holds at most %d games and images", LIBRARY_MOST_ENTRIES);
    library->batch++;
    for (const char *path = NULL; (path = buffer_next_string(paths, path));)
        add_file(library, path);
    sort_and_merge(library);
    return true;
}

void library_read_scores(Library *library, const Store *store)
{
    for (size_t i = 0; i < library->count; i++) {
        Entry *entry = &library->entries[i];
        if (!entry->game)
            continue;
        uint8_t eeprom[BOARD_EEPROM_BYTES];
        save_peek(store, entry->game->id, eeprom);
        entry->best = catalogue_best(entry->game, eeprom);
    }
}

void library_free(Library *library)
{
    for (size_t i = 0; i < library->count; i++)
        free_entry(&library->entries[i]);
    free(library->entries);
    *library = (Library){0};
}

bool library_load(const Library *library, Entry *entry, Target *target, Error *error)
{
    target->game = entry->game;
    entry->bad = !entry->game && !library->load_image(&target->image, entry->path, error);
    return !entry->bad;
}
