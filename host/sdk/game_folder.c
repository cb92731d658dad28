#include "host/sdk/game_folder.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/files/file.h"
#include "host/files/watch.h"
#include "player/console/about.h"

enum { MOST_DEPTH = 3 };

static bool has_file(const char *folder, const char *name)
{
    char *path = memory_format("%s/%s", folder, name);
    const bool found = *folder && access(path, F_OK) == 0;
    free(path);
    return found;
}

bool game_folder_at(const char *path)
{
    return has_file(path, "game.c");
}

bool game_folder_check_id(const char *id, Error *error)
{
    if (!*id || *id == '-' || id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-")])
        return FAIL(error,
                    "'%s' is not an ID: name a game's folder with a-z, 0-9 and -, as in "
                    "moon-base",
                    id);
    return true;
}

bool game_folder_check_path(const char *path, Error *error)
{
    return !strpbrk(path, ";|\"\\$#[]<>:`\t\r\n") ||
           FAIL(error,
                "%s: CMake cannot build in a path with any of ; | \" \\ $ # [ ] < > : ` or a "
                "tab; choose another place for the game",
                path);
}

static bool check_files(const char *path, Error *error)
{
    if (!game_folder_at(path))
        return FAIL(
            error, "%s is not a game's folder: it has no game.c. `tinyjoypad new` makes one", path);
    if (!has_file(path, "about.txt"))
        return FAIL(error, "%s has no about.txt; write one with a title line and a help line",
                    path);
    return has_file(path, "demo.txt") ||
           FAIL(error, "%s has no demo.txt; write one with presses, or only the line '600 -'",
                path);
}

static void read_about(About *about, const char *folder)
{
    size_t size = 0;
    char *path = memory_format("%s/about.txt", folder);
    char *text = file_read(path, ABOUT_MOST_FILE_BYTES, &size, &(Error){0});
    if (text)
        about_read(about, &(Owner){0}, text, size, false);
    free(text);
    free(path);
}

/* Saves go by the ID, so only the built-in game itself, which its title shows, may have its ID. */
static bool check_own_save(const char *folder, const char *id, Error *error)
{
    const GameEntry *game = catalogue_find(id, &(Error){0});
    if (!game || strcmp(game->id, id) != 0)
        return true;
    About about = {0};
    read_about(&about, folder);
    return !*about.title || strcmp(about.title, game->title) == 0 ||
           FAIL(error,
                "%s: %s would share the save of the built-in game %s, whose ID is '%s'; rename "
                "the folder",
                folder, about.title, game->title, id);
}

bool game_folder_open(GameFolder *folder, const char *path, Error *error)
{
    *folder = (GameFolder){0};
    if (!check_files(path, error))
        return false;
    char *full = realpath(path, NULL);
    if (!full)
        return FAIL(error, "%s: cannot find its full path", path);
    const char *id = path_name(full);
    if (!game_folder_check_id(id, error) || !game_folder_check_path(full, error) ||
        !check_own_save(full, id, error)) {
        free(full);
        return false;
    }
    *folder = (GameFolder){full, id, memory_format("%s/build/%s.hex", full, id),
                           memory_format("%s/build/%s.elf", full, id)};
    return true;
}

void game_folder_close(GameFolder *folder)
{
    free(folder->path);
    free(folder->hex);
    free(folder->elf);
    *folder = (GameFolder){0};
}

static bool is_source(const char *name)
{
    static const char *const EXTENSIONS[] = {".c", ".h", ".txt", ".png"};
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        if (path_has_extension(name, EXTENSIONS[i]))
            return true;
    }
    return strcmp(name, "avr-options") == 0;
}

static uint64_t stamp_within(const char *folder, uint32_t depth) // NOLINT(misc-no-recursion)
{
    uint64_t stamp = 0;
    DIR *list = depth < MOST_DEPTH ? opendir(folder) : NULL;
    if (!list)
        return 0;
    for (const struct dirent *entry; (entry = readdir(list));) {
        const char *name = entry->d_name;
        if (*name == '.' || strcmp(name, "build") == 0 || strcmp(name, "tests") == 0)
            continue;
        char *path = memory_format("%s/%s", folder, name);
        stamp += is_source(name) ? watch_stamp(path) : stamp_within(path, depth + 1);
        free(path);
    }
    closedir(list);
    return stamp;
}

uint64_t game_folder_stamp(const GameFolder *folder)
{
    return stamp_within(folder->path, 0) << 1 | 1;
}
