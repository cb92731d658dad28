/* What the Windows program lacks: the SDK, which runs CMake, avr-gcc and a host compiler, and the
 * emulated programmer, which needs a pseudo-terminal. */
#include <stddef.h>

#include "host/sdk/game_module.h"
#include "host/sdk/sdk.h"
#include "tools/cli/command.h"

static Status refuse(char **argv)
{
    Error error;
    error_set(&error, "`%s` is not in the Windows program; use the Linux one, as under WSL",
              argv[0]);
    return command_report(&error, STATUS_BAD_INPUT);
}

#define ABSENT(command)                                                                            \
    Status command(int argc, char **argv)                                                          \
    {                                                                                              \
        (void)argc;                                                                                \
        return refuse(argv);                                                                       \
    }

ABSENT(command_build)
ABSENT(command_new)
ABSENT(command_programmer)
ABSENT(command_test)

char *(*sdk_program_folder)(void);

const Sdk *sdk_find(Error *error)
{
    error_set(error, "the Windows program cannot build a game's folder; build it with the Linux "
                     "one, as under WSL, and give its .elf or .hex");
    return NULL;
}

const GameEntry *game_module_load(const char *path, Error *error)
{
    (void)path;
    sdk_find(error);
    return NULL;
}
