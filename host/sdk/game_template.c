#include "host/sdk/game_template.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "host/sdk/game_folder.h"
#include "host/sdk/sdk.h"

enum { MOST_FILE_BYTES = 1 << 20, OPEN_FOLDERS = 8 };

/* Each folder of the SDK's source, and where its files go. */
static const char *const PARTS[][2] = {{"gameworld/template", ""},
                                       {"tests/gameworld/template", "/tests"},
                                       {"tests/gameworld/template/golden", "/tests/golden"}};

/* about.txt begins with the title: moon-base is Moon Base. */
static void retitle(Buffer *about, const char *id, const char *old)
{
    buffer_format(about, "title ");
    for (const char *at = id; *at; at++) {
        const bool starts_word = at == id || at[-1] == '-';
        buffer_format(about, "%c", *at == '-' ? ' ' : starts_word ? toupper((uint8_t)*at) : *at);
    }
    buffer_format(about, "%s", old + strcspn(old, "\n"));
}

/* Passes over a folder. */
static bool copy_file(const char *from, const char *to, const char *name, const char *id,
                      Error *error)
{
    char *source = memory_format("%s/%s", from, name), *copy = memory_format("%s/%s", to, name);
    struct stat status;
    size_t size = 0;
    const bool is_folder = stat(source, &status) == 0 && S_ISDIR(status.st_mode);
    char *bytes = is_folder ? NULL : file_read(source, MOST_FILE_BYTES, &size, error);
    Buffer contents = {0};
    if (bytes && strcmp(name, "about.txt") == 0)
        retitle(&contents, id, bytes);
    else if (bytes)
        buffer_add(&contents, bytes, size);
    const bool copied = is_folder || (bytes && file_replace_from(copy, &contents, error));
    free(bytes);
    free(source);
    free(copy);
    return copied;
}

static bool copy_files(const char *from, const char *to, const char *id, Error *error)
{
    DIR *list = opendir(from);
    if (!list)
        return FAIL(error, "%s: %s", from, strerror(errno));
    bool copied = mkdir(to, 0777) == 0 || FAIL(error, "cannot make %s: %s", to, strerror(errno));
    for (const struct dirent *entry; copied && (entry = readdir(list));)
        copied = copy_file(from, to, entry->d_name, id, error);
    closedir(list);
    return copied;
}

/* A failure shows when the game's own folder is made. */
static void make_parents(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
}

static bool check_place(const char *parent, Error *error)
{
    char *here = *parent == '/' || strncmp(parent, "..", 2) == 0 ? NULL : realpath(".", NULL);
    const bool good =
        game_folder_check_path(parent, error) && (!here || game_folder_check_path(here, error));
    free(here);
    return good;
}

static int remove_item(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_draft(const char *draft)
{
    nftw(draft, remove_item, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static bool copy_parts(const Sdk *sdk, const char *draft, const char *id, Error *error)
{
    bool copied = true;
    for (size_t i = 0; copied && i < COUNT_OF(PARTS); i++) {
        char *from = memory_format("%s/%s", sdk->source, PARTS[i][0]);
        char *to = memory_format("%s%s", draft, PARTS[i][1]);
        make_parents(to);
        copied = copy_files(from, to, id, error);
        free(from);
        free(to);
    }
    return copied;
}

/* The folder gets its name only once it is whole, or a failure would stand in the next try's way.
 */
bool game_template_copy(const char *id, const char *parent, Error *error)
{
    const Sdk *sdk = sdk_find(error);
    if (!sdk || !check_place(parent, error))
        return false;
    char *path = memory_format("%s/%s", parent, id);
    char *draft = memory_format("%s/.%s.tinyjoypad-draft", parent, id);
    struct stat status;
    remove_draft(draft);
    const bool made =
        (lstat(path, &status) != 0 || FAIL(error, "%s already exists; choose another ID", path)) &&
        copy_parts(sdk, draft, id, error) &&
        (rename(draft, path) == 0 || FAIL(error, "cannot make %s: %s", path, strerror(errno)));
    remove_draft(draft);
    free(draft);
    free(path);
    return made;
}
