#include "player/console/target.h"

#include "player/console/bundle.h"

const Image *target_image(const Target *target, Error *error)
{
    return target->game ? bundle_require_image(target->game, error) : &target->image;
}

Owner target_owner(const Target *target)
{
    return target->game ? owner_of_game(target->game) : owner_of_image(&target->image);
}

Console *target_open(const Target *target, bool emulated, const ConsoleOptions *options,
                     Error *error)
{
    if (!target->game)
        return console_open_image(&target->image, options);
    if (!emulated)
        return console_open_native(target->game, options);
    const Image *image = target_image(target, error);
    return image ? console_open_firmware(image, options) : NULL;
}
