/* Picks the subcommand. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "host/sdk/sdk.h"
#include "host/system/startup.h"
#include "host/terminal.h"
#include "ports/desktop/user_folder.h"
#include "tools/cli/command.h"
#include "tools/cli/subcommands.h"

static Status run(int argc, char **argv)
{
    const Subcommand subcommand = argc > 1 ? subcommands_find(argv[1]) : NULL;
    return subcommand ? subcommand(argc - 1, argv + 1) : command_play(argc, argv);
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
    startup_prepare(argc, argv);
    terminal_report_exhaustion();
    sdk_program_folder = program_folder;
    spell_out_help(argc, argv);
    const Status status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("tinyjoypad: cannot write the output");
        return STATUS_BAD_INPUT;
    }
    return (int)status;
}
