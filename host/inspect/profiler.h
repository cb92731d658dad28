/* Counts every cycle of a run by function. Its memory does not grow with the run. */
#ifndef HOST_INSPECT_PROFILER_H
#define HOST_INSPECT_PROFILER_H

#include "host/inspect/tracer.h"

typedef struct Cost {
    uint64_t self;
    uint64_t inclusive; /* with what it called or inlined, and the interrupts meanwhile */
} Cost;

typedef struct Costs {
    uint64_t awake;
    Cost by_symbol[SYMBOLS_MAX];
} Costs;

/* The costliest of a series of intervals. */
typedef struct Worst {
    Costs costs, at_start;
    uint64_t number, time; /* of that interval, from 0, and of its start */
    uint64_t started, start_time;
} Worst;

typedef struct Profile {
    Costs whole;
    uint64_t asleep;
    Worst tick, screen;
    uint16_t stack_bytes;
    CallChain deepest;
    bool waited;         /* for a button, which `screen` leaves out */
    uint16_t heap_bytes; /* at most */
    int32_t least_gap;   /* between the stack and the heap */
    CallChain closest;
} Profile;

typedef struct Profiler Profiler;

/* With `by_markers` a tick starts when the firmware latches its input; otherwise by the clock. */
Profiler *profiler_open(Machine *machine, const Symbols *symbols, bool by_markers);
/* As machine_run, stopping at markers. `error` describes a crash. */
MachineStop profiler_run(Profiler *self, uint64_t until, Error *error);
/* Only ticks and screens that start from now on can be the worst. */
void profiler_forget_worst(Profiler *self);
/* Ends the run. The result lasts until the profiler is closed. */
const Profile *profiler_finish(Profiler *self);
void profiler_close(Profiler *self);

#endif
