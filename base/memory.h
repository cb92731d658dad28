/* Allocation that ends the program when memory runs out, so callers need no check. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#include "base/printf_like.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A port sets this to tell the user and leave. */
extern void (*memory_exhausted)(void);

void *memory_zeroed(size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));
/* A new string, for the caller to free. */
char *memory_format(const char *format, ...) PRINTF_LIKE(1, 2) __attribute__((returns_nonnull));

#endif
