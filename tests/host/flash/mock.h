/* Puts the mock avrdude on the PATH, with a factory-fresh chip in the current folder. */
#ifndef TESTS_HOST_FLASH_MOCK_H
#define TESTS_HOST_FLASH_MOCK_H

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "hw/board.h"
#include "tests/support/check.h"

static inline void mock_plug_in(void)
{
    static const char *const FILES[][2] = {
        {"lfuse", "\x62"}, {"hfuse", "\xd7"}, {"efuse", "\xff"},   {"lock", "\xff"},
        {"count", "0\n"},  {"flash", "old"},  {"blank-flash", ""}, {"log", ""}};
    static const uint8_t SAVE[BOARD_EEPROM_BYTES] = {42};
    Error error;
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        assert_true(file_replace(FILES[i][0], FILES[i][1], strlen(FILES[i][1]), &error));
    assert_true(file_replace("eeprom", SAVE, sizeof SAVE, &error));
    char *path = memory_format("%s/tests/host/flash/mock:%s", SOURCE_FOLDER, getenv("PATH"));
    setenv("PATH", path, 1);
    setenv("CHIP", ".", 1);
    free(path);
}

/* Whether `text` is in the commands that it was given, one a line. */
static inline bool mock_was_told(const char *text)
{
    Error error;
    size_t size;
    char *log = file_read("log", 1 << 16, &size, &error);
    const bool told = log && strstr(log, text);
    free(log);
    return told;
}

#endif
