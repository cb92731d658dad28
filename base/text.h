/* The one line reader behind every text format. It takes LF, CRLF or CR, skips a UTF-8
 * byte-order mark, reads a non-breaking space as a space, and trims each line. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

#define TEXT_HEX_DIGITS "0123456789ABCDEFabcdef"

typedef struct TextReader {
    const char *name;
    char *next;
    uint32_t line;
} TextReader;

/* `text` has a NUL after its `size` bytes, and is cut into lines in place.
 * Refuses UTF-16, rich text and binary files. `name` is for messages. */
bool text_open(TextReader *reader, const char *name, char *text, size_t size, Error *error);
bool text_is_utf16(const char *bytes, size_t size);
/* For text that will be shown: Latin-1 would lose its accented letters. */
bool text_is_utf8(const char *text);
/* The next line, which may be empty; NULL at the end. */
char *text_line(TextReader *reader);
/* Cuts the next word off `*rest`; NULL when there is none. */
char *text_word(char **rest);
/* As text_word, but also takes "KEY: VALUE" and "KEY=VALUE". Leaves `*rest` at the value. */
char *text_key(char **rest);
/* Accepts only a whole decimal number from `least` to `most`. */
bool text_number(const char *word, int64_t least, int64_t most, int64_t *number);

/* As FAIL, with "NAME:LINE: " in front. */
#define TEXT_FAIL(reader, error, ...)                                                              \
    (error_set((error), __VA_ARGS__), text_locate((reader), (error)), false)
void text_locate(const TextReader *reader, Error *error);

#endif
