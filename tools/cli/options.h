/* Options that several subcommands share. */
#ifndef TOOLS_CLI_OPTIONS_H
#define TOOLS_CLI_OPTIONS_H

#include <getopt.h>

#include "host/inspect/inspector.h"
#include "tools/cli/command.h"

/* A subcommand numbers its own options from OPTION_OWN. */
enum {
    OPTION_WORD = 1, /* not an option: a GAME or a FILE */
    OPTION_CLOCK = 256,
    OPTION_BOARD,
    OPTION_PANEL,
    OPTION_ADDRESS,
    OPTION_STRICT,
    OPTION_GDB,
    OPTION_HELP,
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
/* Ends each table. */
#define LAST_OPTIONS {"help", no_argument, NULL, OPTION_HELP}, {0}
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

typedef struct Syntax {
    const char *usage;
    const struct option *options;
    /* Gets each word, and each option but --help. */
    bool (*take)(void *request, int option, const char *value, Error *error);
    /* Comes after the last, unless help was asked for. May be NULL. */
    bool (*finish)(void *request, Error *error);
} Syntax;

/* Fills in the request, and says whether help was asked for. */
bool options_parse(const Syntax *syntax, void *request, int argc, char **argv, bool *help,
                   Error *error);
/* The same, but it prints the help or the mistake itself. False if that ends the command, which
 * then returns `*status`. */
bool options_read(const Syntax *syntax, void *request, int argc, char **argv, Status *status);
/* Takes a name or a path that may be given only once. */
bool options_read_word(const char **word, const char *value, Error *error);
bool options_read_board(MachineConfig *config, int option, const char *value, Error *error);
bool options_read_inspector(InspectorOptions *options, int option, const char *value, Error *error);
bool options_read_ticks(uint32_t *ticks, const char *value, Error *error);
/* Rounds to the nearest tick, but to at least one. */
bool options_read_seconds(uint32_t *ticks, const char *value, Error *error);

#endif
