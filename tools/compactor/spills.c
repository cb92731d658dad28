/* When one value does not fit in a register, the compiler takes Y for a frame and moves to the
 * stack all that it had put in Y. In main(), which holds most of a game, that costs up to 400
 * bytes. Since main() runs once and never returns, its frame can be spare registers and variables.
 */
#include <stdlib.h>
#include <string.h>

#include "tools/compactor/program.h"

enum { MAX_SLOTS = 64 };
#define SPILLS "main_spills"

/* The n of an `ldd r, Y+n` or `std Y+n, r`, or else 0. */
static int32_t slot_of(const Operation *operation)
{
    const char *place = operation_is(operation, "ldd")   ? operation->second
                        : operation_is(operation, "std") ? operation->first
                                                         : "";
    return text_starts(place, "Y+") ? (int32_t)strtol(place + 2, NULL, 10) % MAX_SLOTS : 0;
}

static bool makes_frame(const Program *body, const Instruction *start)
{
    for (const Instruction *at = body->first->next; at != start; at = at->next) {
        if (text_starts(at->operation.second, "__SP"))
            return true;
    }
    return false;
}

/* False if the stack or Y is used in any other way. */
static bool count_uses(const Instruction *at, uint32_t uses[MAX_SLOTS], Places *taken)
{
    for (; at->operation.kind != END; at = at->next) {
        const Operation *operation = &at->operation;
        const Places places = operation->reads | operation->writes;
        if (operation->kind == LEAVE || operation_is(operation, "push") ||
            (places & PAIR(REGISTER_Y) && !slot_of(operation)))
            return false;
        uses[slot_of(operation)]++;
        *taken |= operation->kind == CALL ? operation->writes : places & ~PAIR(REGISTER_Y);
    }
    uses[0] = 0;
    return true;
}

static int32_t most_used(const uint32_t uses[MAX_SLOTS])
{
    int32_t best = 0;
    for (int32_t slot = 1; slot < MAX_SLOTS; slot++)
        best = uses[slot] > uses[best] ? slot : best;
    return best;
}

static void move_slot(const Program *body, int32_t slot, const char *home)
{
    const bool in_register = register_number(home) != UNKNOWN;
    FOR_EACH_INSTRUCTION(at, body) {
        Operation *operation = &at->operation;
        if (slot_of(operation) != slot)
            continue;
        *operation = operation_is(operation, "ldd")
                         ? operation_of(in_register ? "mov" : "lds", operation->first, home)
                         : operation_of(in_register ? "mov" : "sts", home, operation->second);
    }
}

void remove_frame_of_main(Program *body)
{
    uint32_t uses[MAX_SLOTS] = {0}, bytes = 0;
    Places taken = CONVENTION_WRITES | FIXED_REGISTERS;
    Instruction *start = after_prologue(body);
    if (!makes_frame(body, start) || !count_uses(start, uses, &taken))
        return;
    while (body->first->next != start) {
        remove_lines(body->first->next->next->preamble, ".cfi_", NULL);
        instruction_remove(body, body->first->next);
    }
    for (int32_t slot; (slot = most_used(uses)); uses[slot] = 0) {
        const Places spare = REGISTERS & ~taken;
        const int32_t highest = spare ? 63 - __builtin_clzll(spare) : REGISTER_ZERO;
        taken |= PLACE(highest);
        move_slot(body, slot,
                  spare ? register_name(highest) : intern_format(SPILLS "+%u", bytes++));
    }
    if (bytes)
        text_append(&body->last->preamble, intern_format(".lcomm " SPILLS ",%u\n", bytes));
}
