#include "host/target_lookup.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/files/file.h"
#include "host/image/image_file.h"
#include "host/inspect/bundled_symbols.h"
#include "host/sdk/game_folder.h"
#include "host/sdk/game_module.h"
#include "player/console/bundle.h"
#include "player/console/emulated_console.h"

bool target_find(Target *target, const char *name, Error *error)
{
    target->game = strchr(name, '/') ? NULL : catalogue_find(name, error);
    if (target->game)
        return true;
    if (game_folder_at(name))
        return (target->game = game_module_load(name, error));
    const bool means_file = strpbrk(name, "/.") || access(name, F_OK) == 0;
    return means_file && image_load(&target->image, name, error);
}

static Symbols *symbols_of_game(const GameEntry *game)
{
    const BundledSymbols *entry = BUNDLED_SYMBOLS;
    while (entry->id && strcmp(entry->id, game->id) != 0)
        entry++;
    return symbols_open(bundle_image(game), entry->bytes, entry->size);
}

Symbols *target_symbols(const Target *target, const char *path)
{
    if (target->game && !target->game->elf_path)
        return symbols_of_game(target->game);
    if (target->game)
        path = target->game->elf_path;
    Error unread;
    struct stat status;
    size_t size = 0;
    /* A pipe cannot be read a second time. */
    const bool stored = path && (stat(path, &status) != 0 || S_ISREG(status.st_mode));
    char *file = stored ? image_read_bytes(path, &size, &unread) : NULL;
    Symbols *symbols = symbols_open(target_image(target, &unread), file, file ? size : 0);
    free(file);
    return symbols;
}

void target_inspect(const Target *target, const char *path, Console *console, Inspector *inspector)
{
    inspector_attach(inspector, emulated_machine(console), target_symbols(target, path));
}
