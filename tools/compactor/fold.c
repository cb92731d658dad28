/* Rewrites that follow from what the registers are known to hold. None changes the value of a
 * register, so what is known stays true throughout a pass. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tools/compactor/facts.h"

enum { MAX_FOLLOWED = 8, SIGN_BIT = 0x80 };

typedef struct Site {
    Program *body;
    Instruction *at;
    const Facts *facts;
    Operation *operation;
    int32_t first, second; /* its registers, or UNKNOWN */
} Site;

static bool is(const Site *site, const char *name)
{
    return operation_is(site->operation, name);
}

static bool is_zero(const Site *site, int32_t number)
{
    return number != UNKNOWN && site->facts->of[number].number == 0;
}

static bool is_needed(const Site *site, Places flags)
{
    return site->at->next->live & flags;
}

static bool become(const Site *site, const char *name, const char *first, const char *second)
{
    Operation operation;
    if (!operation_make(&operation, name, first, second) ||
        operations_equal(&operation, site->operation))
        return false;
    instruction_replace(site->at, operation);
    return true;
}

/* It is removed after the pass, which needs the list to stay as it is. */
static bool vanish(const Site *site)
{
    if (is_guarded(site->at))
        return false;
    instruction_replace(site->at, operation_jump(site->at->next));
    return true;
}

static bool drop_what_changes_nothing(const Site *site)
{
    const Facts *facts = site->facts;
    const Fact constant = constant_fact(is(site, "clr") ? "0" : site->operation->second);
    if (is(site, "ldi") || (is(site, "clr") && !is_needed(site, ZERO | SIGNS)))
        return same_constant(&facts->of[site->first], &constant) && vanish(site);
    if (is(site, "mov") || is(site, "movw"))
        return hold_the_same(facts, site->first, site->second) &&
               (is(site, "mov") || hold_the_same(facts, site->first + 1, site->second + 1)) &&
               vanish(site);
    const bool keeps_all_bits = is(site, "andi") && constant.number != UNKNOWN &&
                                !(facts->of[site->first].bits & ~constant.number);
    const bool adds_nothing =
        is_zero(site, site->second) &&
        (is(site, "or") || is(site, "eor") ||
         ((is(site, "add") || is(site, "sub") || is(site, "cp")) && !is_needed(site, CARRY)));
    return (keeps_all_bits || adds_nothing) && become(site, "tst", site->operation->first, "");
}

static bool reuse_loaded_byte(const Site *site)
{
    if (!is(site, "lds"))
        return false;
    if (site->facts->of[site->first].address == site->operation->second)
        return vanish(site);
    for (int32_t other = 0; other < REGISTER_COUNT; other++) {
        if (site->facts->of[other].address == site->operation->second)
            return become(site, "mov", site->operation->first, register_name(other));
    }
    return false;
}

static bool use_constant(const Site *site)
{
    static const char *const IMMEDIATE[][2] = {{"mov", "ldi"},  {"sub", "subi"}, {"sbc", "sbci"},
                                               {"and", "andi"}, {"or", "ori"},   {"cp", "cpi"}};
    if (site->second == UNKNOWN || site->second == REGISTER_ZERO || site->second == site->first)
        return false;
    const Fact *fact = &site->facts->of[site->second];
    if (!fact->symbol && fact->number == UNKNOWN)
        return false;
    const char *constant = fact->symbol ? fact->symbol : intern_format("%d", fact->number);
    for (size_t i = 0; i < COUNT_OF(IMMEDIATE); i++) {
        if (is(site, IMMEDIATE[i][0]))
            return become(site, IMMEDIATE[i][1], site->operation->first, constant);
    }
    return is(site, "add") && !fact->symbol && !is_needed(site, CARRY | SIGNS) &&
           become(site, "subi", site->operation->first, intern_format("%d", -fact->number));
}

/* Reading the original, or the register that is always zero, may leave the copy unused. */
static const char *original_of(const Site *site, const char *operand)
{
    const int32_t number = register_number(operand);
    if (number == UNKNOWN || site->operation->writes & PLACE(number))
        return operand;
    if (is_zero(site, number) && is_zero(site, REGISTER_ZERO))
        return register_name(REGISTER_ZERO);
    const int32_t source = site->facts->of[number].source;
    const bool still_there = source != UNKNOWN && !(site->operation->writes & PLACE(source));
    return still_there ? register_name(source) : operand;
}

static bool use_originals(const Site *site)
{
    const Operation *operation = site->operation;
    if (is(site, "movw")) {
        const int32_t low = site->facts->of[site->second].source;
        return low != UNKNOWN && site->facts->of[site->second + 1].source == low + 1 &&
               become(site, "movw", operation->first, register_name(low));
    }
    const char *first = original_of(site, operation->first);
    const char *second = original_of(site, operation->second);
    return (first != operation->first && become(site, operation->name, first, operation->second)) ||
           (second != operation->second && become(site, operation->name, operation->first, second));
}

