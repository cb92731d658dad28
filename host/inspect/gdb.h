/* A stub for avr-gdb: breakpoints, watchpoints and steps. It holds the machine at reset until gdb
 * lets it go, and never blocks for longer than half a tick, so that a window stays alive. */
#ifndef HOST_INSPECT_GDB_H
#define HOST_INSPECT_GDB_H

#include "host/inspect/access.h"
#include "host/inspect/tracer.h"

typedef struct Gdb Gdb;

/* Returns NULL on failure. */
Gdb *gdb_open(uint16_t port, Error *error);
uint16_t gdb_port(const Gdb *gdb);
/* Answers what gdb has asked. */
void gdb_serve(Gdb *gdb, Machine *machine);
/* Call before each step. It serves gdb when that is due. */
bool gdb_lets_run(Gdb *gdb, Machine *machine);
/* Call after each step. `access` is what access_next gave before it. */
void gdb_follow(Gdb *gdb, const Tracer *tracer, Access access);
/* Stops in gdb with this message. False if no gdb is connected. */
bool gdb_take_fault(Gdb *gdb, const Tracer *tracer, const char *message);
void gdb_close(Gdb *gdb);

#endif
