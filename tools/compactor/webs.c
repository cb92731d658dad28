/* Moves a value to another register for the whole of its life, so that a copy or a save can go.
 * A web is all the writes and reads of a register, or of a pair, that are joined by such a life. */
#include <stdlib.h>

#include "base/memory.h"
#include "tools/compactor/program.h"

/* Sets of points. Point 2n is just before instruction n, and 2n + 1 just after it. */
typedef struct Webs {
    Program *body;
    uint32_t *parent;
    int32_t low, width; /* the registers */
} Webs;

static uint32_t root_of(const Webs *webs, uint32_t point)
{
    while (webs->parent[point] != point)
        point = webs->parent[point] = webs->parent[webs->parent[point]];
    return point;
}

static uint32_t web_before(const Webs *webs, const Instruction *at)
{
    return root_of(webs, 2 * at->mark);
}

static uint32_t web_after(const Webs *webs, const Instruction *at)
{
    return root_of(webs, 2 * at->mark + 1);
}

static Places places_from(int32_t low, int32_t width)
{
    return width == 1 ? PLACE(low) : PAIR(low);
}

static Places live_after(const Instruction *at)
{
    Instruction *after[2];
    Places live = 0;
    for (size_t i = successors(at, after); i--;)
        live |= after[i]->live;
    return live;
}

static Webs find_webs(Program *body, int32_t low, int32_t width)
{
    const uint32_t points = 2 * number_instructions(body);
    const Webs webs = {body, memory_resize(NULL, points * sizeof(uint32_t)), low, width};
    for (uint32_t i = 0; i < points; i++)
        webs.parent[i] = i;
    const Places places = places_from(low, width);
    FOR_EACH_INSTRUCTION(at, body) {
        if (at->live & places)
            webs.parent[web_after(&webs, at)] = web_before(&webs, at);
        Instruction *after[2];
        for (size_t i = successors(at, after); i--;) {
            if (after[i]->live & places)
                webs.parent[web_before(&webs, after[i])] = web_after(&webs, at);
        }
    }
    return webs;
}

static const char *renamed_operand(const Webs *webs, const char *operand, int32_t to)
{
    const int32_t number = register_number(operand);
    if (number >= webs->low && number < webs->low + webs->width)
        return register_name(number - webs->low + to);
    const bool decrements = *operand == '-';
    if (webs->width == 1 || to < REGISTER_X || pointer_number(operand) != webs->low)
        return operand;
    return intern_format("%s%c%s", decrements ? "-" : "", 'X' + (to - REGISTER_X) / 2,
                         operand + decrements + 1);
}

static bool rename_in(const Webs *webs, Operation *operation, int32_t to)
{
    const bool of_pairs = operation_is(operation, "movw") || operation_is(operation, "adiw") ||
                          operation_is(operation, "sbiw");
    return (operation->kind == PLAIN || operation->kind == SKIP) &&
           (webs->width == 2 || !of_pairs) &&
           operation_make(operation, operation->name, renamed_operand(webs, operation->first, to),
                          renamed_operand(webs, operation->second, to)) &&
           !((operation->reads | operation->writes) & places_from(webs->low, webs->width));
}

/* Whether the instruction writes one of two registers while the other holds a different value. */
static bool would_collide(const Webs *webs, const Instruction *at, int32_t to)
{
    const Operation *operation = &at->operation;
    const Places live = live_after(at);
    for (int32_t i = 0; i < webs->width; i++) {
        const Places both = PLACE(webs->low + i) | PLACE(to + i);
        const Places written = operation->writes & both;
        const bool copies_other = is_copy(operation) && operation->reads & both & ~written &&
                                  abs(register_number(operation->first) -
                                      register_number(operation->second)) == abs(to - webs->low);
        if (written == both || (written && live & both & ~written && !copies_other))
            return true;
    }
    return false;
}

static bool move_web(const Webs *webs, uint32_t web, int32_t to)
{
    const Places places = places_from(webs->low, webs->width);
    if ((places | places_from(to, webs->width)) & FIXED_REGISTERS)
        return false;
    FOR_EACH_INSTRUCTION(at, webs->body) {
        if (web_after(webs, at) == web &&
            ((at->pinned && at->live & places) || would_collide(webs, at, to)))
            return false;
    }
    for (int32_t for_real = 0; for_real < 2; for_real++) {
        FOR_EACH_INSTRUCTION(at, webs->body) {
            Operation operation = at->operation;
            if (web_after(webs, at) != web || !((operation.reads | operation.writes) & places))
                continue;
            if (!rename_in(webs, &operation, to))
                return false;
            if (for_real)
                at->operation = operation;
        }
    }
    find_live_places(webs->body);
    return true;
}

static bool move_web_at(Program *body, const Instruction *at, int32_t from, int32_t to)
{
    const Webs webs = find_webs(body, from, operation_is(&at->operation, "movw") ? 2 : 1);
    const bool moved = move_web(&webs, web_after(&webs, at), to);
    free(webs.parent);
    return moved;
}

bool join_registers(Program *body)
{
    find_live_places(body);
    bool changed = false;
    FOR_EACH_INSTRUCTION(at, body) {
        const int32_t copy = register_number(at->operation.first);
        const int32_t original = register_number(at->operation.second);
        if (is_copy(&at->operation) && copy != original && !is_guarded(at))
            changed |=
                move_web_at(body, at, copy, original) || move_web_at(body, at, original, copy);
    }
    return changed;
}

static bool move_to_unsaved(const Webs *webs, const Instruction *at, Places saved)
{
    for (int32_t to = REGISTER_COUNT - webs->width; to >= 0; to -= webs->width) {
        if (!(places_from(to, webs->width) & saved) && move_web(webs, web_after(webs, at), to))
            return true;
    }
    return false;
}

void leave_saved_registers(Program *body)
{
    find_live_places(body);
    Places saved = 0;
    for (const Instruction *at = body->first->next; is_save(at); at = at->next)
        saved |= at->operation.reads;
    FOR_EACH_INSTRUCTION(at, body) {
        const int32_t written = register_number(at->operation.first);
        if (at->operation.kind != PLAIN || written == UNKNOWN ||
            !(at->operation.writes & ~at->operation.reads & saved & PLACE(written)))
            continue;
        bool moved = false;
        for (int32_t width = 1; width <= 2 && !moved; width++) {
            const Webs webs = find_webs(body, written & -width, width);
            moved = move_to_unsaved(&webs, at, saved);
            free(webs.parent);
        }
    }
}
