/* The board, clock and panel that a file plays on. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/board/board_text.h"
#include "player/store/setup.h"
#include "ports/web/glue/item.h"
#include "ports/web/glue/page.h"
#include "ports/web/glue/user.h"

/* Replies with the name and the title of each. */
EXPORT(void, setup_list_boards, (void))
{
    size_t count = 0;
    Buffer texts = {0};
    Board *boards = setup_boards(&USER_STORE, &count);
    for (const Board *board = boards; board < boards + count; board++) {
        buffer_add_string(&texts, board->name);
        buffer_add_string(&texts, board->title[0] ? board->title : board->name);
    }
    page_reply(texts.bytes, texts.size - 1);
    buffer_free(&texts);
    free(boards);
}

/* Replies with the board, the clock and the panel; "" where the player has made no choice. */
EXPORT(void, setup_chosen, (const Item *item))
{
    const MachineConfig machine = item_machine(item);
    const char *const texts[] = {machine.board.name, board_clock_name(machine.clock),
                                 board_panel_name(machine.panel)};
    page_reply_texts(texts, COUNT_OF(texts));
}

static Board board_called(const char *name)
{
    size_t count = 0;
    Board *boards = setup_boards(&USER_STORE, &count), found = {0};
    for (const Board *board = boards; board < boards + count; board++) {
        if (strcmp(board->name, name) == 0)
            found = *board;
    }
    free(boards);
    return found;
}

/* The choice holds for this visit even if it cannot be stored, and a banner then says so. */
EXPORT(void, setup_choose, (Item * item, const char *what, const char *value))
{
    Error unstored;
    Settings *settings = &user_preferences.settings;
    if (strcmp(what, "board") == 0) {
        const Board board = board_called(value);
        setup_choose_board(settings, &item->owner, &board, &unstored);
    } else if (strcmp(what, "clock") == 0) {
        setup_choose_clock(settings, &item->owner, board_clock_named(value), &unstored);
    } else {
        setup_choose_panel(settings, &item->owner, board_panel_named(value), &unstored);
    }
    item_end_preview(item);
}

EXPORT(void, setup_choose_file, (Item * item, const char *name, char *bytes, size_t size))
{
    Error error;
    Board board;
    if (size > BOARD_MAX_FILE_BYTES)
        error_set(&error, "%s: larger than %d bytes, so not a board", name, BOARD_MAX_FILE_BYTES);
    if (size > BOARD_MAX_FILE_BYTES || !board_parse(&board, name, bytes, size, &error) ||
        !setup_choose_board(&user_preferences.settings, &item->owner, &board, &error))
        page_fail(error.text);
    item_end_preview(item);
}
