/* Bytes or text that grow as they are added to. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stddef.h>

#include "base/printf_like.h"

/* All zeros is empty. Once anything is added, a NUL follows the `size` bytes. */
typedef struct Buffer {
    char *bytes;
    size_t size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t size);
/* With its NUL, for buffer_next_string. */
void buffer_add_string(Buffer *buffer, const char *string);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_free(Buffer *buffer);
/* For a buffer of strings that each end in a NUL: the first, given NULL, or the one after
 * `string`. NULL after the last. */
const char *buffer_next_string(const Buffer *buffer, const char *string);

#endif
