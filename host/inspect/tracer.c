#include "host/inspect/tracer.h"

#include <stdio.h>
#include <string.h>

#include "emulator/wiring.h"

enum { RCALL_NEXT = 0xd000, ICALL = 0x9509, OUT_SPL = 0xbe0d, OUT_SPH = 0xbe0e };
enum { ANY_REGISTER = 0xfe0f, PUSH = 0x920f };
enum { MOST_LINKS = 1024, OUTER_LINKS_SHOWN = 8, INNER_LINKS_SHOWN = 12 };

Tracer tracer_start(Machine *machine)
{
    return (Tracer){.machine = machine, .sp = debug_sp(machine)};
}

/* A compiler writes SPH, then perhaps SREG, then SPL. Assembly may write SPL and then SPH. */
static bool half_written(const Core *core, uint16_t pc)
{
    const uint16_t next = core_word(core, pc + 2U) & ANY_REGISTER;
    return next == OUT_SPH || next == OUT_SPL ||
           ((core_word(core, pc) & ANY_REGISTER) == OUT_SPH &&
            (core_word(core, pc + 4U) & ANY_REGISTER) == OUT_SPL);
}

static void follow_stack(Tracer *tracer, uint16_t sp)
{
    const Core *core = &tracer->machine->chip.core;
    CallChain *chain = &tracer->chain;
    const uint16_t opcode = core_word(core, chain->pc);
    const bool interrupted = tracer->step == DEBUG_INTERRUPTED;
    const bool calls = interrupted || opcode >> 12 == RCALL_NEXT >> 12 || opcode == ICALL;
    tracer->bytes_pushed = calls ? 2 : (opcode & ANY_REGISTER) == PUSH;
    if (!interrupted && opcode >> 11 == OUT_SPL >> 11 && half_written(core, chain->pc))
        return;
    tracer->sp = sp;
    /* Going by the stack pointer, not by RET, also follows longjmp, a reset and a rewind. */
    const uint32_t freed = sp + (uint32_t)tracer->bytes_pushed;
    while (chain->depth && chain->calls[chain->depth - 1].sp < freed)
        chain->depth--;
    /* A call of the next instruction only makes room for variables. */
    if (calls && (interrupted || opcode != RCALL_NEXT) && chain->depth < TRACER_MAX_CALLS) {
        chain->calls[chain->depth++] = (Call){chain->pc, sp, interrupted};
        chain->pc = (uint16_t)core_pc(core);
    }
}

void tracer_step(Tracer *tracer, uint64_t until, uint32_t leeway)
{
    const Core *core = &tracer->machine->chip.core;
    tracer->pc = tracer->chain.pc = (uint16_t)core_pc(core);
    tracer->step = debug_stride(tracer->machine, until, leeway, &tracer->marker);
    tracer->bytes_pushed = 0;
    const uint16_t sp = (uint16_t)(core->data[SPH] << 8 | core->data[SPL]);
    if (sp != tracer->sp)
        follow_stack(tracer, sp);
}

void tracer_follow(Tracer *tracer, DebugStep step, uint32_t pc)
{
    const Core *core = &tracer->machine->chip.core;
    tracer->pc = tracer->chain.pc = (uint16_t)pc;
    tracer->step = step;
    follow_stack(tracer, (uint16_t)(core->data[SPH] << 8 | core->data[SPL]));
}

typedef struct Link {
    uint16_t symbol, pc, repeats;
} Link;

/* Lists the functions from the innermost outwards, and returns their number. */
static size_t list_links(const CallChain *chain, const Symbols *symbols, Link *links)
{
    size_t count = 0;
    for (int32_t depth = chain->depth; depth >= 0; depth--) {
        const uint16_t pc = depth == chain->depth ? chain->pc : chain->calls[depth].pc;
        uint16_t scope = symbols->scope_at[pc];
        do {
            const Link link = {symbols->scopes[scope].symbol, scope ? 0 : pc, 1};
            if (count && links[count - 1].symbol == link.symbol && links[count - 1].pc == link.pc)
                links[count - 1].repeats++;
            else if (count < MOST_LINKS)
                links[count++] = link;
            scope = symbols->scopes[scope].outer;
        } while (scope);
    }
    return count;
}

void tracer_describe(const CallChain *chain, const Symbols *symbols, char *text, size_t size)
{
    Link links[MOST_LINKS];
    const size_t count = list_links(chain, symbols, links);
    text[0] = '\0';
    for (size_t i = count; i-- > 0;) {
        const bool gap = count - i > OUTER_LINKS_SHOWN && i > INNER_LINKS_SHOWN;
        char address[8], repeats[8] = "";
        snprintf(address, sizeof address, "0x%04x", links[i].pc);
        if (links[i].repeats > 1 && !gap)
            snprintf(repeats, sizeof repeats, " x%u", links[i].repeats);
        const char *name = links[i].symbol ? symbols->list[links[i].symbol].name : address;
        const size_t used = strlen(text);
        snprintf(text + used, size - used, "%s%s%s", used ? " > " : "", gap ? "..." : name,
                 repeats);
        if (gap)
            i = INNER_LINKS_SHOWN;
    }
}
