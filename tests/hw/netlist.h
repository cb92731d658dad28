/* The nets of a one-sheet KiCad schematic, worked out from where its pins, wires and labels lie.
 * Symbols may be moved and rotated; a mirrored one fails the test. */
#ifndef TESTS_HW_NETLIST_H
#define TESTS_HW_NETLIST_H

#include <stddef.h>
#include <stdint.h>

enum { NETLIST_MAX_PARTS = 64, NETLIST_MAX_PINS = 8, NETLIST_NAME_BYTES = 48 };

typedef struct Pin {
    char name[NETLIST_NAME_BYTES];
    size_t net; /* equal for pins that are connected */
} Pin;

typedef struct Part {
    char reference[NETLIST_NAME_BYTES], value[NETLIST_NAME_BYTES];
    Pin pins[NETLIST_MAX_PINS + 1]; /* by number, from 1 */
    size_t pin_count;
} Part;

/* Without power symbols and flags. */
typedef struct Netlist {
    Part parts[NETLIST_MAX_PARTS];
    size_t count;
} Netlist;

/* `text` is overwritten. */
void netlist_parse(Netlist *netlist, char *text);

#endif
