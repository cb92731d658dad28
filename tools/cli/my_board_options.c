#include "tools/cli/my_board_options.h"

#include <strings.h>

#include "host/target_lookup.h"

bool my_board_read_option(MyBoard *mine, int option, const char *value, Error *error)
{
    if (option == OPTION_UPSIDE_DOWN || option == OPTION_UPRIGHT) {
        mine->panel.mounting = option == OPTION_UPRIGHT ? MOUNTING_UPRIGHT : MOUNTING_UPSIDE_DOWN;
        return true;
    }
    MachineConfig config = {.board = mine->board, .clock = mine->clock, .panel = mine->panel.kind};
    if (!options_read_board(&config, option, value, error))
        return false;
    *mine = (MyBoard){config.board, {config.panel, mine->panel.mounting}, config.clock};
    return true;
}

const Image *my_board_find_image(Target *target, const char *name, Error *error)
{
    if (strcasecmp(name, CATALOGUE_SELFTEST.id) == 0)
        target->game = &CATALOGUE_SELFTEST;
    else if (!target_find(target, name, error))
        return NULL;
    return target_image(target, error);
}
