/* A command as a list of words. */
#ifndef HOST_FLASH_ARGUMENTS_H
#define HOST_FLASH_ARGUMENTS_H

#include <stddef.h>
#include <stdio.h>

enum { ARGUMENTS_MAX = 32 };

typedef struct Arguments {
    char *items[ARGUMENTS_MAX + 1]; /* NULL after the last */
    size_t count;
} Arguments;

/* Adds a copy of `word`. */
void arguments_add(Arguments *arguments, const char *word);
/* One line, quoted for a shell. */
void arguments_print(const Arguments *arguments, FILE *out);
void arguments_free(Arguments *arguments);

#endif
