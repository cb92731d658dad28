/* The library's file, and the changes that a player makes. */
#include "player/ui/library/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"

enum { MOST_TEXT_BYTES = 1 << 28, READ_AT_ONCE = 50 };
static const char NAME[] = "library.txt";

static bool same_text(const Buffer *one, const Buffer *other)
{
    return one->size == other->size &&
           (!one->size || memcmp(one->bytes, other->bytes, one->size) == 0);
}

static bool parse(Contents *contents, const Store *store, const Buffer *text, Error *error)
{
    char *name = memory_format("%s%s", store->place, NAME);
    Buffer copy = {0};
    buffer_add(&copy, text->size ? text->bytes : "", text->size);
    contents_start(contents);
    const bool parsed = contents_parse(contents, name, copy.bytes, copy.size, error);
    buffer_free(&copy);
    free(name);
    return parsed;
}

static void adopt(Library *library, Contents *contents)
{
    for (size_t i = 0; i < contents->count; i++) {
        Entry *entry = &contents->entries[i];
        const Entry *before = contents_find(&library->contents, entry_key(entry));
        entry->missing = before && before->missing;
        entry->best = before ? before->best : 0;
    }
    contents_free(&library->contents);
    library->contents = *contents;
    *contents = (Contents){0};
    library->chores.unread = 0;
    library->frozen = library->contents.version > CONTENTS_VERSION;
    if (library->frozen) {
        Error error;
        error_set(&error,
                  "%s%s is from a later release, so changes to the library will not be kept",
                  library->store->place, NAME);
        notice_report(library->notice, &error);
    }
}

bool library_reread(Library *library)
{
    const Store *store = library->store;
    if (!store || library->frozen)
        return false;
    Error error;
    Buffer text = {0};
    Contents contents = {0};
    const StoreResult result = store->read(store, NAME, MOST_TEXT_BYTES, &text, &error);
    const bool differs = result == STORE_FOUND && !same_text(&text, &library->stored);
    const bool parsed = differs && parse(&contents, store, &text, &error);
    if (parsed) {
        adopt(library, &contents);
    } else if (differs || result == STORE_UNREADABLE) {
        library->frozen = !store_set_aside(store, NAME, &error);
        notice_report(library->notice, &error);
        buffer_free(&text);
    }
    contents_free(&contents);
    buffer_free(&library->stored);
    library->stored = text;
    return parsed;
}

int32_t library_begin(Library *library)
{
    const Store *store = library->store;
    const int32_t hold = store ? store_hold(store) : 0;
    library_reread(library);
    return hold;
}

void library_commit(Library *library, int32_t hold)
{
    const Store *store = library->store;
    if (!store)
        return;
    Error error;
    Buffer text = {0};
    contents_write(&library->contents, &text);
    const bool blank = !library->stored.size && strchr(text.bytes, '\n')[1] == '\0';
    library->refused = false;
    if (library->frozen || blank || same_text(&text, &library->stored)) {
        buffer_free(&text);
    } else if (store->write(store, NAME, text.bytes, text.size, &error)) {
        buffer_free(&library->stored);
        library->stored = text;
    } else {
        library->refused = true;
        notice_report(library->notice, &error);
        buffer_free(&text);
    }
    library->unsaved = false;
    store_release(store, hold);
}

void library_open(Library *library, const Store *store, const Disk *disk, Notice *notice)
{
    *library = (Library){.store = store, .disk = disk, .notice = notice};
    contents_start(&library->contents);
    library_reread(library);
    library_read_scores(library);
}

void library_close(Library *library)
{
    if (library->unsaved || library->refused)
        library_commit(library, library_begin(library));
    disk_abandon_search(library->disk, library->chores.search);
    contents_free(&library->contents);
    buffer_free(&library->stored);
}

static bool in_some_folder(const Contents *contents, const char *path)
{
    const char *folder = buffer_next_string(&contents->folders, NULL);
    while (folder && !path_within(path, folder))
        folder = buffer_next_string(&contents->folders, folder);
    return folder != NULL;
}

static void forget_folders_within(Contents *contents, const char *outer)
{
    Buffer kept = {0};
    for (const char *folder = NULL; (folder = buffer_next_string(&contents->folders, folder));) {
        if (strcmp(folder, outer) != 0 && !path_within(folder, outer))
            buffer_add_string(&kept, folder);
    }
    buffer_free(&contents->folders);
    contents->folders = kept;
}

