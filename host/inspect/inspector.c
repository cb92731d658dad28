#include "host/inspect/inspector.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "emulator/wiring.h"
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
    CoreGuard guard;
    Access access; /* of the guarded instruction */
    bool halted;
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

static bool allows(Inspector *self, Access access)
{
    self->heap_end = heap_end(&self->tracer, self->symbols, self->heap_end);
    return !self->strict ||
           strict_allows(&self->tracer, access, self->heap_end, self->symbols, &self->fault);
}

static MachineStop stop_at_crash(Inspector *self)
{
    error_set(&self->fault, "%s", machine_fault(self->tracer.machine));
    return stop_at_fault(self);
}

static MachineStop step(void *context, uint64_t until)
{
    Inspector *self = context;
    Tracer *tracer = &self->tracer;
    if (!gdb_lets_run(self->gdb, tracer->machine))
        return MACHINE_HALTED;
    const Access access = access_next(tracer->machine);
    tracer_step(tracer, until, 0);
    if (tracer->step == DEBUG_CRASHED)
        return stop_at_crash(self);
    if (!allows(self, access))
        return stop_at_fault(self);
    gdb_follow(self->gdb, tracer, access);
    return tracer->marker;
}

static void before_guarded(void *context)
{
    Inspector *self = context;
    self->access = access_next(self->tracer.machine);
}

static bool after_guarded(void *context)
{
    Inspector *self = context;
    tracer_follow(&self->tracer, DEBUG_EXECUTED, self->tracer.machine->chip.core.last_pc);
    self->halted = !allows(self, self->access);
    return !self->halted;
}

/* With no debugger to serve, it runs to the next event, shortcuts and all. */
static MachineStop stride(void *context, uint64_t until)
{
    Inspector *self = context;
    Machine *machine = self->tracer.machine;
    Core *core = &machine->chip.core;
    const uint32_t pc = core_pc(core);
    MachineStop marker = MACHINE_REACHED_TIME;
    self->halted = false;
    core->guard = &self->guard;
    const DebugStep step = debug_stride(machine, until, UINT32_MAX, &marker);
    core->guard = NULL;
    if (self->halted)
        return stop_at_fault(self);
    if (step == DEBUG_EXECUTED || step == DEBUG_SLEPT)
        return marker;
    tracer_follow(&self->tracer, step,
                  step == DEBUG_STRAYED   ? core->last_pc
                  : step == DEBUG_CRASHED ? core_pc(core)
                                          : pc);
    if (step == DEBUG_CRASHED)
        return stop_at_crash(self);
    return allows(self, step == DEBUG_STRAYED ? access_strayed(machine) : (Access){0})
               ? marker
               : stop_at_fault(self);
}

Inspector *inspector_open(const InspectorOptions *options, Error *error)
{
    Gdb *gdb = options->gdb ? gdb_open(options->port, error) : NULL;
    if (options->gdb && !gdb)
        return NULL;
    if (gdb)
        fprintf(stderr, "Waiting for avr-gdb: target remote 127.0.0.1:%u\n", gdb_port(gdb));
    Inspector *self = memory_zeroed(sizeof *self);
    self->driver = (DebugDriver){gdb ? step : stride, self};
    self->guard = (CoreGuard){before_guarded, after_guarded, self};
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
    if (!self->gdb)
        strict_place_guards(machine, symbols);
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
