#include "host/inspect/symbol_list.h"

#include <stdlib.h>
#include <string.h>

#include "host/inspect/names.h"

uint16_t symbols_add(Symbols *symbols, const char *name, const char *path)
{
    Symbol added = {.name = name_readable(name)};
    name_of_file(added.file, sizeof added.file, path);
    uint16_t index = 0;
    while (index < symbols->count && (strcmp(symbols->list[index].name, added.name) != 0 ||
                                      strcmp(symbols->list[index].file, added.file) != 0))
        index++;
    if (index == symbols->count && index < SYMBOLS_MAX)
        symbols->list[symbols->count++] = added;
    else
        free(added.name);
    return index % SYMBOLS_MAX;
}

uint16_t symbols_add_scope(Symbols *symbols, uint16_t symbol, uint16_t outer)
{
    if (symbols->scope_count == SYMBOLS_MAX_SCOPES)
        return 0;
    symbols->scopes[symbols->scope_count] = (Scope){symbol, outer};
    return symbols->scope_count++;
}
