/* --strict and --gdb. An inspector takes over machine_run, and steps the machine. It outlives
 * the machines, so that gdb stays connected through a restart. */
#ifndef HOST_INSPECT_INSPECTOR_H
#define HOST_INSPECT_INSPECTOR_H

#include "emulator/machine.h"
#include "host/inspect/symbols.h"

typedef struct InspectorOptions {
    bool strict, gdb;
    uint16_t port; /* 0 for any that is free */
} InspectorOptions;

typedef struct Inspector Inspector;

/* With gdb, it tells standard error where it listens. Returns NULL on failure. */
Inspector *inspector_open(const InspectorOptions *options, Error *error);
/* Takes `symbols` for its own. */
void inspector_attach(Inspector *self, Machine *machine, Symbols *symbols);
/* Answers gdb while the attached machine is not being run. */
void inspector_idle(Inspector *self);
void inspector_close(Inspector *self);

#endif
