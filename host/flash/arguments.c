#include "host/flash/arguments.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void arguments_add(Arguments *arguments, const char *word)
{
    arguments->items[arguments->count++] = memory_format("%s", word);
}

static void print_word(const char *word, FILE *out)
{
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789+,-./:@_";
    if (!word[strspn(word, PLAIN)]) {
        fputs(word, out);
        return;
    }
    fputc('\'', out);
    for (; *word; word++) {
        if (*word == '\'')
            fputs("'\\'", out);
        fputc(*word, out);
    }
    fputc('\'', out);
}

void arguments_print(const Arguments *arguments, FILE *out)
{
    for (size_t i = 0; i < arguments->count; i++) {
        print_word(arguments->items[i], out);
        fputc(i + 1 < arguments->count ? ' ' : '\n', out);
    }
}

void arguments_free(Arguments *arguments)
{
    while (arguments->count)
        free(arguments->items[--arguments->count]);
}
