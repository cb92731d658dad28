/* A command as a list of words. */
#ifndef PLAYER_FLASH_ARGUMENTS_H
#define PLAYER_FLASH_ARGUMENTS_H

#include <stddef.h>

#include "base/buffer.h"

enum { ARGUMENTS_MAX = 32 };

typedef struct Arguments {
    char *items[ARGUMENTS_MAX + 1]; /* NULL after the last */
    size_t count;
} Arguments;

/* Adds a copy of `word`. */
void arguments_add(Arguments *arguments, const char *word);
void arguments_add_option(Arguments *arguments, const char *option, const char *value);
/* Quoted for a shell, without a line end. */
void arguments_print(const Arguments *arguments, Buffer *out);
void arguments_free(Arguments *arguments);

#endif
