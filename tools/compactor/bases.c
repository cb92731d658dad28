/* Reaching a variable by its address takes four bytes, and through Y or Z two. */
#include <string.h>

#include "tools/compactor/program.h"

enum { REACH = 64, MAX_REGION = 256, POINTER_WORDS = 2 };

typedef struct Region {
    Instruction *members[MAX_REGION];
    size_t count;
} Region;

typedef struct Base {
    Instruction *start;
    uint32_t pointer;
    const char *variable;
    int32_t offset;
    uint32_t uses;
} Base;

static uint32_t ways_in(const Instruction *at)
{
    return at->entries + at->pinned + falls_through(at->previous) + is_guarded(at->previous);
}

/* The instructions that can be reached only through `start`, with `kept` unchanged on the way.
 * Marks count arrivals, and are zero before and after. */
static void find_region(Region *region, Instruction *start, Places kept)
{
    Instruction *after[2];
    region->members[0] = start;
    region->count = 1;
    for (size_t i = 0; i < region->count; i++) {
        if (region->members[i]->operation.writes & kept)
            continue;
        for (size_t way = successors(region->members[i], after); way--;) {
            Instruction *next = after[way];
            if (++next->mark == ways_in(next) && next != start && region->count < MAX_REGION)
                region->members[region->count++] = next;
        }
    }
    for (size_t i = 0; i < region->count; i++) {
        for (size_t way = successors(region->members[i], after); way--;)
            after[way]->mark = 0;
    }
}

static bool is_within_reach(const Operation *operation, const Base *base)
{
    return operation->variable == base->variable && operation->offset >= base->offset &&
           operation->offset < base->offset + REACH && !operation_is_resident(operation);
}

static void use_base(const Base *base)
{
    Region region;
    find_region(&region, base->start, PAIR(base->pointer));
    for (size_t i = 0; i < region.count; i++) {
        Operation *operation = &region.members[i]->operation;
        if (!is_within_reach(operation, base))
            continue;
        const char *field = intern_format("%c+%d", base->pointer == REGISTER_Y ? 'Y' : 'Z',
                                          operation->offset - base->offset);
        *operation = operation_is(operation, "lds") ? operation_of("ldd", operation->first, field)
                                                    : operation_of("std", field, operation->second);
    }
}

/* Where the compiler has itself just loaded a pointer with a variable's address. */
static void use_loaded_base(Instruction *low)
{
    const Instruction *high = low->next;
    if (!operation_is(&low->operation, "ldi") || !operation_is(&high->operation, "ldi") ||
        is_entered(high) || is_entered(high->next))
        return;
    const char *address = low->operation.second;
    Base base = {high->next, low->operation.writes == PLACE(REGISTER_Y) ? REGISTER_Y : REGISTER_Z,
                 NULL, 0, 0};
    if (low->operation.writes == PLACE(base.pointer) &&
        high->operation.writes == PLACE(base.pointer + 1) && strncmp(address, "lo8(", 4) == 0 &&
        high->operation.second == intern_format("hi8(%s", address + 4) &&
        address_read(address + 4, strlen(address) - 5, &base.variable, &base.offset))
        use_base(&base);
}

static void consider(Base *best, Instruction *start, uint32_t pointer)
{
    if (start->live & PAIR(pointer) || start->hot || is_guarded(start) ||
        start->operation.kind == FIXED || start->operation.kind == BRANCH)
        return;
    Region region;
    find_region(&region, start, PAIR(pointer));
    size_t accesses = 0;
    for (size_t i = 0; i < region.count; i++) {
        if (region.members[i]->operation.variable)
            region.members[accesses++] = region.members[i];
    }
    for (size_t lowest = 0; lowest < accesses && accesses >= best->uses; lowest++) {
        const Operation *operation = &region.members[lowest]->operation;
        /* From the variable's start if that reaches, so that the loads can be shared. */
        Base base = {start, pointer, operation->variable, operation->offset, 0};
        int32_t highest = 0;
        for (size_t i = 0; i < accesses; i++) {
            const Operation *access = &region.members[i]->operation;
            if (is_within_reach(access, &base)) {
                base.uses++;
                highest = access->offset > highest ? access->offset : highest;
            }
        }
        if (base.offset > 0 && highest < REACH)
            base.offset = 0;
        if (base.uses >= best->uses)
            *best = base;
    }
}

/* Loads a pointer that is free where that serves the most accesses, in the function at `first`. */
static bool add_base(Program *program, Instruction *first)
{
    find_live_places(program);
    Base best = {.uses = POINTER_WORDS + 1};
    for (Instruction *at = first; at->operation.kind != END; at = at->next) {
        consider(&best, at, REGISTER_Y);
        consider(&best, at, REGISTER_Z);
    }
    if (!best.start)
        return false;
    const char *address =
        best.offset ? intern_format("%s%+d", best.variable, best.offset) : best.variable;
    instruction_insert(best.start, operation_of("ldi", intern_format("r%u", best.pointer + 1),
                                                intern_format("hi8(%s)", address)));
    instruction_insert(best.start, operation_of("ldi", intern_format("r%u", best.pointer),
                                                intern_format("lo8(%s)", address)));
    best.start = best.start->next->next;
    use_base(&best);
    return true;
}

/* A constant that its register still holds need not be loaded again. */
static void drop_reloads(Program *program, const Instruction *load)
{
    if (!operation_is(&load->operation, "ldi") || load->operation.kind != PLAIN ||
        is_entered(load->next))
        return;
    Region region;
    find_region(&region, load->next, load->operation.writes);
    for (size_t i = 0; i < region.count; i++) {
        Instruction *at = region.members[i];
        if (at != load && operations_equal(&at->operation, &load->operation) && !is_guarded(at))
            instruction_remove(program, at);
    }
}

void use_base_pointers(Program *program)
{
    FOR_EACH_INSTRUCTION(at, program)
        at->mark = 0;
    for (Instruction *at = program->first->next; at != program->shared; at = at->next) {
        use_loaded_base(at);
    }
    for (Instruction *at = program->first->next; at != program->shared; at = at->next) {
        while (at->previous->operation.kind == END && at->operation.kind != END &&
               add_base(program, at)) {
        }
    }
    for (Instruction *at = program->first->next; at != program->shared; at = at->next)
        drop_reloads(program, at);
}
