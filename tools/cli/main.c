/* Picks the subcommand. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "host/terminal.h"
#include "tools/cli/command.h"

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

void command_suggest(Error *error)
{
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const Error so_far = *error;
        error_set(error, "%s%s %s", so_far.text, i ? "," : "\nA command goes first, and is one of",
                  COMMANDS[i].name);
    }
}

static Status run(int argc, char **argv)
{
    for (size_t i = 0; argc > 1 && i < COUNT_OF(COMMANDS); i++) {
        if (strcasecmp(argv[1], COMMANDS[i].name) == 0)
            return COMMANDS[i].run(argc - 1, argv + 1);
    }
    return command_play(argc, argv);
}

/* `help [COMMAND]` is `[COMMAND] --help`. So is -h by itself, though with a value it is a height.
 */
static void spell_out_help(int argc, char **argv)
{
    static char option[] = "--help";
    if (argc > 1 &&
        (strcasecmp(argv[1], "help") == 0 || (argc == 2 && strcmp(argv[1], "-h") == 0))) {
        argv[1] = argv[argc - 1];
        argv[argc - 1] = option;
    }
}

int main(int argc, char **argv)
{
    /* A file size limit then fails the write, which is reported and cleaned up. */
    signal(SIGXFSZ, SIG_IGN);
    terminal_report_exhaustion();
    spell_out_help(argc, argv);
    const Status status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("tinyjoypad: cannot write the output");
        return STATUS_BAD_INPUT;
    }
    return (int)status;
}
