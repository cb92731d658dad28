/* The text of operands: one copy and one spelling of each. */
#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "tools/compactor/program.h"

const char *intern(const char *text, size_t length)
{
    typedef struct Entry {
        struct Entry *next;
        char text[];
    } Entry;
    static Entry *buckets[4093];
    Entry **link = &buckets[hash_add(HASH_START, text, length) % COUNT_OF(buckets)];
    while (*link && (strncmp((*link)->text, text, length) != 0 || (*link)->text[length]))
        link = &(*link)->next;
    if (!*link) {
        *link = memory_zeroed(sizeof(Entry) + length + 1);
        memcpy((*link)->text, text, length);
    }
    return (*link)->text;
}

const char *intern_format(const char *format, ...)
{
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    char *text = memory_zeroed(length + 1);
    vsnprintf(text, length + 1, format, again);
    va_end(again);
    va_end(arguments);
    const char *kept = intern(text, length);
    free(text);
    return kept;
}

bool address_read(const char *text, size_t length, const char **variable, int32_t *offset)
{
    const char *end = text + length, *at = text;
    while (at < end && (isalnum((uint8_t)*at) || *at == '_' || *at == '.'))
        at++;
    if (at == text || isdigit((uint8_t)*text))
        return false;
    *variable = intern(text, (size_t)(at - text));
    for (*offset = 0; at < end && (*at == '+' || *at == '-') && isdigit((uint8_t)at[1]);) {
        char *after;
        *offset += (int32_t)strtol(at, &after, 10);
        at = after;
    }
    return at == end;
}

const char *plain_byte(const char *text)
{
    const char *at = strncmp(text, "lo8(", 4) == 0 ? text + 4 : text;
    const bool negated = strncmp(at, "-(", 2) == 0;
    at += negated ? 2 : 0;
    char *after;
    const int64_t value = strtol(at, &after, 0);
    if (after == at || after[strspn(after, ")")])
        return text;
    return intern_format("%u", (uint8_t)(negated ? -value : value));
}

int32_t register_number(const char *operand)
{
    if (operand[0] != 'r' || !isdigit((uint8_t)operand[1]))
        return UNKNOWN;
    char *after;
    const int64_t number = strtol(operand + 1, &after, 10);
    return *after || number >= REGISTER_COUNT ? UNKNOWN : (int32_t)number;
}

int32_t pointer_number(const char *operand)
{
    operand += *operand == '-';
    const bool is_pointer =
        *operand >= 'X' && *operand <= 'Z' && (!operand[1] || operand[1] == '+');
    return is_pointer ? REGISTER_X + 2 * (*operand - 'X') : UNKNOWN;
}

const char *register_name(int32_t number)
{
    static const char *names[REGISTER_COUNT];
    if (!names[number])
        names[number] = intern_format("r%d", number);
    return names[number];
}
