/* Small rewrites that make the code both shorter and no slower. Each looks at one instruction,
 * never removes the one before it, and says whether it changed anything. */
#include "base/memory.h"
#include "tools/compactor/program.h"

enum { MAX_HOISTED = 2 };

static bool is_kind(const Instruction *at, Kind kind)
{
    return at->operation.kind == kind;
}

static void retarget(Instruction *at, Instruction *target)
{
    Operation operation = at->operation;
    operation.target = target;
    instruction_replace(at, operation);
}

static bool drop_useless(Program *program, Instruction *at)
{
    const Operation *operation = &at->operation;
    const bool unreached = !falls_through(at->previous) && !is_entered(at);
    const bool unused =
        is_kind(at, PLAIN) && !(operation->reads & MEMORY) && !(operation->writes & at->next->live);
    if (is_kind(at, END) || is_guarded(at) || is_kind(at, SKIP) ||
        !(unreached || unused || operation->target == at->next))
        return false;
    instruction_remove(program, at);
    return true;
}

static bool shorten_jump_to_jump(Program *program, Instruction *at)
{
    (void)program;
    const Instruction *target = at->operation.target;
    if (!target)
        return false;
    if (is_kind(target, JUMP) && !is_kind(target->operation.target, JUMP))
        retarget(at, target->operation.target);
    else if (is_kind(at, JUMP) && operation_is(&target->operation, "ret"))
        instruction_replace(at, target->operation);
    else
        return false;
    return true;
}

/* A call and then a return is a jump. */
static bool jump_instead_of_call(Program *program, Instruction *at)
{
    (void)program;
    if (!is_kind(at, CALL) || !operation_is(&at->next->operation, "ret"))
        return false;
    Operation jump = operation_of("rjmp", at->operation.first, "");
    jump.reads |= at->operation.reads;
    instruction_replace(at, jump);
    return true;
}

/* A branch over a jump is the opposite branch. The writer undoes it where that cannot reach. */
static bool invert_branch(Program *program, Instruction *at)
{
    Instruction *jump = at->next;
    if (!is_kind(at, BRANCH) || !is_kind(jump, JUMP) || is_entered(jump) ||
        at->operation.target != jump->next)
        return false;
    operation_invert(&at->operation);
    retarget(at, jump->operation.target);
    instruction_remove(program, jump);
    return true;
}

/* Skipping a jump over one instruction is the opposite skip. */
static bool invert_skip(Program *program, Instruction *at)
{
    Instruction *jump = at->next;
    if (!is_kind(at, SKIP) || !is_kind(jump, JUMP) || jump->entries || jump->pinned)
        return false;
    const Instruction *only = jump->next;
    if (jump->operation.target != only->next || is_kind(only, SKIP) || is_kind(only, BRANCH) ||
        is_kind(only, END))
        return false;
    if (operation_invert(&at->operation)) {
        instruction_remove(program, jump);
        return true;
    }
    if (!is_kind(only, JUMP) || (only->live | only->next->live) & FLAGS)
        return false;
    /* cpse has no opposite, but a comparison and a branch can then be turned round. */
    Operation branch = operation_of("brne", ".", "");
    branch.first = branch.second;
    branch.target = jump->operation.target;
    instruction_replace(jump, branch);
    instruction_replace(at, operation_of("cp", at->operation.first, at->operation.second));
    return true;
}

/* An instruction before a jump that also stands before the jump's target is needed once. */
static bool join_earlier(Program *program, Instruction *at)
{
    Instruction *jump = at->next;
    if (!is_kind(jump, JUMP) || is_entered(jump) || is_guarded(at) ||
        !(is_kind(at, PLAIN) || is_kind(at, POP) || is_kind(at, CALL)))
        return false;
    Instruction *twin = jump->operation.target->previous;
    if (twin == at || !operations_equal(&at->operation, &twin->operation))
        return false;
    retarget(jump, twin);
    instruction_remove(program, at);
    return true;
}

/* `if (c) a; else r = k;` needs no jump as `r = k; if (c) a;`, where `a` sets r or ignores it. */
static bool hoist_alternative(Program *program, Instruction *at)
{
    Instruction *fork = is_kind(at, SKIP) ? at->next : at;
    if (!is_kind(fork, is_kind(at, SKIP) ? JUMP : BRANCH) || (fork != at && is_entered(fork)))
        return false;
    Instruction *first = fork->operation.target, *jump = first->previous;
    if (!is_kind(jump, JUMP) || is_guarded(jump) || first->entries != 1 || first->pinned)
        return false;
    size_t count = 0;
    const Instruction *other = first;
    for (; other != jump->operation.target; other = other->next) {
        if (++count > MAX_HOISTED || !is_kind(other, PLAIN) || other->operation.reads & MEMORY ||
            (other != first && is_entered(other)) ||
            other->operation.writes & (fork->next->live | at->operation.reads))
            return false;
    }
    for (size_t i = 0; i < count; i++, at = at->next) {
        Instruction *hoisted = jump->next;
        instruction_insert(at, hoisted->operation);
        instruction_remove(program, hoisted);
    }
    return count;
}

/* Arithmetic has already said whether its result is zero. */
static bool drop_second_test(Program *program, Instruction *at)
{
    static const char *const TESTING[] = {"add", "sub", "subi", "and", "andi", "or",  "ori",
                                          "eor", "inc", "dec",  "com", "neg",  "lsl", "lsr"};
    if (!operation_is(&at->operation, "tst") || at->next->live & SIGNS)
        return false;
    const Instruction *source = at;
    do {
        if (is_entered(source) || !is_kind(source->previous, PLAIN))
            return false;
        source = source->previous;
    } while (!(source->operation.writes & (at->operation.reads | ZERO)));
    for (size_t i = 0; i < COUNT_OF(TESTING); i++) {
        if (operation_is(&source->operation, TESTING[i]) &&
            source->operation.first == at->operation.first) {
            instruction_remove(program, at);
            return true;
        }
    }
    return false;
}

static bool (*const REWRITES[])(Program *, Instruction *) = {
    drop_useless, shorten_jump_to_jump, jump_instead_of_call, invert_branch,
    invert_skip,  join_earlier,         hoist_alternative,    drop_second_test};

void tidy(Program *program)
{
    for (bool changed = true; changed;) {
        changed = false;
        find_live_places(program);
        for (Instruction *before = program->first; before != program->shared;
             before = before->next) {
            for (size_t i = 0; i < COUNT_OF(REWRITES); i++) {
                if (REWRITES[i](program, before->next)) {
                    find_live_places(program);
                    changed = true;
                }
            }
        }
    }
}
