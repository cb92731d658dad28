#include "player/flash/arguments.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void arguments_add(Arguments *arguments, const char *word)
{
    arguments->items[arguments->count++] = memory_format("%s", word);
}

void arguments_add_option(Arguments *arguments, const char *option, const char *value)
{
    arguments_add(arguments, option);
    arguments_add(arguments, value);
}

static void print_word(const char *word, Buffer *out)
{
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789+,-./:@_";
    const char *quote = word[strspn(word, PLAIN)] ? "'" : "";
    buffer_format(out, "%s", quote);
    for (; *word; word++)
        buffer_format(out, "%s%c", *word == '\'' ? "'\\'" : "", *word);
    buffer_format(out, "%s", quote);
}

void arguments_print(const Arguments *arguments, Buffer *out)
{
    for (size_t i = 0; i < arguments->count; i++) {
        buffer_format(out, "%s", i ? " " : "");
        print_word(arguments->items[i], out);
    }
}

void arguments_free(Arguments *arguments)
{
    while (arguments->count)
        free(arguments->items[--arguments->count]);
}
