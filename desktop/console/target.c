#include "desktop/console/target.h"

#include <string.h>
#include <unistd.h>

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
    if (!target->game->firmware) {
        error_set(error,
                  "%s: this build has no firmware; install avr-gcc and configure with "
                  "-DTINYJOYPAD_FIRMWARE=ON",
                  target->game->id);
    }
    return target->game->firmware;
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
