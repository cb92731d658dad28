/* The packets with which gdb reads and writes registers and memory. */
#ifndef HOST_INSPECT_GDB_MEMORY_H
#define HOST_INSPECT_GDB_MEMORY_H

#include "emulator/machine.h"
#include "host/inspect/gdb_link.h"

/* avr-gdb lays the three memories end to end, after the flash at 0. */
enum { GDB_DATA = 0x800000, GDB_EEPROM = 0x810000 };

/* Reads "ADDRESS,LENGTH" in hexadecimal. Returns what follows, or NULL. */
const char *gdb_read_span(const char *text, uint32_t *address, uint32_t *length);
/* Answers g, G, m and M. `reply` holds GDB_PACKET_BYTES and a NUL. */
bool gdb_answer_memory(Machine *machine, const char *packet, char *reply);

#endif
