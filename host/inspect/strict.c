#include "host/inspect/strict.h"

#include "emulator/wiring.h"

bool strict_allows(const Tracer *tracer, Access access, uint16_t heap_end, const Symbols *symbols,
                   Error *error)
{
    /* The stack pointer is the next byte to be used. */
    if (tracer->sp + 1 < heap_end && heap_end > symbols->variables_end) {
        return FAIL(error,
                    "the stack grew to %d bytes and reached the heap, which takes %d beside %d of "
                    "variables",
                    RAM_END - 1 - tracer->sp, heap_end - symbols->variables_end,
                    symbols->variables_end - RAM_START);
    }
    if (tracer->sp + 1 < symbols->variables_end) {
        return FAIL(error, "the stack grew to %d bytes and reached the variables, which take %d",
                    RAM_END - 1 - tracer->sp, symbols->variables_end - RAM_START);
    }
    if (tracer->step == DEBUG_SLEPT || tracer->step == DEBUG_INTERRUPTED)
        return true;
    if (access.kind == ACCESS_FLASH && access.address >= BOARD_FLASH_BYTES)
        return FAIL(error, "a read of flash at 0x%04x, past its end", access.address);
    if (tracer->step == DEBUG_STRAYED && !access.kind)
        return FAIL(error, "the stack pointer, 0x%04x, is past the end of RAM", tracer->sp);
    if (tracer->step == DEBUG_STRAYED) {
        return FAIL(error, "a %s 0x%04x, past the end of RAM",
                    access.kind == ACCESS_WRITE ? "write to" : "read of", access.address);
    }
    const uint32_t pc = core_pc(&tracer->machine->chip.core);
    return pc < symbols->program_bytes ||
           FAIL(error, "a jump to 0x%04x, past the end of the program", pc);
}

void strict_locate(const Tracer *tracer, const Symbols *symbols, Error *error)
{
    char place[200], chain[600];
    symbols_describe(symbols, tracer->pc, place, sizeof place);
    tracer_describe(&tracer->chain, symbols, chain, sizeof chain);
    const Error fault = *error;
    error_set(error, "%s, in %s; calls: %s", fault.text, place, chain);
}
