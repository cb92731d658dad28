/* tinyjoypad list */
#include <stdio.h>

#include "player/console/catalogue.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"

Status command_list(int argc, char **argv)
{
    static const struct option OPTIONS[] = {{"help", no_argument, NULL, OPTION_OWN}, {0}};
    Error error;
    const char *value = NULL;
    const int option = options_next(argc, argv, OPTIONS, &value, &error);
    if (option == OPTION_OWN) {
        puts("usage: tinyjoypad list\nPrints each game's id, title and credit, one game a line.");
        return STATUS_DONE;
    }
    if (option == OPTION_WORD)
        error_set(&error, "list takes no arguments, and got '%s'", value);
    if (option != OPTION_END)
        return command_report(&error, STATUS_BAD_INPUT);
    for (const GameEntry *game = CATALOGUE; game < CATALOGUE + CATALOGUE_SIZE; game++)
        printf("%-14s %-14s %s\n", game->id, game->title, game->credit);
    return STATUS_DONE;
}
