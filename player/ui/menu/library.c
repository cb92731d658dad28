#include "player/ui/menu/library.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/image/image_file.h"
#include "player/store/save.h"
#include "player/ui/draw/font.h"

/* The folders that a search is inside, so that a link back to one is not followed. */
typedef struct Trail {
    const struct Trail *outer;
    struct stat status;
} Trail;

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

void library_open(Library *library)
{
    *library = (Library){0};
    for (const GameEntry *game = CATALOGUE; game < CATALOGUE + CATALOGUE_SIZE; game++) {
        char *title = library_fold(game->title), *classic = library_fold(game->classic);
        append(library, (Entry){.game = game,
                                .title = memory_format("%s", game->title),
                                .folded = memory_format("%s %s %s", title, classic, game->id)});
        free(title);
        free(classic);
    }
}

static bool cut_suffix(char *name, const char *suffix)
{
    const bool found = strlen(name) > strlen(suffix) && path_has_extension(name, suffix);
    if (found)
        name[strlen(name) - strlen(suffix)] = '\0';
    return found;
}

static void add_file(Library *library, const char *path, bool whatever_its_name)
{
    char *title = memory_format("%s", path_name(path));
    if (!cut_suffix(title, ".hex") && !cut_suffix(title, ".elf") && !whatever_its_name) {
        free(title);
        return;
    }
    cut_suffix(title, ".ino");
    append(library, (Entry){.title = title,
                            .path = memory_format("%s", path),
                            .folded = library_fold(title),
                            .batch = library->batch});
}

static bool revisits(const Trail *trail)
{
    for (const Trail *outer = trail->outer; outer; outer = outer->outer) {
        if (outer->status.st_dev == trail->status.st_dev &&
            outer->status.st_ino == trail->status.st_ino)
            return true;
    }
    return false;
}

/* False when it has gone past a limit. */
static bool add_folder(Library *library, const char *path, const Trail *trail, size_t *names_read)
{
    DIR *folder = revisits(trail) ? NULL : opendir(path);
    if (!folder)
        return true;
    bool within = true;
    for (const struct dirent *item; within && (item = readdir(folder));) {
        char *inner = memory_format("%s/%s", path, item->d_name);
        Trail next = {.outer = trail};
        if (item->d_name[0] != '.' && stat(inner, &next.status) == 0) {
            if (S_ISDIR(next.status.st_mode))
                within = add_folder(library, inner, &next, names_read);
            else if (S_ISREG(next.status.st_mode))
                add_file(library, inner, false);
        }
        free(inner);
        within = within && ++*names_read <= LIBRARY_MOST_NAMES_READ &&
                 library->count <= LIBRARY_MOST_ENTRIES;
    }
    closedir(folder);
    return within;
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

bool library_add(Library *library, const char *path, size_t *found, Error *error)
{
    Trail top = {0};
    if (stat(path, &top.status) != 0)
        return FAIL(error, "%s: cannot read: %s", path, strerror(errno));
    char *whole = realpath(path, NULL);
    if (!whole || !(S_ISDIR(top.status.st_mode) || S_ISREG(top.status.st_mode))) {
        free(whole);
        return FAIL(error, "%s: the menu takes only ordinary files and folders", path);
    }
    const size_t before = library->count;
    size_t names_read = 0;
    bool within = true;
    library->batch++;
    if (S_ISDIR(top.status.st_mode))
        within = add_folder(library, whole, &top, &names_read);
    else
        add_file(library, whole, true);
    free(whole);
    while (!within && library->count > before)
        free_entry(&library->entries[--library->count]);
    if (!within) {
        return FAIL(error, "%s: more than %d images or %d files; choose a smaller folder", path,
                    LIBRARY_MOST_ENTRIES, LIBRARY_MOST_NAMES_READ);
    }
    *found = library->count - before;
    if (!*found)
        return FAIL(error, "%s: no readable .hex or .elf file in this folder or under it", path);
    sort_and_merge(library);
    return true;
}

void library_read_scores(Library *library, const char *folder)
{
    for (size_t i = 0; i < library->count; i++) {
        Entry *entry = &library->entries[i];
        if (!entry->game)
            continue;
        uint8_t eeprom[BOARD_EEPROM_BYTES];
        save_peek(folder, entry->game->id, eeprom);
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

bool entry_load(Entry *entry, Target *target, Error *error)
{
    target->game = entry->game;
    entry->bad = !entry->game && !image_load(&target->image, entry->path, error);
    return !entry->bad;
}
