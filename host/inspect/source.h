/* Reads DWARF: inlined functions, and the files and lines that code came from. */
#ifndef HOST_INSPECT_SOURCE_H
#define HOST_INSPECT_SOURCE_H

#include <libelf.h>

#include "host/inspect/symbol_list.h"

/* Refines what the symbol table gave. Does nothing if the file has no DWARF. */
void source_read(Symbols *symbols, Elf *elf);

#endif
