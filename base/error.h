/* A failure's message, carried to whoever shows it. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#include "base/printf_like.h"

typedef struct Error {
    char text[1024];
} Error;

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* For `return FAIL(error, ...)`. A macro, so that the analyser sees the false. */
#define FAIL(error, ...) (error_set((error), __VA_ARGS__), false)

#endif
