/* Finds runs of instructions that occur more than once, and keeps one copy of each. A run grows
 * backwards from its last instruction, and may step over those that it is independent of. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tools/compactor/program.h"

enum { WINDOW = 32 };

/* An instruction, with a number that is the same for equal ones. */
typedef struct Item {
    Instruction *instruction;
    uint32_t key;
    uint32_t depth; /* how many before it always run just before it, and may move */
} Item;

typedef struct Occurrence {
    uint32_t last;    /* an index of an item */
    uint32_t members; /* bit n is the item n before the last */
    uint32_t newest;  /* how far before the last its first member is */
    uint32_t key;     /* of that member */
} Occurrence;

typedef struct Run {
    Operation operations[WINDOW]; /* from the last backwards */
    size_t length;
    int32_t words, saving;
    Occurrence *occurrences;
    size_t count;
} Run;

typedef struct Search {
    Item *items;
    uint32_t count;
    Run best;
} Search;

static bool depends(const Operation *one, Places reads, Places writes)
{
    return (one->writes & (reads | writes)) || (one->reads & writes);
}

static bool leaves(const Operation *operation)
{
    return operation->kind == JUMP || operation->kind == LEAVE;
}

static int by_key_then_place(const void *one, const void *other)
{
    const Occurrence *a = one, *b = other;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return a->last != b->last ? (a->last < b->last ? -1 : 1) : (int)a->newest - (int)b->newest;
}

/* Copies the occurrences that do not overlap, if `kept` is given, and counts them. */
static size_t keep_apart(const Occurrence *occurrences, size_t count, Occurrence *kept)
{
    size_t kept_count = 0;
    uint32_t free_from = 0;
    for (const Occurrence *at = occurrences; at < occurrences + count; at++) {
        if (at->last - (uint32_t)(WINDOW - 1 - __builtin_clz(at->members)) < free_from)
            continue;
        free_from = at->last + 1;
        if (kept)
            kept[kept_count] = *at;
        kept_count++;
    }
    return kept_count;
}

static void judge(Search *search, const Run *run)
{
    const int32_t count = (int32_t)keep_apart(run->occurrences, run->count, NULL);
    const Operation *last = &run->operations[0];
    /* A run that leaves stays in one of its places. One that ends in a call needs no return. */
    const int32_t copy = leaves(last) ? run->words - 1 : run->words + (last->kind != CALL);
    const int32_t saving = count * (run->words - 1) - copy;
    if (saving <= search->best.saving)
        return;
    Occurrence *kept = memory_resize(search->best.occurrences, run->count * sizeof *kept);
    search->best = *run;
    search->best.saving = saving;
    search->best.occurrences = kept;
    search->best.count = keep_apart(run->occurrences, run->count, kept);
}

/* Lists each way to put one more instruction at the front of an occurrence. */
static size_t extend(const Search *search, const Run *run, const Occurrence *from, Occurrence *to)
{
    const Operation *front = &run->operations[run->length - 1];
    size_t count = 0;
    Places reads = 0, writes = 0;
    for (uint32_t back = 1; back <= search->items[from->last].depth; back++) {
        if (from->members >> back & 1)
            continue;
        const Item *item = &search->items[from->last - back];
        const Operation *operation = &item->instruction->operation;
        /* Of the orders that do the same, only one is tried. */
        const bool in_order = run->length == 1 || item->key > from->key ||
                              depends(operation, front->reads, front->writes);
        if (in_order && !depends(operation, reads, writes) &&
            (operation->kind == PLAIN || leaves(&run->operations[0])))
            to[count++] = (Occurrence){from->last, from->members | 1U << back, back, item->key};
        reads |= operation->reads;
        writes |= operation->writes;
    }
    return count;
}

/* Tries `run` with each front that two or more of `longer` have in common. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than WINDOW
static void grow(Search *search, Run *run, Occurrence *longer, size_t count)
{
    qsort(longer, count, sizeof *longer, by_key_then_place);
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && longer[end].key == longer[start].key)
            end++;
        if (longer[start].last == longer[end - 1].last)
            continue;
        const Operation *front =
            &search->items[longer[start].last - longer[start].newest].instruction->operation;
        run->operations[run->length++] = *front;
        run->words += (int32_t)operation_words(front);
        run->occurrences = longer + start;
        run->count = end - start;
        judge(search, run);
        Occurrence *next = memory_resize(NULL, (end - start) * WINDOW * sizeof *next);
        size_t next_count = 0;
        for (size_t i = start; i < end; i++) {
            if (i == start || longer[i].last != longer[i - 1].last)
                next_count += extend(search, run, &longer[i], next + next_count);
        }
        grow(search, run, next, next_count);
        free(next);
        run->words -= (int32_t)operation_words(front);
        run->length--;
    }
}

/* Keys count up in the order of first appearance, so the result never depends on addresses. */
static uint32_t key_of(const Search *search, uint32_t *table, size_t size, uint32_t index)
{
    const Operation *operation = &search->items[index].instruction->operation;
    size_t slot = ((uintptr_t)operation->name * 7 + (uintptr_t)operation->first * 131 +
                   (uintptr_t)operation->second * 8191 + (uintptr_t)operation->target) %
                  size;
    while (table[slot] &&
           !operations_equal(&search->items[table[slot] - 1].instruction->operation, operation))
        slot = (slot + 1) % size;
    if (!table[slot])
        table[slot] = index + 1;
    return table[slot];
}

