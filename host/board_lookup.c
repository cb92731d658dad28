#include "host/board_lookup.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "emulator/board/board_list.h"
#include "emulator/board/board_text.h"
#include "host/files/file.h"

bool board_lookup(Board *board, const char *name, Error *error)
{
    *board = (Board){0};
    if (strcasecmp(name, "auto") == 0 || board_named(board, name, error))
        return true;
    if (!strpbrk(name, "/.") && access(name, F_OK) != 0)
        return false;
    size_t size = 0;
    char *text = file_read(name, BOARD_MAX_FILE_BYTES, &size, error);
    const bool read = text && board_parse(board, name, text, size, error);
    free(text);
    return read;
}
