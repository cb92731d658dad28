#include "host/target.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/files/file.h"
#include "host/image/image_file.h"

bool target_find(Target *target, const char *name, Error *error)
{
    target->game = strchr(name, '/') ? NULL : catalogue_find(name, error);
    if (target->game)
        return true;
    const bool means_file = strpbrk(name, "/.") || access(name, F_OK) == 0;
    return means_file && image_load(&target->image, name, error);
}

const Image *target_image(const Target *target, Error *error)
{
    if (!target->game)
        return &target->image;
    if (!target->game->firmware && CATALOGUE_SELFTEST.firmware) {
        error_set(error, "%s: it has no firmware, since it was too large for the chip when built",
                  target->game->id);
    } else if (!target->game->firmware) {
        error_set(error,
                  "%s: this build has no firmware; install avr-gcc and configure with "
                  "-DTINYJOYPAD_FIRMWARE=ON",
                  target->game->id);
    }
    return target->game->firmware;
}

Symbols *target_symbols(const Target *target, const char *path)
{
    const GameEntry *game = target->game;
    if (game)
        return symbols_open(game->firmware, game->symbols, game->symbols_size);
    Error unread;
    struct stat status;
    size_t size = 0;
    /* A pipe cannot be read a second time. */
    const bool stored = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    char *file = stored ? file_read(path, IMAGE_MAX_FILE_BYTES, &size, &unread) : NULL;
    Symbols *symbols = symbols_open(&target->image, file, file ? size : 0);
    free(file);
    return symbols;
}

Console *target_open(const Target *target, bool emulated, const ConsoleOptions *options,
                     Error *error)
{
    if (!target->game)
        return console_open_image(&target->image, options);
    if (!emulated)
        return console_open_native(target->game, options);
    return target_image(target, error) ? console_open_firmware(target->game, options) : NULL;
}
