#include "host/inspect/strict.h"

#include "emulator/chip/opcodes.h"
#include "emulator/chip/shortcuts/effects.h"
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

static bool needs_guard(const Core *core, uint32_t pc, const Symbols *symbols)
{
    const uint16_t opcode = core_word(core, pc), form = opcode & 0xfe0f;
    const uint32_t stored = form == 0x9200 ? core_word(core, pc + 2) : 0; /* STS */
    const Effects effects = effects_of(opcode, core_word(core, pc + 2));
    const uint32_t next = pc + (opcode_has_address(opcode) ? 4 : 2);
    const uint32_t target = effects.jumps ? pc + 2 * (uint32_t)effects.jump : next;
    const bool leaves = next % BOARD_FLASH_BYTES >= symbols->program_bytes ||
                        target % BOARD_FLASH_BYTES >= symbols->program_bytes;
    const bool calls_or_returns = opcode >> 12 == 0xd || (opcode & 0xfeff) == 0x9409 ||
                                  opcode == OPCODE_RET || opcode == OPCODE_RETI;
    const bool sets_stack = form == 0x920f || form == 0xbe0d || form == 0xbe0e || /* PUSH, OUT */
                            stored - SPL < 2;
    return leaves || calls_or_returns || sets_stack || opcode == OPCODE_LPM ||
           (opcode & 0xfe0e) == 0x9004 ||
           (symbols->heap_pointer && stored - symbols->heap_pointer < 2);
}

void strict_place_guards(Machine *machine, const Symbols *symbols)
{
    Core *core = &machine->chip.core;
    for (uint32_t pc = 0; pc < BOARD_FLASH_BYTES; pc += 2) {
        const uint16_t before = core_word(core, pc - 2), opcode = core_word(core, pc);
        const bool is_address = opcode_has_address(before) && opcode < RAM_END;
        if (!is_address && !(opcode_skips(before) && opcode_has_address(opcode)) &&
            needs_guard(core, pc, symbols))
            core_guard(core, pc);
    }
}

void strict_locate(const Tracer *tracer, const Symbols *symbols, Error *error)
{
    char place[200], chain[600];
    symbols_describe(symbols, tracer->pc, place, sizeof place);
    tracer_describe(&tracer->chain, symbols, chain, sizeof chain);
    const Error fault = *error;
    error_set(error, "%s, in %s; calls: %s", fault.text, place, chain);
}
