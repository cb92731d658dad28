/* The options that describe the user's own board. */
#ifndef TOOLS_CLI_MY_BOARD_OPTIONS_H
#define TOOLS_CLI_MY_BOARD_OPTIONS_H

#include "player/console/target.h"
#include "player/flash/preparation.h"
#include "tools/cli/options.h"

/* A subcommand that takes these numbers its own options from OPTION_AFTER_MY_BOARD. */
enum { OPTION_UPSIDE_DOWN = OPTION_OWN, OPTION_UPRIGHT, OPTION_AFTER_MY_BOARD };

// clang-format off
#define PANEL_OPTIONS \
    {"panel", required_argument, NULL, OPTION_PANEL}, \
    {"upside-down", no_argument, NULL, OPTION_UPSIDE_DOWN}, \
    {"upright", no_argument, NULL, OPTION_UPRIGHT}
// clang-format on

/* Takes one of those, --board or --clock. */
bool my_board_read_option(MyBoard *mine, int option, const char *value, Error *error);
/* As target_find, but it also takes "selftest". Returns the image, or NULL. */
const Image *my_board_find_image(Target *target, const char *name, Error *error);

#endif
