/* Reads a program's variables: their names from the ELF file's symbols, and their types from DWARF.
 */
#ifndef HOST_INSPECT_VARIABLE_READER_H
#define HOST_INSPECT_VARIABLE_READER_H

#include <libelf.h>

#include "player/ui/inside/variables.h"

/* Adds them by name, with those of the libraries last. */
void variables_read(Variables *variables, Elf *elf);

#endif
