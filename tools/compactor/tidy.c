/* Small rewrites that make the code both shorter and no slower. Each looks at one instruction,
 * never removes the one before it, and says whether it changed anything. */
#include <ctype.h>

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
    const bool unused = is_kind(at, PLAIN) && !(operation->writes & at->next->live) &&
                        (operation->variable || !(operation->reads & MEMORY));
    const bool copies_itself = operation->first == operation->second && is_copy(operation);
    const bool returns_twice = operation_is(operation, "ret") &&
                               operations_equal(operation, &at->next->operation) &&
                               operation->reads == at->next->operation.reads;
    if (is_kind(at, END) || is_guarded(at) || is_kind(at, SKIP) ||
        !(unreached || unused || returns_twice || copies_itself || operation->target == at->next))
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
    jump.reads = at->operation.reads | (at->next->operation.reads & ~at->operation.writes);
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
    if (!operation_invert(&at->operation))
        return false;
    instruction_remove(program, jump);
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
    Instruction *first = fork->operation.target, *before = first->previous;
    if (falls_through(before) || is_guarded(before) || first->entries != 1 || first->pinned)
        return false;
    /* The alternative ends where the jump round it leads, or in a jump of its own. */
    size_t count = 0;
    for (const Instruction *other = first;
         other != before->operation.target && !(is_kind(other, JUMP) && !is_entered(other));
         other = other->next) {
        if (++count > MAX_HOISTED || !is_kind(other, PLAIN) || other->operation.reads & MEMORY ||
            (other != first && is_entered(other)) ||
            other->operation.writes & (fork->next->live | at->operation.reads))
            return false;
    }
    for (size_t i = 0; i < count; i++, at = at->next) {
        Instruction *hoisted = before->next;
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

/* `ldi a, k` and `add a, b` become a copy, which may then be joined with its original. */
static bool add_constant_last(Program *program, Instruction *at)
{
    (void)program;
    Instruction *add = at->next;
    const Operation load = at->operation;
    if (!operation_is(&load, "ldi") || !is_kind(at, PLAIN) || !isdigit((uint8_t)*load.second) ||
        !operation_is(&add->operation, "add") || !is_kind(add, PLAIN) || is_entered(add) ||
        add->operation.first != load.first || add->operation.second == load.first ||
        add->next->live & (CARRY | SIGNS))
        return false;
    at->operation = operation_of("mov", load.first, add->operation.second);
    add->operation = operation_of("subi", load.first, intern_format("-%s", load.second));
    return true;
}

/* `mov t, b`, `subi t, k` and `add a, t` need no t. */
static bool add_directly(Program *program, Instruction *at)
{
    Instruction *offset = at->next, *add = offset->next;
    const Operation copy = at->operation;
    Operation constant;
    if (!is_copy(&copy) || !operation_is(&copy, "mov") || !is_kind(offset, PLAIN) ||
        !operation_is(&offset->operation, "subi") || offset->operation.first != copy.first ||
        !is_kind(add, PLAIN) || !operation_is(&add->operation, "add") ||
        add->operation.second != copy.first || add->operation.first == copy.first ||
        is_entered(offset) || is_entered(add) || add->next->live & (copy.writes | CARRY | SIGNS) ||
        !operation_make(&constant, "subi", add->operation.first, offset->operation.second))
        return false;
    at->operation = operation_of("add", add->operation.first, copy.second);
    offset->operation = constant;
    instruction_remove(program, add);
    return true;
}

/* A constant that is loaded after a comparison can go in the register that was compared. */
static bool compare_first(Program *program, Instruction *at)
{
    (void)program;
    const Operation load = at->operation, compare = at->next->operation;
    if (load.kind != PLAIN || !operation_is(&load, "ldi") || compare.kind != PLAIN ||
        !operation_is(&compare, "cpi") || compare.reads & load.writes || is_entered(at->next) ||
        !is_kind(at->next->next, BRANCH))
        return false;
    at->operation = compare;
    at->next->operation = load;
    return true;
}

static bool copy_only_live_half(Program *program, Instruction *at)
{
    (void)program;
    if (!is_copy(&at->operation) || !operation_is(&at->operation, "movw"))
        return false;
    const int32_t to = register_number(at->operation.first);
    const int32_t half = !(at->next->live & PLACE(to));
    if ((at->next->live & PAIR(to)) != PLACE(to + half))
        return false;
    at->operation = operation_of("mov", register_name(to + half),
                                 register_name(register_number(at->operation.second) + half));
    return true;
}

static bool copy_pair_at_once(Program *program, Instruction *at)
{
    const Operation *one = &at->operation, *other = &at->next->operation;
    if (!is_copy(one) || !is_copy(other) || !operation_is(one, "mov") ||
        !operation_is(other, "mov") || is_entered(at->next))
        return false;
    const int32_t to = register_number(one->first), from = register_number(one->second);
    if ((to ^ from) & 1 || register_number(other->first) != (to ^ 1) ||
        register_number(other->second) != (from ^ 1))
        return false;
    at->operation = operation_of("movw", register_name(to & ~1), register_name(from & ~1));
    instruction_remove(program, at->next);
    return true;
}

/* A test and a branch, unlike a skip and a jump, can be merged with their neighbours or shared. */
static bool branch_instead_of_skip(Program *program, Instruction *at)
{
    (void)program;
    Instruction *jump = at->next;
    if (!operation_is(&at->operation, "cpse") || !is_kind(jump, JUMP) || jump->entries ||
        jump->pinned || (jump->live | jump->next->live) & FLAGS)
        return false;
    const bool with_zero = register_number(at->operation.second) == REGISTER_ZERO;
    instruction_replace(jump, operation_branch("brne", jump->operation.target));
    at->operation = with_zero ? operation_of("tst", at->operation.first, "")
                              : operation_of("cp", at->operation.first, at->operation.second);
    return true;
}

static bool skip_instead_of_branch(Program *program, Instruction *at)
{
    Instruction *branch = at->next;
    Operation skip;
    if (!is_kind(branch, BRANCH) || !operation_is(&branch->operation, "breq") ||
        branch->operation.target != branch->next->next || is_kind(branch->next, JUMP) ||
        is_kind(branch->next, BRANCH) || is_kind(branch->next, SKIP) ||
        !skip_if_equal(branch, &skip))
        return false;
    at->operation = skip;
    instruction_remove(program, branch);
    return true;
}

typedef bool Rewrite(Program *program, Instruction *at);

static Rewrite *const REWRITES[] = {
    drop_useless,           shorten_jump_to_jump,   invert_branch,       invert_skip,
    join_earlier,           hoist_alternative,      drop_second_test,    add_constant_last,
    add_directly,           compare_first,          copy_only_live_half, copy_pair_at_once,
    branch_instead_of_skip, skip_instead_of_branch, jump_instead_of_call};

static void rewrite_all(Program *program, size_t count)
{
    for (bool changed = true; changed;) {
        changed = false;
        find_live_places(program);
        for (Instruction *before = program->first;
             before != program->shared && before->next != program->shared; before = before->next) {
            for (size_t i = 0; i < count && !is_kind(before->next, END); i++) {
                if (REWRITES[i](program, before->next)) {
                    find_live_places(program);
                    changed = true;
                }
            }
        }
    }
}

void tidy(Program *program)
{
    rewrite_all(program, COUNT_OF(REWRITES) - 1);
}

void tidy_and_shorten(Program *program)
{
    rewrite_all(program, COUNT_OF(REWRITES));
}
