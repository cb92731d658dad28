/* Turns a variable's DWARF type into the tree of its members and elements. */
#ifndef HOST_INSPECT_TYPES_H
#define HOST_INSPECT_TYPES_H

#include <elfutils/libdw.h>

#include "player/ui/inside/variables.h"

/* Adds a variable that lies within RAM. `declaration` is its DWARF entry. Without one, or if that
 * is of another size, the variable is a number or an array of bytes. */
void types_add(Variables *variables, const char *name, uint16_t address, uint16_t size,
               Dwarf_Die *declaration);

#endif
