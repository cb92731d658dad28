/* A function saves some registers as it starts, and restores them as it ends. The compiler uses the
 * highest first, but pushes the lowest first. Pushed the other way round, most functions start
 * alike and end alike, so that both parts can be shared. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tools/compactor/program.h"

#define SAVED_REGISTERS ((Places)0x3003fffc)
enum { MAX_SAVED = 18, ROUTINE_EXTRA_WORDS = 3 };

bool is_save(const Instruction *at)
{
    return operation_is(&at->operation, "push") && at->operation.reads & SAVED_REGISTERS;
}

static bool is_restore(const Instruction *at)
{
    return at->operation.kind == POP && at->operation.writes & SAVED_REGISTERS;
}

static size_t list_saves(const Instruction *at, const char *names[MAX_SAVED])
{
    size_t count = 0;
    for (; count < MAX_SAVED && is_save(at) && !at->entries && !(count && at->pinned);
         at = at->next)
        names[count++] = at->operation.first;
    return count;
}

/* Whether each restore in the function is part of a whole run that undoes the saves. */
static bool restores_in_step(const Instruction *at, const char *const *names, size_t count)
{
    for (size_t left = 0; left || at->operation.kind != END; at = at->next) {
        /* With -mcall-prologues, a routine may restore what the function itself saved. */
        const bool restores_elsewhere =
            at->operation.kind == LEAVE && strstr(at->operation.first, "__epilogue_restores__");
        if (restores_elsewhere || (left && is_entered(at)))
            return false;
        if (!left && is_restore(at))
            left = count;
        if (left && (!is_restore(at) || at->operation.first != names[--left]))
            return false;
    }
    return true;
}

/* Tells the debugger which register the push before `after` now saves. */
static void correct_frame_data(Instruction *after, const char *name)
{
    static const char DIRECTIVE[] = ".cfi_offset ";
    char *old = after->preamble, *directive = old ? strstr(old, DIRECTIVE) : NULL;
    if (!directive)
        return;
    after->preamble = memory_format("%.*s%s%s%s", (int)(directive - old), old, DIRECTIVE, name + 1,
                                    directive + strcspn(directive, ","));
    free(old);
}

static void reverse_saves(Instruction *at)
{
    const char *names[MAX_SAVED];
    const size_t count = list_saves(at, names);
    if (!count || !restores_in_step(at, names, count))
        return;
    for (size_t i = count; i--; at = at->next) {
        at->operation = operation_of("push", names[i], "");
        correct_frame_data(at->next, names[i]);
    }
    for (size_t restored = 0; at->operation.kind != END; at = at->next) {
        if (is_restore(at))
            at->operation = operation_of("pop", names[restored++ % count], "");
    }
}

bool saves_are_plain(const Program *body)
{
    const char *names[MAX_SAVED];
    const size_t count = list_saves(body->first->next, names);
    size_t pushes = 0, pops = 0, returns = 0;
    FOR_EACH_INSTRUCTION(at, body) {
        pushes += operation_is(&at->operation, "push");
        pops += at->operation.kind == POP;
        if (at->operation.kind == LEAVE) {
            returns++;
            if (count && (!is_restore(at->previous) || is_entered(at)))
                return false;
        }
    }
    return pushes == count && pops == count * returns &&
           restores_in_step(body->first->next, names, count);
}

/* The last push goes, with its frame data, and the registers move up to fill its place. */
static void drop_save(Program *body, size_t index)
{
    const char *names[MAX_SAVED];
    Instruction *at = body->first->next;
    const size_t count = list_saves(at, names);
    for (size_t i = 0; i + 1 < count; i++, at = at->next) {
        at->operation = operation_of("push", names[i + (i >= index)], "");
        correct_frame_data(at->next, at->operation.first);
    }
    remove_lines(at->next->preamble, ".cfi_", NULL);
    instruction_remove(body, at);
    FOR_EACH_INSTRUCTION(pop, body) {
        if (pop->operation.kind == POP && pop->operation.first == names[index])
            pop = instruction_remove(body, pop);
    }
}

void drop_saves(Program *body, Places needed)
{
    Places changed = 0;
    FOR_EACH_INSTRUCTION(at, body)
        changed |= at->operation.kind == POP ? 0 : at->operation.writes;
    const char *names[MAX_SAVED];
    for (size_t i = list_saves(body->first->next, names); i--;) {
        if (!(PLACE(register_number(names[i])) & changed & needed))
            drop_save(body, i);
    }
}

/* Whether a function's saves start, or go on after a shared part, with these. */
static bool saves_these(const Instruction *at, const char *const *names, size_t length)
{
    const char *own[MAX_SAVED];
    return at->mark && list_saves(at, own) >= length &&
           memcmp(own, names, length * sizeof *names) == 0;
}

static void share_saves(Program *program, const char *const *names, size_t length)
{
    /* The return address makes way for the registers, and waits in Z, which holds no argument. */
    Operation operations[MAX_SAVED + ROUTINE_EXTRA_WORDS] = {operation_of("pop", "r31", ""),
                                                             operation_of("pop", "r30", "")};
    for (size_t i = 0; i < length; i++)
        operations[2 + i] = operation_of("push", names[i], "");
    operations[2 + length] = operation_of("ijmp", "", "");
    Operation call = routine_add(program, program->last, operations, length + ROUTINE_EXTRA_WORDS);
    call.kind = FIXED;
    call.reads = SAVED_REGISTERS;
    call.writes = PAIR(REGISTER_Z);
    FOR_EACH_INSTRUCTION(at, program) {
        if (!saves_these(at, names, length))
            continue;
        for (size_t i = 1; i < length; i++)
            instruction_remove(program, at->next);
        at->operation = call;
        at->next->mark = true;
    }
}

static bool share_commonest_saves(Program *program)
{
    const char *names[MAX_SAVED], *best[MAX_SAVED];
    size_t best_length = 0;
    int32_t best_saving = 0;
    FOR_EACH_INSTRUCTION(at, program) {
        for (size_t length = at->mark ? list_saves(at, names) : 0; length > 1; length--) {
            int32_t saving = -(int32_t)(length + ROUTINE_EXTRA_WORDS);
            FOR_EACH_INSTRUCTION(other, program)
                saving += saves_these(other, names, length) ? (int32_t)length - 1 : 0;
            if (saving > best_saving) {
                best_saving = saving;
                best_length = length;
                memcpy(best, names, length * sizeof *names);
            }
        }
    }
    if (best_length)
        share_saves(program, best, best_length);
    return best_length;
}

void share_register_saves(Program *program)
{
    FOR_EACH_INSTRUCTION(at, program) {
        at->mark = at->previous->operation.kind == END;
        if (at->mark)
            reverse_saves(at);
    }
    while (share_commonest_saves(program)) {
    }
}
