/* Edits of the list that keep its jumps and its debugging data true. */
#include "tools/compactor/program.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

bool text_starts(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

void text_append(char **text, const char *more)
{
    if (!more)
        return;
    const size_t length = *text ? strlen(*text) : 0, added = strlen(more) + 1;
    *text = memory_resize(*text, length + added);
    memcpy(*text + length, more, added);
}

void remove_lines(char *text, const char *start, char **removed)
{
    for (char *line = text, *end; line && (end = strchr(line, '\n'));) {
        if (!text_starts(line, start)) {
            line = end + 1;
            continue;
        }
        if (removed)
            text_append(removed, intern(line, (size_t)(end + 1 - line)));
        memmove(line, end + 1, strlen(end + 1) + 1);
    }
}

void instruction_replace(Instruction *at, Operation operation)
{
    if (at->operation.target)
        at->operation.target->entries--;
    if (operation.target)
        operation.target->entries++;
    at->operation = operation;
}

void instruction_insert(Instruction *at, Operation operation)
{
    Instruction *moved = memory_zeroed(sizeof *moved);
    *moved = (Instruction){.operation = at->operation,
                           .previous = at,
                           .next = at->next,
                           .hot = at->hot,
                           .live = at->live};
    at->next->previous = moved;
    at->next = moved;
    at->operation.target = NULL;
    instruction_replace(at, operation);
}

Instruction *instruction_remove(Program *program, Instruction *at)
{
    Instruction *previous = at->previous, *next = at->next;
    instruction_replace(at, (Operation){.kind = PLAIN});
    for (Instruction *from = program->first; at->entries; from = from->next) {
        if (from->operation.target == at) {
            from->operation.target = next;
            at->entries--;
            next->entries++;
        }
    }
    text_append(&at->preamble, next->preamble);
    free(next->preamble);
    next->preamble = at->preamble;
    next->pinned |= at->pinned;
    previous->next = next;
    next->previous = previous;
    free(at);
    return previous;
}

Operation routine_add(Program *program, Instruction *next, const Operation *operations,
                      size_t count)
{
    const Operation call =
        operation_of("rcall", intern_format(".Lshared%u", ++program->routines), "");
    for (size_t i = 0; i < count; i++) {
        Instruction *added = memory_zeroed(sizeof *added);
        *added = (Instruction){.operation = operations[i],
                               .previous = next->previous,
                               .next = next,
                               .preamble = i ? NULL : memory_format("%s:\n", call.first)};
        next->previous = next->previous->next = added;
    }
    return call;
}

uint32_t number_instructions(const Program *program)
{
    uint32_t count = 0;
    FOR_EACH_INSTRUCTION(at, program)
        at->mark = count++;
    program->last->mark = count;
    return count + 1;
}

Instruction *after_prologue(const Program *body)
{
    FOR_EACH_INSTRUCTION(at, body) {
        if (at->preamble && strstr(at->preamble, "/* prologue:"))
            return at;
    }
    return body->first->next;
}

bool is_guarded(const Instruction *at)
{
    return at->previous && at->previous->operation.kind == SKIP;
}

bool is_entered(const Instruction *at)
{
    return at->entries || at->pinned || is_guarded(at->previous);
}

bool falls_through(const Instruction *at)
{
    const Kind kind = at->operation.kind;
    return kind != JUMP && kind != LEAVE && kind != END;
}

size_t successors(const Instruction *at, Instruction *after[2])
{
    size_t count = 0;
    if (falls_through(at))
        after[count++] = at->next;
    if (at->operation.kind == SKIP)
        after[count++] = at->next->next;
    else if (at->operation.target)
        after[count++] = at->operation.target;
    return count;
}
