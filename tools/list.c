/* tinyjoypad list */
#include <stdio.h>

#include "desktop/console/catalogue.h"
#include "tools/command.h"

Status command_list(int argc, char **argv)
{
    if (argc > 1) {
        Error error;
        error_set(&error, "list takes no arguments, and got '%s'", argv[1]);
        return command_report(&error, STATUS_BAD_INPUT);
    }
    for (const GameEntry *game = CATALOGUE; game < CATALOGUE + CATALOGUE_SIZE; game++)
        printf("%-14s %-14s %s\n", game->id, game->title, game->credit);
    return STATUS_DONE;
}
