/* Keeps the library in step with the player's files, a little at a time. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "player/ui/library/library.h"

enum { READ_AT_A_TIME = 8, SEEN_AT_A_TIME = 250, MOST_NAMES_UNASKED = 20000 };

/* Names the file that the player knows: for an image in a zip that has gone, the zip. */
static bool report_missing(const Disk *disk, const char *path, Error *error)
{
    char *gone = memory_format("%s", path), *slash = NULL;
    while (!path_has_extension(gone, ".zip") && (slash = strrchr(gone, '/')))
        *slash = '\0';
    const bool zipped = path_has_extension(gone, ".zip") && !disk->has(gone);
    error_set(error, "%s has moved, or its drive is unplugged. Its saves are kept.",
              path_name(zipped ? gone : path));
    free(gone);
    return false;
}

bool library_load(Library *library, Entry *entry, Target *target, Error *error)
{
    target->game = entry->game;
    if (entry->game)
        return true;
    About about;
    const Disk *disk = library->disk;
    const bool loaded = disk->load(disk, entry->path, &target->image, &about, error);
    entry->missing = !loaded && !disk->has(entry->path);
    if (entry->missing)
        return report_missing(disk, entry->path, error);
    library->unsaved |= entry->bad == loaded;
    entry->bad = !loaded;
    if (loaded)
        library->unsaved |= entry_describe(entry, &about, &target->image);
    return loaded;
}

/* By image, the fresh last. */
static int by_likeness(const void *first, const void *second)
{
    const Entry *a = *(Entry *const *)first, *b = *(Entry *const *)second;
    int order = strcmp(a->image, b->image);
    order = order ? order : a->fresh - b->fresh;
    return order ? order : strcmp(path_name(a->path), path_name(b->path));
}

static bool was_replaced(const Entry *entry, const void *unused)
{
    (void)unused;
    return entry->removed && entry->missing;
}

/* A file that has gone hands its marks to a new one with the same bytes, and makes way for it. */
static void follow_moves(Library *library)
{
    Contents *contents = &library->contents;
    Entry **files = memory_zeroed(contents->count * sizeof(Entry *));
    size_t count = 0;
    for (size_t i = 0; i < contents->count; i++) {
        if (contents->entries[i].image[0])
            files[count++] = &contents->entries[i];
    }
    qsort(files, count, sizeof(Entry *), by_likeness);
    for (size_t old = 0, heir = 0; old < count; old++) {
        Entry *gone = files[old];
        for (heir = heir > old ? heir : old; heir < count && !files[heir]->fresh;)
            heir++;
        if (gone->fresh || heir == count || strcmp(files[heir]->image, gone->image) != 0 ||
            library->disk->has(gone->path))
            continue;
        Entry *moved = files[heir++];
        moved->favourite |= gone->favourite;
        moved->played = gone->played > moved->played ? gone->played : moved->played;
        gone->removed = gone->missing = true;
    }
    for (size_t i = 0; i < count; i++)
        files[i]->fresh = false;
    free(files);
    contents_drop(contents, was_replaced, NULL);
}

bool library_read_new(Library *library, size_t most)
{
    Contents *contents = &library->contents;
    size_t *next = &library->chores.unread;
    for (; most && *next < contents->count; ++*next) {
        Error unused;
        Target target;
        Entry *entry = &contents->entries[*next];
        if (entry->path && !entry->image[0] && !entry->bad && !entry->removed) {
            library_load(library, entry, &target, &unused);
            most--;
        }
    }
    if (*next < contents->count)
        return false;
    if (library->unsaved)
        follow_moves(library);
    *next = SIZE_MAX;
    return true;
}

static const char *next_folder(const Library *library)
{
    const char *folder = buffer_next_string(&library->contents.folders, NULL);
    for (size_t i = 0; folder && i < library->chores.folder; i++)
        folder = buffer_next_string(&library->contents.folders, folder);
    return folder;
}

static bool look_through(Library *library, const char *folder)
{
    const Disk *disk = library->disk;
    Chores *chores = &library->chores;
    if (!chores->search) {
        chores->search =
            disk->start_search(folder, chores->thorough ? ADDITION_MOST_NAMES : MOST_NAMES_UNASKED);
    }
    if (!disk->search_on(chores->search))
        return false;
    Error unused;
    Buffer found = {0}, unknown = {0};
    const bool searched = disk->end_search(chores->search, &found, &unused);
    chores->search = NULL;
    chores->folder++;
    for (const char *path = found.bytes; searched && (path = buffer_next_string(&found, path));) {
        if (path_within(path, folder) && !contents_find(&library->contents, path))
            buffer_add_string(&unknown, path);
    }
    const bool grew = unknown.size > 0;
    if (grew) {
        const int32_t hold = library_begin(library);
        library_take(library, &unknown, false);
        library_commit(library, hold);
    }
    buffer_free(&found);
    buffer_free(&unknown);
    return grew;
}

static bool notice_the_missing(Library *library)
{
    const Contents *contents = &library->contents;
    size_t *next = &library->chores.unseen;
    bool changed = false;
    for (size_t left = SEEN_AT_A_TIME; left && *next < contents->count; left--) {
        Entry *entry = &contents->entries[(*next)++];
        const bool missing = entry->path && !library->disk->has(entry->path);
        changed |= missing != entry->missing;
        entry->missing = missing;
    }
    return changed;
}

bool library_idle(const Library *library)
{
    return library->chores.reread && !next_folder(library) && library->chores.unread == SIZE_MAX &&
           library->chores.unseen >= library->contents.count;
}

bool library_work(Library *library)
{
    if (!library->chores.reread) {
        library->chores.reread = true;
        return library_reread(library);
    }
    if (library->chores.unread != SIZE_MAX) {
        if (!library_read_new(library, READ_AT_A_TIME) || !library->unsaved)
            return false;
        library_commit(library, library_begin(library));
        return true;
    }
    const char *folder = next_folder(library);
    return folder ? look_through(library, folder) : notice_the_missing(library);
}

void library_look_again(Library *library, bool thoroughly)
{
    disk_abandon_search(library->disk, library->chores.search);
    library->chores = (Chores){.thorough = thoroughly};
}
