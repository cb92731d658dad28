/* tinyjoypad boards [NAME|FILE] */
#include <stdio.h>

#include "base/path.h"
#include "emulator/board/board_list.h"
#include "emulator/board/board_text.h"
#include "emulator/fitting.h"
#include "host/board_lookup.h"
#include "host/target_lookup.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"

static const char USAGE[] = "usage: tinyjoypad boards [NAME|FILE]\n"
                            "Lists the built-in boards. Given one of them, a board file, or "
                            "firmware to find the board for,\n"
                            "prints that board as a file.\n";

static void print_list(void)
{
    for (size_t i = 0; i < BOARD_COUNT; i++) {
        const Board board = board_at(i);
        printf("%-15s SDA PB%u  SCL PB%u  %4s MHz  %s\n", board.name, board.sda, board.scl,
               board_clock_name(board.clock), board.title);
    }
}

static bool find(Board *board, const char *name, Error *error)
{
    if (!path_has_extension(name, ".hex") && !path_has_extension(name, ".elf") &&
        !path_has_extension(name, ".zip"))
        return board_lookup(board, name, error) &&
               (board_is_given(board) || board_named(board, name, error));
    static Target target;
    const Image *image = target_find(&target, name, error) ? target_image(&target, error) : NULL;
    if (image)
        *board = fitting_board(image);
    return image != NULL;
}

static bool take(void *name, int option, const char *value, Error *error)
{
    (void)option;
    return options_read_word(name, value, error);
}

Status command_boards(int argc, char **argv)
{
    const char *name = NULL;
    static const struct option OPTIONS[] = {LAST_OPTIONS};
    static const Syntax SYNTAX = {USAGE, OPTIONS, take, NULL};
    Status status;
    if (!options_read(&SYNTAX, (void *)&name, argc, argv, &status))
        return status;
    Error error;
    Board board;
    if (!name) {
        print_list();
    } else if (find(&board, name, &error)) {
        Buffer text = {0};
        board_write(&board, &text);
        printf("# %s\n%s", board.name, text.bytes);
        buffer_free(&text);
    } else {
        return command_report(&error, STATUS_BAD_INPUT);
    }
    return STATUS_DONE;
}
