#include "tools/cli/subcommands.h"

#include <stdio.h>
#include <strings.h>

#include "base/memory.h"

typedef struct Command {
    const char *name;
    Subcommand run;
    const char *summary;
} Command;

static const Command COMMANDS[] = {
    {"boards", command_boards, "print the wirings that --board knows"},
    {"build", command_build, "build the game in a folder, as firmware"},
    {"capture", command_capture, "run without a window; write PNG, GIF, WAV or VCD"},
    {"export", command_export, "write a game as one web page that plays it, or as a .hex"},
    {"flash", command_flash, "put a game on a real TinyJoypad"},
    {"list", command_list, "print the games, one a line"},
    {"new", command_new, "make a folder with a small game to start from"},
    {"profile", command_profile, "print where firmware spends its cycles and its memory"},
    {"programmer", command_programmer, "emulate a chip behind an ISP programmer"},
    {"test", command_test, "run the tests of the game in a folder"},
    {"verify", command_verify, "check firmware against the native game, and its budgets"},
};

void subcommands_print(void)
{
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        printf("  %-23s %s\n", COMMANDS[i].name, COMMANDS[i].summary);
}

void subcommands_suggest(Error *error)
{
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const Error so_far = *error;
        error_set(error, "%s%s %s", so_far.text, i ? "," : "\nA command goes first, and is one of",
                  COMMANDS[i].name);
    }
}

Subcommand subcommands_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcasecmp(name, COMMANDS[i].name) == 0)
            return COMMANDS[i].run;
    }
    return NULL;
}
