#include "emulator/board/board_list.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "emulator/board/board_text.h"

Board board_at(size_t index)
{
    Board board = {0};
    Error never;
    char *text = memory_format("%s", BOARD_FILES[index].text);
    board_parse(&board, BOARD_FILES[index].name, text, strlen(text), &never);
    free(text);
    return board;
}

bool board_named(Board *board, const char *name, Error *error)
{
    for (size_t i = 0; i < BOARD_COUNT; i++) {
        if (strcasecmp(name, BOARD_FILES[i].name) == 0) {
            *board = board_at(i);
            return true;
        }
    }
    Buffer names = {0};
    for (size_t i = 0; i < BOARD_COUNT; i++)
        buffer_format(&names, "%s%s", i ? ", " : "", BOARD_FILES[i].name);
    error_set(error, "no board is called '%.80s'; the built-in ones are %s", name, names.bytes);
    buffer_free(&names);
    return false;
}
