/* Which values are still needed, which instructions run most often, and how far apart they are. */
#include "tools/compactor/program.h"

void find_live_places(Program *program)
{
    FOR_EACH_INSTRUCTION(at, program)
        at->live = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (Instruction *at = program->last; at != program->first; at = at->previous) {
            Instruction *after[2];
            Places live = 0;
            for (size_t i = successors(at, after); i--;)
                live |= after[i]->live;
            live = (live & ~at->operation.writes) | at->operation.reads | ALWAYS_LIVE;
            changed |= live != at->live;
            at->live = live;
        }
    }
}

bool skip_if_equal(const Instruction *branch, Operation *skip)
{
    const Operation *test = &branch->previous->operation;
    const bool with_zero = operation_is(test, "tst");
    if (test->kind != PLAIN || !(with_zero || operation_is(test, "cp")) || is_entered(branch) ||
        (branch->next->live | branch->operation.target->live) & FLAGS)
        return false;
    *skip =
        operation_of("cpse", test->first, with_zero ? register_name(REGISTER_ZERO) : test->second);
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a function is long
static bool returns_without_call(Instruction *at, const Instruction *start, uint32_t search)
{
    if (at->mark == search || at->operation.kind == CALL)
        return false;
    at->mark = search;
    Instruction *after[2];
    for (size_t i = successors(at, after); i--;) {
        if (after[i] == start || returns_without_call(after[i], start, search))
            return true;
    }
    return false;
}

void find_hot_loops(Program *program)
{
    uint32_t search = 0;
    FOR_EACH_INSTRUCTION(at, program)
        at->mark = search;
    FOR_EACH_INSTRUCTION(at, program)
        at->hot = returns_without_call(at, at, ++search);
}

enum { BRANCH_BACK_WORDS = 63, BRANCH_AHEAD_WORDS = 64 };

void assign_addresses(Program *program)
{
    uint32_t address = 0;
    FOR_EACH_INSTRUCTION(at, program) {
        at->mark = address;
        address +=
            at->operation.kind == END ? 2 * BRANCH_AHEAD_WORDS : operation_words(&at->operation);
    }
}

bool reaches(const Instruction *branch, const Instruction *target)
{
    return target->mark + BRANCH_BACK_WORDS >= branch->mark &&
           target->mark <= branch->mark + BRANCH_AHEAD_WORDS;
}