static size_t count_unknown(const Contents *contents, const Buffer *paths)
{
    size_t count = 0;
    for (const char *path = NULL; (path = buffer_next_string(paths, path));)
        count += !contents_find(contents, path);
    return count;
}

static bool has_room(const Contents *contents, const Buffer *paths)
{
    return contents->count - CATALOGUE_SIZE + count_unknown(contents, paths) <= CONTENTS_MOST_FILES;
}

void library_take(Library *library, const Buffer *paths, bool asked)
{
    Contents *contents = &library->contents;
    const size_t settled = contents->count;
    uint32_t latest = 0;
    if (!has_room(contents, paths))
        return;
    for (size_t i = 0; i < settled; i++)
        latest = contents->entries[i].added > latest ? contents->entries[i].added : latest;
    for (const char *path = NULL; (path = buffer_next_string(paths, path));) {
        Entry *entry =
            contents_find(&(Contents){.entries = contents->entries, .count = settled}, path);
        if (!entry) {
            entry = contents_append(contents, entry_of_file(path));
            entry->added = latest + 1;
        }
        entry->removed &= !asked;
        entry->missing = false;
    }
    contents_settle(contents);
    library->chores.unread = 0;
}

static void remember_folder(Contents *contents, const char *folder)
{
    if (in_some_folder(contents, folder))
        return;
    forget_folders_within(contents, folder);
    buffer_add_string(&contents->folders, folder);
}

bool library_add(Library *library, const Additions *additions, Error *error)
{
    const int32_t hold = library_begin(library);
    const bool fits = has_room(&library->contents, &additions->images);
    if (fits) {
        library_take(library, &additions->images, true);
        for (const char *at = NULL; (at = buffer_next_string(&additions->folders, at));)
            remember_folder(&library->contents, at);
        library_read_new(library, READ_AT_ONCE);
    }
    library_commit(library, hold);
    return fits || FAIL(error, "%s: the library holds at most %d images", additions->asked.bytes,
                        CONTENTS_MOST_FILES);
}

static bool is_forgettable(const Entry *entry, const void *contents)
{
    return entry->removed && (entry->missing || !in_some_folder(contents, entry->path));
}

void library_remove(Library *library, const char *key)
{
    const int32_t hold = library_begin(library);
    Entry *entry = contents_find(&library->contents, key);
    if (entry && entry->path)
        entry->removed = true;
    contents_drop(&library->contents, is_forgettable, &library->contents);
    library->chores.unread = 0;
    library_commit(library, hold);
}

static bool is_within(const Entry *entry, const void *folder)
{
    return path_within(entry->path, folder);
}

void library_remove_folder(Library *library, const char *folder)
{
    const int32_t hold = library_begin(library);
    forget_folders_within(&library->contents, folder);
    contents_drop(&library->contents, is_within, folder);
    library_look_again(library, library->chores.thorough);
    library_commit(library, hold);
}

static bool is_still_missing(const Entry *entry, const void *disk)
{
    return entry->missing && !((const Disk *)disk)->has(entry->path);
}

void library_remove_missing(Library *library)
{
    const int32_t hold = library_begin(library);
    contents_drop(&library->contents, is_still_missing, library->disk);
    library->chores.unread = 0;
    library_commit(library, hold);
}

void library_set_favourite(Library *library, const char *key, bool favourite)
{
    const int32_t hold = library_begin(library);
    Entry *entry = contents_find(&library->contents, key);
    if (entry)
        entry->favourite = favourite;
    library_commit(library, hold);
}

void library_note_played(Library *library, const char *key)
{
    const int32_t hold = library_begin(library);
    const Contents *contents = &library->contents;
    Entry *entry = contents_find(contents, key);
    uint32_t latest = 0;
    for (const Entry *other = contents->entries; other < contents->entries + contents->count;
         other++)
        latest = other != entry && other->played > latest ? other->played : latest;
    if (entry)
        entry->played = latest + 1;
    library_commit(library, hold);
}

void library_read_scores(Library *library)
{
    for (size_t i = 0; library->store && i < CATALOGUE_SIZE; i++) {
        uint8_t eeprom[BOARD_EEPROM_BYTES];
        save_peek(library->store, CATALOGUE[i].id, eeprom);
        contents_find(&library->contents, CATALOGUE[i].id)->best =
            catalogue_best(&CATALOGUE[i], eeprom);
    }
}
