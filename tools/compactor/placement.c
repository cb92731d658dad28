/* A branch reaches only 64 words. Code that the compiler has put out of line moves next to the
 * branch or jump that leads to it, wherever that makes the whole shorter. */
#include <stdlib.h>

#include "tools/compactor/program.h"

/* Instructions that nothing falls into or out of. */
typedef struct Chain {
    Instruction *first, *last;
} Chain;

static uint32_t words_needed(Program *program)
{
    assign_addresses(program);
    uint32_t words = 0;
    FOR_EACH_INSTRUCTION(at, program) {
        const Operation *operation = &at->operation;
        Operation skip;
        if (operation->kind == JUMP)
            words += operation->target != at->next;
        else if (operation->kind == BRANCH && !reaches(at, operation->target))
            words += !(operation_is(operation, "brne") && skip_if_equal(at, &skip));
    }
    return words;
}

static bool find_chain(Chain *chain, const Instruction *way)
{
    Instruction *at = chain->first = way->operation.target;
    if (falls_through(at->previous) || is_guarded(at->previous))
        return false;
    for (; at != way && !at->pinned && at->operation.kind != END; at = at->next) {
        if (!falls_through(at) && !is_guarded(at)) {
            chain->last = at;
            return true;
        }
    }
    return false;
}

static void move_after(const Chain *chain, Instruction *place)
{
    chain->first->previous->next = chain->last->next;
    chain->last->next->previous = chain->first->previous;
    chain->last->next = place->next;
    place->next->previous = chain->last;
    place->next = chain->first;
    chain->first->previous = place;
}

/* Makes a branch, or a jump that may be skipped, go to `to` when it would have gone on. */
static bool turn_round(Instruction *way, Instruction *to)
{
    Operation operation = way->operation;
    if (!operation_invert(is_guarded(way) ? &way->previous->operation : &operation))
        return false;
    operation.target = to;
    instruction_replace(way, operation);
    return true;
}

/* The debugging data stays in its order. */
static void leave_preambles(const Chain *chain, Instruction *with)
{
    char *text = NULL;
    for (Instruction *at = chain->first; at != chain->last->next; at = at->next) {
        text_append(&text, at->preamble);
        free(at->preamble);
        at->preamble = NULL;
    }
    text_append(&text, with->preamble);
    free(with->preamble);
    with->preamble = text;
}

static bool try_move(Program *program, Instruction *way, uint32_t *words)
{
    Chain chain;
    const bool forks = way->operation.kind == BRANCH || is_guarded(way);
    if (!find_chain(&chain, way) || chain.first == way->next ||
        (forks && !turn_round(way, way->next)))
        return false;
    Instruction *home = chain.first->previous;
    move_after(&chain, way);
    const uint32_t now = words_needed(program);
    if (now < *words) {
        *words = now;
        leave_preambles(&chain, home->next);
        return true;
    }
    move_after(&chain, home);
    if (forks)
        turn_round(way, chain.first);
    return false;
}

void place_code(Program *program)
{
    find_live_places(program);
    uint32_t words = words_needed(program);
    for (bool moved = true; moved;) {
        moved = false;
        for (Instruction *at = program->first->next; at != program->shared; at = at->next)
            moved |= at->operation.target && try_move(program, at, &words);
    }
}
