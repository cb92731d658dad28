/* tinyjoypad list */
#include <stdio.h>

#include "player/console/catalogue.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"

static const char USAGE[] =
    "usage: tinyjoypad list\nPrints each game's id, title and credit, one game a line.\n";

static bool refuse(void *unused, int option, const char *value, Error *error)
{
    (void)unused, (void)option;
    return FAIL(error, "list takes no arguments, and got '%s'", value);
}

Status command_list(int argc, char **argv)
{
    static const struct option OPTIONS[] = {LAST_OPTIONS};
    static const Syntax SYNTAX = {USAGE, OPTIONS, refuse, NULL};
    Status status;
    if (!options_read(&SYNTAX, NULL, argc, argv, &status))
        return status;
    for (const GameEntry *game = CATALOGUE; game < CATALOGUE + CATALOGUE_SIZE; game++)
        printf("%-14s %-14s %s\n", game->id, game->title, game->credit);
    return STATUS_DONE;
}
