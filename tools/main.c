/* Picks the subcommand. */
#include <stdio.h>
#include <string.h>

#include "emulator/support/memory.h"
#include "tools/command.h"

typedef struct Command {
    const char *name;
    Status (*run)(int argc, char **argv);
    const char *summary;
} Command;

static const Command COMMANDS[] = {
    {"capture", command_capture, "run without a window; write PNG, GIF, WAV or VCD"},
    {"flash", command_flash, "put a game on a real TinyJoypad"},
    {"list", command_list, "print the games, one a line"},
    {"profile", command_profile, "print where firmware spends its cycles and its memory"},
    {"programmer", command_programmer, "emulate a chip behind an ISP programmer"},
    {"verify", command_verify, "check firmware against the native game, and its budgets"},
};

void command_print_summaries(void)
{
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        printf("  %-23s %s\n", COMMANDS[i].name, COMMANDS[i].summary);
}

static Status run(int argc, char **argv)
{
    for (size_t i = 0; argc > 1 && i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(argv[1], COMMANDS[i].name) == 0)
            return COMMANDS[i].run(argc - 1, argv + 1);
    }
    return command_play(argc, argv);
}

int main(int argc, char **argv)
{
    const Status status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("tinyjoypad: cannot write the output");
        return STATUS_BAD_INPUT;
    }
    return (int)status;
}
