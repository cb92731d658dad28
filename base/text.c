#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char SPACES[] = " \t";
static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
static const char NON_BREAKING_SPACE[] = "\xc2\xa0";
static const char RICH_TEXT[] = "{\\rtf";

/* They come with text that is pasted from a web page. */
static void replace_non_breaking_spaces(char *text)
{
    const size_t length = strlen(NON_BREAKING_SPACE);
    char *to = strstr(text, NON_BREAKING_SPACE);
    if (!to)
        return;
    for (char *from = to; *from; from++) {
        if (strncmp(from, NON_BREAKING_SPACE, length) == 0) {
            from += length - 1;
            *from = ' ';
        }
        *to++ = *from;
    }
    *to = '\0';
}

static bool is_ascii_text(char character)
{
    return (character >= ' ' && character <= '~') || (character && strchr("\t\r\n", character));
}

/* With a byte-order mark one character is proof enough. */
bool text_is_utf16(const char *bytes, size_t size)
{
    enum { SAMPLE_BYTES = 32 };
    if (size < 2 || size % 2)
        return false;
    const bool marked = memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0;
    const size_t low = bytes[0] == '\xfe' || !bytes[0], end = marked ? 4 : SAMPLE_BYTES;
    for (size_t at = marked ? 2 : 0; at < size && at < end; at += 2) {
        if (!is_ascii_text(bytes[at + low]) || bytes[at + !low])
            return false;
    }
    return true;
}

bool text_is_utf8(const char *text)
{
    for (const uint8_t *at = (const uint8_t *)text; *at;) {
        const uint8_t first = *at++;
        if (first >= 0x80 && (first < 0xc2 || first > 0xf4))
            return false;
        for (int32_t more = (first >= 0xc2) + (first >= 0xe0) + (first >= 0xf0); more; more--) {
            if ((*at++ & 0xc0) != 0x80)
                return false;
        }
    }
    return true;
}

bool text_open(TextReader *reader, const char *name, char *text, size_t size, Error *error)
{
    if (text_is_utf16(text, size))
        return FAIL(error, "%s: UTF-16 text; save it as UTF-8", name);
    if (memchr(text, '\0', size))
        return FAIL(error, "%s: a binary file, not plain text; is it the right file?", name);
    if (strncmp(text, RICH_TEXT, strlen(RICH_TEXT)) == 0)
        return FAIL(error, "%s: rich text; save it as plain text", name);
    replace_non_breaking_spaces(text);
    const size_t mark = strlen(BYTE_ORDER_MARK);
    *reader = (TextReader){name, text + (strncmp(text, BYTE_ORDER_MARK, mark) ? 0 : mark), 0};
    return true;
}

char *text_line(TextReader *reader)
{
    if (!*reader->next)
        return NULL;
    char *line = reader->next + strspn(reader->next, SPACES);
    char *end = line + strcspn(line, "\r\n");
    reader->next = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    reader->line++;
    while (end > line && strchr(SPACES, end[-1]))
        end--;
    *end = '\0';
    return line;
}

char *text_word(char **rest)
{
    char *word = *rest + strspn(*rest, SPACES);
    char *end = word + strcspn(word, SPACES);
    *rest = end + (*end != '\0');
    *end = '\0';
    return *word ? word : NULL;
}

char *text_key(char **rest)
{
    char *key = *rest + strspn(*rest, SPACES);
    char *end = key + strcspn(key, " \t:=");
    *rest = end + strspn(end, SPACES);
    *rest += **rest == ':' || **rest == '=';
    *rest += strspn(*rest, SPACES);
    if (!*key)
        return NULL;
    *end = '\0';
    return key;
}

bool text_number(const char *word, int64_t least, int64_t most, int64_t *number)
{
    if (!word)
        return false;
    char *end = NULL;
    errno = 0;
    *number = strtoll(word, &end, 10);
    return end != word && !*end && !errno && *number >= least && *number <= most;
}

void text_locate(const TextReader *reader, Error *error)
{
    const Error bare = *error;
    error_set(error, "%s:%u: %s", reader->name, reader->line, bare.text);
}
