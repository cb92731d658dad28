/* What is known of each register before each instruction of a function. */
#include "tools/compactor/facts.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/memory.h"

static const Fact NOTHING = {.number = UNKNOWN, .source = UNKNOWN, .bits = UINT8_MAX};

static Fact number_fact(int32_t number)
{
    return (Fact){.number = (int16_t)number, .source = UNKNOWN, .bits = (uint8_t)number};
}

Fact constant_fact(const char *text)
{
    if (isdigit((uint8_t)*text))
        return number_fact((uint8_t)strtol(text, NULL, 10));
    Fact fact = NOTHING;
    fact.symbol = text;
    return fact;
}

Fact operand_fact(const Facts *facts, const char *operand)
{
    const int32_t number = register_number(operand);
    return number == UNKNOWN ? constant_fact(operand) : facts->of[number];
}

bool same_constant(const Fact *one, const Fact *other)
{
    return (one->number != UNKNOWN && one->number == other->number) ||
           (one->symbol && one->symbol == other->symbol);
}

bool hold_the_same(const Facts *facts, int32_t one, int32_t other)
{
    const Fact *a = &facts->of[one], *b = &facts->of[other];
    return same_constant(a, b) ||
           (a->source == UNKNOWN ? one : a->source) == (b->source == UNKNOWN ? other : b->source);
}

static Fact copy_of(const Facts *facts, int32_t source)
{
    Fact fact = facts->of[source];
    if (fact.source == UNKNOWN)
        fact.source = (int8_t)source;
    return fact;
}

/* What the instruction leaves in its first operand. */
static Fact result_of(const Facts *facts, const Operation *operation)
{
    const int32_t first = register_number(operation->first);
    if (operation_is(operation, "ldi"))
        return constant_fact(operation->second);
    if (operation_is(operation, "clr"))
        return number_fact(0);
    if (operation_is(operation, "mov") || operation_is(operation, "movw"))
        return copy_of(facts, register_number(operation->second));
    Fact fact = NOTHING;
    if (operation_is(operation, "lds"))
        fact.address = operation->second;
    else if (operation_is(operation, "andi") || operation_is(operation, "and"))
        fact.bits = facts->of[first].bits & operand_fact(facts, operation->second).bits;
    else if (operation_is(operation, "lsr"))
        fact.bits = facts->of[first].bits >> 1;
    return fact.bits ? fact : number_fact(0);
}

static void forget_memory(Facts *facts, const char *address)
{
    for (size_t i = 0; i < REGISTER_COUNT; i++) {
        if (!address || facts->of[i].address == address)
            facts->of[i].address = NULL;
    }
}

static void step(Facts *facts, const Operation *operation)
{
    const int32_t first = register_number(operation->first);
    const bool has_result =
        operation->kind == PLAIN && first != UNKNOWN && operation->writes & PLACE(first);
    const bool is_pair = has_result && operation_is(operation, "movw");
    const Fact result = has_result ? result_of(facts, operation) : NOTHING;
    const Fact high = is_pair ? copy_of(facts, register_number(operation->second) + 1) : NOTHING;
    for (Places left = operation->writes & REGISTERS; left; left &= left - 1)
        facts->of[__builtin_ctzll(left)] = NOTHING;
    if (has_result)
        facts->of[first] = result;
    if (is_pair)
        facts->of[first + 1] = high;
    for (size_t i = 0; i < REGISTER_COUNT; i++) {
        Fact *fact = &facts->of[i];
        if (fact->source != UNKNOWN && operation->writes & PLACE(fact->source))
            fact->source = UNKNOWN;
    }
    if (operation->kind == PLAIN && operation_is(operation, "sts")) {
        forget_memory(facts, operation->first);
        facts->of[register_number(operation->second)].address = operation->first;
    } else if (operation->writes & MEMORY || operation->kind == FIXED) {
        forget_memory(facts, NULL);
    }
}

/* The register that a comparison just before this branch has found equal to a number, if any. */
static void learn_from_branch(Facts *facts, const Instruction *branch, const Instruction *to)
{
    const Operation *test = &branch->previous->operation;
    const char *equal = to == branch->operation.target ? "breq" : "brne";
    if (is_entered(branch) || branch->operation.target == branch->next ||
        !operation_is(&branch->operation, equal))
        return;
    const bool with_zero = operation_is(test, "tst");
    if (with_zero || (operation_is(test, "cpi") && isdigit((uint8_t)*test->second))) {
        Fact *fact = &facts->of[register_number(test->first)];
        fact->number = with_zero ? 0 : constant_fact(test->second).number;
        fact->bits = (uint8_t)fact->number;
    }
}

Facts facts_after(const Facts *before, const Instruction *at, const Instruction *to)
{
    Facts facts = *before;
    step(&facts, &at->operation);
    if (at->operation.kind == BRANCH)
        learn_from_branch(&facts, at, to);
    return facts;
}

/* Keeps what is true of both, and says whether that changed `kept`. */
static bool meet(Facts *kept, const Facts *other)
{
    if (!kept->reached) {
        *kept = *other;
        return true;
    }
    bool changed = false;
    for (size_t i = 0; i < REGISTER_COUNT; i++) {
        Fact *a = &kept->of[i];
        const Fact *b = &other->of[i], was = *a;
        a->symbol = a->symbol == b->symbol ? a->symbol : NULL;
        a->address = a->address == b->address ? a->address : NULL;
        a->number = (int16_t)(a->number == b->number ? a->number : UNKNOWN);
        a->source = (int8_t)(a->source == b->source ? a->source : UNKNOWN);
        a->bits |= b->bits;
        changed |= a->symbol != was.symbol || a->address != was.address ||
                   a->number != was.number || a->source != was.source || a->bits != was.bits;
    }
    return changed;
}

Facts *find_facts(const Program *body)
{
    const uint32_t count = number_instructions(body);
    Facts *table = memory_resize(NULL, count * sizeof *table);
    bool *due = memory_zeroed(count);
    Facts at_start = {.reached = true};
    for (size_t i = 0; i < REGISTER_COUNT; i++)
        at_start.of[i] = i == REGISTER_ZERO ? number_fact(0) : NOTHING;
    table[body->last->mark].reached = false;
    FOR_EACH_INSTRUCTION(at, body) {
        table[at->mark].reached = due[at->mark] = at->pinned;
        if (at->pinned)
            table[at->mark] = at_start;
    }
    for (bool again = true; again;) {
        again = false;
        FOR_EACH_INSTRUCTION(at, body) {
            Instruction *after[2];
            const size_t ways = due[at->mark] ? successors(at, after) : 0;
            due[at->mark] = false;
            for (size_t i = 0; i < ways; i++) {
                Facts facts = facts_after(&table[at->mark], at, after[i]);
                /* A loop may be waiting for an interrupt to change a variable. */
                const bool loops = after[i]->mark <= at->mark;
                if (loops)
                    forget_memory(&facts, NULL);
                if (meet(&table[after[i]->mark], &facts)) {
                    due[after[i]->mark] = true;
                    again |= loops;
                }
            }
        }
    }
    free(due);
    return table;
}
