#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Returns where the new bytes go. */
static char *extend(Buffer *buffer, size_t size)
{
    if (buffer->size + size >= buffer->capacity) {
        buffer->capacity = 2 * buffer->size + size + 1;
        buffer->bytes = memory_resize(buffer->bytes, buffer->capacity);
    }
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
    return buffer->bytes + buffer->size - size;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size)
{
    char *end = extend(buffer, size);
    if (size)
        memcpy(end, bytes, size);
}

void buffer_add_string(Buffer *buffer, const char *string)
{
    buffer_add(buffer, string, strlen(string) + 1);
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(extend(buffer, size), size + 1, format, arguments);
    va_end(arguments);
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

const char *buffer_next_string(const Buffer *buffer, const char *string)
{
    const size_t at = string ? (size_t)(string - buffer->bytes) + strlen(string) + 1 : 0;
    return at < buffer->size ? buffer->bytes + at : NULL;
}
