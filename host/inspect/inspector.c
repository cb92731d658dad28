#include "host/inspect/inspector.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "host/inspect/gdb.h"
#include "host/inspect/heap.h"
#include "host/inspect/strict.h"

struct Inspector {
    DebugDriver driver;
    bool strict;
    Gdb *gdb;
    Symbols *symbols;
    Tracer tracer;
    uint16_t heap_end;
    Error fault;
};

static MachineStop stop_at_fault(Inspector *self)
{
    strict_locate(&self->tracer, self->symbols, &self->fault);
    if (self->gdb && gdb_take_fault(self->gdb, &self->tracer, self->fault.text))
        return MACHINE_REACHED_TIME;
    debug_set_fault(self->tracer.machine, self->fault.text);
    return MACHINE_CRASHED;
}

static MachineStop step(void *context, uint64_t until)
{
    Inspector *self = context;
    Tracer *tracer = &self->tracer;
    if (self->gdb && !gdb_lets_run(self->gdb, tracer->machine))
        return MACHINE_HALTED;
    const Access access = access_next(tracer->machine);
    tracer_step(tracer, until, 0);
    if (tracer->step == DEBUG_CRASHED) {
        error_set(&self->fault, "%s", machine_fault(tracer->machine));
        return stop_at_fault(self);
    }
    self->heap_end = heap_end(tracer, self->symbols, self->heap_end);
    if (self->strict && !strict_allows(tracer, access, self->heap_end, self->symbols, &self->fault))
        return stop_at_fault(self);
    if (self->gdb)
        gdb_follow(self->gdb, tracer, access);
    return tracer->marker;
}

Inspector *inspector_open(const InspectorOptions *options, Error *error)
{
    Gdb *gdb = options->gdb ? gdb_open(options->port, error) : NULL;
    if (options->gdb && !gdb)
        return NULL;
    if (gdb)
        fprintf(stderr, "Waiting for avr-gdb: target remote 127.0.0.1:%u\n", gdb_port(gdb));
    Inspector *self = memory_zeroed(sizeof *self);
    self->driver = (DebugDriver){step, self};
    self->strict = options->strict;
    self->gdb = gdb;
    return self;
}

void inspector_attach(Inspector *self, Machine *machine, Symbols *symbols)
{
    symbols_close(self->symbols);
    self->symbols = symbols;
    self->heap_end = 0;
    self->tracer = tracer_start(machine);
    debug_set_driver(machine, &self->driver);
}

void inspector_idle(Inspector *self)
{
    if (self->gdb)
        gdb_serve(self->gdb, self->tracer.machine);
}

void inspector_close(Inspector *self)
{
    if (!self)
        return;
    gdb_close(self->gdb);
    symbols_close(self->symbols);
    free(self);
}