/* C widens bytes to compare them, with high bytes that are both zero. */
static bool compare_low_bytes(const Site *site)
{
    if (!is(site, "cpc") || !hold_the_same(site->facts, site->first, site->second) ||
        is_entered(site->at) ||
        !(operation_is(&site->at->previous->operation, "cp") ||
          operation_is(&site->at->previous->operation, "cpi")))
        return false;
    Instruction *branch = site->at->next;
    if (!is_needed(site, SIGNS))
        return vanish(site);
    const bool less = operation_is(&branch->operation, "brlt");
    if (!(less || operation_is(&branch->operation, "brge")) || is_entered(branch) ||
        (branch->next->live | branch->operation.target->live) & SIGNS)
        return false;
    branch->operation.name = intern_format(less ? "brlo" : "brsh");
    branch->operation.reads = CARRY;
    branch->live |= CARRY;
    return vanish(site);
}

static bool shift_low_byte(const Site *site)
{
    Instruction *low = site->at->next;
    if (!(is(site, "asr") || is(site, "lsr")) || !is_zero(site, site->first) ||
        !operation_is(&low->operation, "ror") || is_entered(low) || !vanish(site))
        return false;
    instruction_replace(low, operation_of("lsr", low->operation.first, ""));
    return true;
}

/* Whether a branch after `cp left, right` is taken. */
static bool is_taken(const Operation *branch, uint8_t left, uint8_t right)
{
    static const char *const CONDITIONS[] = {"breq", "brlo", "brcs", "brlt", "brmi"};
    const bool met[] = {left == right, left < right, left < right, (int8_t)left < (int8_t)right,
                        (left - right) & SIGN_BIT};
    Operation opposite = *branch;
    operation_invert(&opposite);
    for (size_t i = 0; i < COUNT_OF(CONDITIONS); i++) {
        if (operation_is(branch, CONDITIONS[i]) || operation_is(&opposite, CONDITIONS[i]))
            return met[i] == operation_is(branch, CONDITIONS[i]);
    }
    abort();
}

/* Where a test of known numbers leads, or NULL if `at` is no such test. */
static Instruction *outcome_of(const Facts *facts, Instruction *at)
{
    const Operation *test = &at->operation, *branch = &at->next->operation;
    const bool with_zero = operation_is(test, "tst");
    const bool compares = with_zero || operation_is(test, "cp") || operation_is(test, "cpi");
    if (test->kind != (compares ? PLAIN : SKIP) || register_number(test->first) == UNKNOWN)
        return NULL;
    const int32_t left = operand_fact(facts, test->first).number;
    const int32_t right = with_zero ? 0 : operand_fact(facts, test->second).number;
    if (left == UNKNOWN || right == UNKNOWN)
        return NULL;
    if (!compares) {
        const bool skips = operation_is(test, "cpse")
                               ? left == right
                               : (left >> right & 1) == operation_is(test, "sbrs");
        return skips ? at->next->next : at->next;
    }
    if (branch->kind != BRANCH || branch->reads & ~test->writes || text_starts(branch->name, "brv"))
        return NULL;
    Instruction *to =
        is_taken(branch, (uint8_t)left, (uint8_t)right) ? branch->target : at->next->next;
    return to->live & FLAGS ? NULL : to;
}

static bool decide_test(const Site *site)
{
    Instruction *to = is_guarded(site->at) ? NULL : outcome_of(site->facts, site->at);
    if (to)
        instruction_replace(site->at, operation_jump(to));
    return to;
}

/* A jump to a test whose result it has settled goes straight on. */
static bool jump_past_test(const Site *site)
{
    Operation jump = *site->operation;
    const Facts facts = facts_after(site->facts, site->at, jump.target);
    jump.target = outcome_of(&facts, jump.target);
    /* Only forwards, so that an endless loop is not followed for ever. */
    if (!jump.target || jump.target->mark <= site->operation->target->mark)
        return false;
    instruction_replace(site->at, jump);
    return true;
}

static bool fold(const Site *site)
{
    if (site->operation->target)
        return site->operation->target->operation.kind != END && jump_past_test(site);
    if (site->operation->kind == SKIP)
        return decide_test(site) || use_originals(site);
    return site->operation->kind == PLAIN &&
           (decide_test(site) || drop_what_changes_nothing(site) || reuse_loaded_byte(site) ||
            compare_low_bytes(site) || shift_low_byte(site) || use_constant(site) ||
            use_originals(site));
}

bool fold_known_values(Program *body)
{
    find_live_places(body);
    Facts *table = find_facts(body);
    bool changed = false;
    FOR_EACH_INSTRUCTION(at, body) {
        Operation *operation = &at->operation;
        const Site site = {body,
                           at,
                           &table[at->mark],
                           operation,
                           register_number(operation->first),
                           register_number(operation->second)};
        changed |= site.facts->reached && fold(&site);
    }
    free(table);
    return changed;
}
