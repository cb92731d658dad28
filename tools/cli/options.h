/* Options that several subcommands share. */
#ifndef TOOLS_CLI_OPTIONS_H
#define TOOLS_CLI_OPTIONS_H

#include <getopt.h>

#include "host/inspect/inspector.h"

/* A subcommand numbers its own options from OPTION_OWN. */
enum {
    OPTION_END = -1,
    OPTION_WORD = 1, /* not an option: a GAME or a FILE */
    OPTION_BAD = '?',
    OPTION_CLOCK = 256,
    OPTION_BOARD,
    OPTION_PANEL,
    OPTION_ADDRESS,
    OPTION_STRICT,
    OPTION_GDB,
    OPTION_OWN,
};

/* Rows for a subcommand's table of options; options_read_board takes their values. */
// clang-format off
#define BOARD_OPTIONS \
    {"board", required_argument, NULL, OPTION_BOARD}, \
    {"clock", required_argument, NULL, OPTION_CLOCK}, \
    {"panel", required_argument, NULL, OPTION_PANEL}, \
    {"address", required_argument, NULL, OPTION_ADDRESS}
/* The same, for options_read_inspector. */
#define INSPECTOR_OPTIONS \
    {"strict", no_argument, NULL, OPTION_STRICT}, \
    {"gdb", required_argument, NULL, OPTION_GDB}
// clang-format on

#define BOARD_OPTIONS_HELP                                                                         \
    "  --board NAME|FILE       the wiring, from `tinyjoypad boards` (auto: what fits)\n"           \
    "  --clock 1|8|16|16.5     the chip's clock in MHz (the image's or the board's)\n"             \
    "  --panel ssd1306|ssd1306-128x32|sh1106\n"                                                    \
    "                          the display (the board's)\n"                                        \
    "  --address 0x3c|0x3d     the display's address (0x3c)\n"

#define INSPECTOR_OPTIONS_HELP                                                                     \
    "  --strict                stop at a stack overflow or an access out of range\n"               \
    "  --gdb PORT              wait for avr-gdb on 127.0.0.1; 0 takes a free port\n"

enum { OPTIONS_MAX_TICKS = 1000000000 };

/* The next argument's code, with its value in `*value`. OPTION_BAD comes with an error. */
int options_next(int argc, char **argv, const struct option *table, const char **value,
                 Error *error);
/* Takes a name or a path that may be given only once. */
bool options_read_word(const char **word, const char *value, Error *error);
bool options_read_board(MachineConfig *config, int option, const char *value, Error *error);
bool options_read_inspector(InspectorOptions *options, int option, const char *value, Error *error);
bool options_read_ticks(uint32_t *ticks, const char *value, Error *error);
/* Rounds to the nearest tick, but to at least one. */
bool options_read_seconds(uint32_t *ticks, const char *value, Error *error);

#endif
