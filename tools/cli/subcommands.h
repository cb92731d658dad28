/* The table of subcommands, by name. */
#ifndef TOOLS_CLI_SUBCOMMANDS_H
#define TOOLS_CLI_SUBCOMMANDS_H

#include "tools/cli/command.h"

typedef Status (*Subcommand)(int argc, char **argv);

/* NULL if there is none of that name. */
Subcommand subcommands_find(const char *name);
void subcommands_print(void);
/* Adds the commands' names to a message, for a mistake that may be a mistyped or missing one. */
void subcommands_suggest(Error *error);

#endif
