/* Any bytes are either refused by name, or a board that is the same after being written. */
#include <string.h>

#include "emulator/board/board_text.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer text = {0}, first = {0}, second = {0};
    buffer_add(&text, data, size);
    buffer_add(&text, "\n", 1);
    Board board;
    Error error = {""};
    if (board_parse(&board, "input", text.bytes, text.size, &error)) {
        board_write(&board, &first);
        text.size = 0;
        buffer_add(&text, first.bytes, first.size);
        REQUIRE(board_parse(&board, "input", text.bytes, text.size, &error));
        board_write(&board, &second);
        REQUIRE(strcmp(first.bytes, second.bytes) == 0);
    } else {
        REQUIRE(strncmp(error.text, "input:", strlen("input:")) == 0);
    }
    buffer_free(&text);
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
