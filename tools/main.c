/* Picks the subcommand. */
#include <stdio.h>
#include <string.h>

#include "emulator/support/memory.h"
#include "tools/command.h"

typedef struct Command {
    const char *name;
    Status (*run)(int argc, char **argv);
} Command;

static Status command_unknown(int argc, char **argv)
{
    (void)argc;
    (void)argv;
    return STATUS_BAD_INPUT;
}

static const Command COMMANDS[] = {
    {"capture", command_capture},       {"flash", command_flash},   {"list", command_list},
    {"programmer", command_programmer}, {"verify", command_verify}, {"", command_unknown},
};

static Status run(int argc, char **argv)
{
    for (size_t i = 0; argc > 1 && i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(argv[1], COMMANDS[i].name) == 0)
            return COMMANDS[i].run(argc - 1, argv + 1);
    }
    return command_unknown(argc, argv);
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
