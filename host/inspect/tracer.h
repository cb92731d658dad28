/* Steps a machine, and follows its stack and its calls. */
#ifndef HOST_INSPECT_TRACER_H
#define HOST_INSPECT_TRACER_H

#include "emulator/debug.h"
#include "host/inspect/symbols.h"

/* Each call takes two bytes of RAM. */
enum { TRACER_MAX_CALLS = BOARD_RAM_BYTES / 2 };

typedef struct Call {
    uint16_t pc; /* of the call, or of the instruction that an interrupt put off */
    uint16_t sp; /* with the return address pushed */
    bool interrupt;
} Call;

typedef struct CallChain {
    Call calls[TRACER_MAX_CALLS]; /* the outermost first */
    uint16_t depth;
    uint16_t pc; /* in the innermost function */
} CallChain;

typedef struct Tracer {
    Machine *machine;
    CallChain chain;
    uint16_t sp; /* never the value between the writes of its two bytes */
    /* About the last step. */
    uint16_t pc;
    DebugStep step;
    MachineStop marker;
    uint8_t bytes_pushed;
} Tracer;

Tracer tracer_start(Machine *machine);
/* As debug_stride. Within a `leeway`, no instruction may move the stack pointer. */
void tracer_step(Tracer *tracer, uint64_t until, uint32_t leeway);
/* Follows the instruction at `pc`, which has just run. Those since the last may only have popped.
 */
void tracer_follow(Tracer *tracer, DebugStep step, uint32_t pc);
/* Such as "main > draw > blit x3", with inlined functions. The middle of a long one is left out. */
void tracer_describe(const CallChain *chain, const Symbols *symbols, char *text, size_t size);

#endif
