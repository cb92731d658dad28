/* The Store, as files with the names that they have in the desktop's user folder. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "ports/playdate/port.h"

static const char UNFINISHED[] = "unfinished";

static bool fail(const char *name, const char *deed, Error *error)
{
    const char *cause = pd->file->geterr();
    return FAIL(error, "%s: cannot %s: %s", name, deed, cause ? cause : "the disk may be full");
}

static StoreResult read_file(const Store *store, const char *name, size_t limit, Buffer *contents,
                             Error *error)
{
    (void)store;
    FileStat facts;
    if (pd->file->stat(name, &facts) != 0)
        return STORE_MISSING;
    if (facts.size > limit) {
        error_set(error, "%s: too large", name);
        return STORE_UNREADABLE;
    }
    SDFile *file = pd->file->open(name, kFileReadData);
    uint8_t part[128];
    int count = -1;
    while (file && (count = pd->file->read(file, part, sizeof part)) > 0)
        buffer_add(contents, part, (size_t)count);
    if (count < 0)
        fail(name, "read", error);
    if (file)
        pd->file->close(file);
    return count < 0 ? STORE_UNREADABLE : STORE_FOUND;
}

/* It replaces what is there, but makes no folder. */
static bool rename_file(const Store *store, const char *from, const char *to)
{
    (void)store;
    const char *slash = strchr(to, '/');
    if (slash) {
        char *folder = memory_format("%.*s", (int)(slash - to), to);
        pd->file->mkdir(folder);
        free(folder);
    }
    return pd->file->rename(from, to) == 0;
}

static bool write_file(const Store *store, const char *name, const void *bytes, size_t size,
                       Error *error)
{
    SDFile *file = pd->file->open(UNFINISHED, kFileWrite);
    const bool written = file && pd->file->write(file, bytes, (unsigned)size) == (int)size;
    const bool closed = file && pd->file->close(file) == 0;
    return (written && closed && rename_file(store, UNFINISHED, name)) ||
           fail(name, "write", error);
}

typedef struct Listing {
    const char *folder;
    Buffer *names;
} Listing;

static void add_name(const char *name, void *context)
{
    const Listing *listing = context;
    if (!strchr(name, '/'))
        buffer_format(listing->names, "%s%s%c", listing->folder, name, '\0');
}

static void list_files(const Store *store, const char *folder, Buffer *names)
{
    (void)store;
    char *path = memory_format("%.*s", *folder ? (int)strlen(folder) - 1 : 0, folder);
    pd->file->listfiles(path, add_name, &(Listing){folder, names}, false);
    free(path);
}

const Store DATA_STORE = {read_file, write_file, rename_file, list_files, .place = ""};