static void list_items(Search *search, const Program *program)
{
    for (Instruction *at = program->first->next; at != program->shared; at = at->next)
        search->count++;
    search->items = memory_zeroed((search->count + 1) * sizeof(Item));
    const size_t size = 2 * (size_t)search->count + 1;
    uint32_t *table = memory_zeroed(size * sizeof *table);
    Instruction *at = program->first->next;
    for (uint32_t i = 0; i < search->count; i++, at = at->next) {
        Item *item = &search->items[i];
        item->instruction = at;
        item->key = key_of(search, table, size, i);
        const Kind before = at->previous->operation.kind;
        if (i && !is_entered(at) && (before == PLAIN || before == POP))
            item->depth = item[-1].depth + (item[-1].depth < WINDOW - 1);
    }
    free(table);
}

static void find_best_run(Search *search)
{
    Occurrence *ends = memory_zeroed((search->count + 1) * sizeof *ends);
    size_t count = 0;
    for (uint32_t i = 0; i < search->count; i++) {
        const Instruction *at = search->items[i].instruction;
        const Kind kind = at->operation.kind;
        if (!at->hot && (kind == PLAIN || kind == CALL || leaves(&at->operation)))
            ends[count++] = (Occurrence){i, 1, 0, search->items[i].key};
    }
    Run run = {.length = 0};
    grow(search, &run, ends, count);
    free(ends);
}

/* Where the routine that `call` runs starts, unless another already falls into it. */
static Instruction *place_before(const Program *program, const Operation *call)
{
    const char *label = intern_format("%s:\n", call->first);
    for (Instruction *at = program->shared->next; at != program->last; at = at->next) {
        if (at->preamble && strcmp(at->preamble, label) == 0 && !falls_through(at->previous))
            return at;
    }
    return program->last;
}

/* Returns the call that runs it. */
static Operation add_routine(Program *program, const Run *run)
{
    Operation operations[WINDOW + 1];
    Places reads = 0, writes = 0;
    size_t count = 0;
    for (; count < run->length; count++) {
        operations[count] = run->operations[run->length - 1 - count];
        reads |= operations[count].reads & (~writes | MEMORY);
        writes |= operations[count].writes;
    }
    const Operation *last = &run->operations[0];
    Instruction *next = last->kind == CALL ? place_before(program, last) : program->last;
    if (last->kind != CALL)
        operations[count++] = operation_of("ret", "", "");
    else if (next == program->last)
        operations[count - 1] = operation_of("rjmp", last->first, "");
    else
        count--;
    Operation call = routine_add(program, next, operations, count);
    call.reads = reads;
    call.writes = writes;
    return call;
}

static void share(Program *program, const Search *search)
{
    const Run *run = &search->best;
    const bool in_place = leaves(&run->operations[0]);
    Instruction *kept = search->items[run->occurrences[0].last].instruction;
    const Operation way = in_place ? operation_jump(kept) : add_routine(program, run);
    for (size_t i = in_place; i < run->count; i++) {
        Instruction *last = search->items[run->occurrences[i].last].instruction;
        /* A return now serves the callers of both. */
        kept->operation.reads |= in_place ? last->operation.reads : 0;
        instruction_replace(last, way);
    }
    for (size_t i = 1; in_place && i < run->length; i++)
        instruction_insert(kept, run->operations[i]);
    for (const Occurrence *at = run->occurrences; at < run->occurrences + run->count; at++) {
        for (uint32_t back = 1; back < WINDOW; back++) {
            if (at->members >> back & 1)
                instruction_remove(program, search->items[at->last - back].instruction);
        }
    }
}

void share_sequences(Program *program, int32_t least_words_saved)
{
    for (bool found = true; found;) {
        Search search = {.best.saving = least_words_saved - 1};
        list_items(&search, program);
        find_best_run(&search);
        found = search.best.count;
        if (found)
            share(program, &search);
        free(search.best.occurrences);
        free(search.items);
    }
}
