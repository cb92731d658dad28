/* What each instruction reads and writes. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "tools/compactor/program.h"

/* Operands: r is a register that is read, w one that is written and m one that is both; capitals
 * are pairs. p is a pointer, a an address, k a constant, and - nothing. */
typedef struct Form {
    const char *names, *operands;
    Kind kind;
    Places reads, writes;
} Form;

enum { FIRST_WITH_CONSTANTS = 16, FIRST_WITH_WORDS = 24 };

#define ARITHMETIC (CARRY | ZERO | SIGNS)
#define LOGIC (ZERO | SIGNS)
#define RESULTS_AND_SAVED ((Places)0x33fffffe | MEMORY)

static const Form FORMS[] = {
    {" ldi ", "wk", PLAIN, 0, 0},
    {" mov ", "wr", PLAIN, 0, 0},
    {" movw ", "WR", PLAIN, 0, 0},
    {" add sub ", "mr", PLAIN, 0, ARITHMETIC},
    {" adc ", "mr", PLAIN, CARRY, ARITHMETIC},
    {" sbc ", "mr", PLAIN, CARRY | ZERO, ARITHMETIC},
    {" subi ", "mk", PLAIN, 0, ARITHMETIC},
    {" sbci ", "mk", PLAIN, CARRY | ZERO, ARITHMETIC},
    {" adiw sbiw ", "Mk", PLAIN, 0, ARITHMETIC},
    {" and or eor ", "mr", PLAIN, 0, LOGIC},
    {" andi ori cbr sbr ", "mk", PLAIN, 0, LOGIC},
    {" inc dec ", "m-", PLAIN, 0, LOGIC},
    {" clr ", "w-", PLAIN, 0, LOGIC},
    {" tst ", "r-", PLAIN, 0, LOGIC},
    {" com neg lsl lsr asr ", "m-", PLAIN, 0, ARITHMETIC},
    {" rol ror ", "m-", PLAIN, CARRY, ARITHMETIC},
    {" swap ", "m-", PLAIN, 0, 0},
    {" cp ", "rr", PLAIN, 0, ARITHMETIC},
    {" cpc ", "rr", PLAIN, CARRY | ZERO, ARITHMETIC},
    {" cpi ", "rk", PLAIN, 0, ARITHMETIC},
    {" bst ", "rk", PLAIN, 0, TRANSFER},
    {" bld ", "mk", PLAIN, TRANSFER, 0},
    {" set clt ", "--", PLAIN, 0, TRANSFER},
    {" sec clc ", "--", PLAIN, 0, CARRY},
    {" lds ", "wa", PLAIN, 0, 0},
    {" sts ", "ar", PLAIN, 0, 0},
    {" ld ldd ", "wp", PLAIN, MEMORY, 0},
    {" st std ", "pr", PLAIN, 0, MEMORY},
    {" lpm ", "wp", PLAIN, 0, 0},
    {" pop ", "w-", POP, MEMORY, MEMORY},
    {" push ", "r-", FIXED, 0, 0},
    {" in ", "wk", FIXED, FLAGS, 0},
    {" out ", "kr", FIXED, FLAGS, FLAGS},
    {" sbi cbi ", "kk", FIXED, 0, 0},
    {" sei cli sleep nop wdr ", "--", FIXED, 0, 0},
    {" cpse ", "rr", SKIP, 0, 0},
    {" sbrc sbrs ", "rk", SKIP, 0, 0},
    {" sbic sbis ", "kk", SKIP, 0, 0},
    {" breq brne ", "k-", BRANCH, ZERO, 0},
    {" brlo brsh brcs brcc ", "k-", BRANCH, CARRY, 0},
    {" brlt brge brmi brpl brvs brvc ", "k-", BRANCH, SIGNS, 0},
    {" brts brtc ", "k-", BRANCH, TRANSFER, 0},
    {" rcall ", "k-", CALL, CONVENTION_READS, CONVENTION_WRITES},
    {" icall ", "--", FIXED, CONVENTION_READS | PAIR(REGISTER_Z), CONVENTION_WRITES},
    {" rjmp ", "k-", LEAVE, RESULTS_AND_SAVED, 0},
    {" ret ", "--", LEAVE, RESULTS_AND_SAVED, 0},
    {" ijmp ", "--", LEAVE, EVERYWHERE, 0},
};

/* The compiler's own routines follow conventions of their own, which its machine description
 * declares. */
static const struct {
    const char *name;
    Places reads, writes;
} ROUTINES[] = {
    {"__mulqi3", PLACE(24) | PLACE(22), PLACE(24) | PLACE(22)},
    {"__mulhi3", PAIR(24) | PAIR(22), PAIR(24) | PAIR(22) | PLACE(21)},
    {"__udivmodqi4", PLACE(24) | PLACE(22), PAIR(24) | PLACE(23)},
    {"__divmodqi4", PLACE(24) | PLACE(22), PAIR(24) | PAIR(22)},
    {"__udivmodhi4", PAIR(24) | PAIR(22), PAIR(26) | PAIR(24) | PAIR(22) | PLACE(21)},
    {"__divmodhi4", PAIR(24) | PAIR(22), PAIR(26) | PAIR(24) | PAIR(22) | PLACE(21)},
};

static const char *const OPPOSITES[] = {"breq", "brne", "brlo", "brsh", "brcs", "brcc",
                                        "brlt", "brge", "brmi", "brpl", "brvs", "brvc",
                                        "brts", "brtc", "sbrc", "sbrs", "sbic", "sbis"};

static bool decode_register(Operation *operation, char role, const char **text)
{
    const int32_t number = strcmp(*text, "__zero_reg__") == 0  ? REGISTER_ZERO
                           : strcmp(*text, "__tmp_reg__") == 0 ? 0
                                                               : register_number(*text);
    if (number == UNKNOWN)
        return false;
    *text = register_name(number);
    const Places places = isupper(role) ? PAIR(number) : PLACE(number);
    operation->reads |= tolower(role) == 'w' ? 0 : places;
    operation->writes |= tolower(role) == 'r' ? 0 : places;
    return true;
}

static bool decode_pointer(Operation *operation, const char *text)
{
    if (pointer_number(text) == UNKNOWN)
        return false;
    const Places pointer = PAIR(pointer_number(text));
    operation->reads |= pointer;
    if (*text == '-' || strcmp(text + 1, "+") == 0)
        operation->writes |= pointer;
    return true;
}

static void decode_address(Operation *operation, const char **text)
{
    /* A bare number is one of the chip's own registers. */
    if (!address_read(*text, strlen(*text), &operation->variable, &operation->offset)) {
        operation->variable = NULL;
        operation->kind = FIXED;
        return;
    }
    *text = intern_format("%s%+d", operation->variable, operation->offset);
    const uint64_t hash = hash_add(HASH_START, operation->variable, strlen(operation->variable));
    *(operation_is(operation, "lds") ? &operation->reads : &operation->writes) |=
        PLACE(FIRST_MEMORY_PLACE + (hash + (uint32_t)operation->offset) % MEMORY_PLACES);
}

static bool decode_operand(Operation *operation, char role, const char **text)
{
    switch (role) {
    case '-':
        return !**text;
    case 'k':
        *text = plain_byte(*text);
        return **text;
    case 'p':
        return decode_pointer(operation, *text);
    case 'a':
        decode_address(operation, text);
        return true;
    default:
        return decode_register(operation, role, text);
    }
}

/* Each of `names` has a space on both sides. */
static bool is_one_of(const char *name, const char *names)
{
    for (const char *found = names; *name && (found = strstr(found + 1, name));) {
        if (found[-1] == ' ' && found[strlen(name)] == ' ')
            return true;
    }
    return false;
}

static void decode_routine(Operation *operation)
{
    operation->reads = operation->writes = EVERYWHERE;
    for (size_t i = 0; i < COUNT_OF(ROUTINES) && operation->kind == CALL; i++) {
        if (strcmp(operation->first, ROUTINES[i].name) == 0) {
            operation->reads = ROUTINES[i].reads | PLACE(REGISTER_ZERO);
            operation->writes = ROUTINES[i].writes | PLACE(0) | FLAGS;
        }
    }
}

bool operation_decode(Operation *operation, const char *name, const char *first, const char *second)
{
    const Form *form = FORMS;
    while (!is_one_of(name, form->names)) {
        if (++form == FORMS + COUNT_OF(FORMS))
            return false;
    }
    *operation = (Operation){.name = intern(name, strlen(name)),
                             .first = intern(first, strlen(first)),
                             .second = intern(second, strlen(second)),
                             .kind = form->kind,
                             .reads = form->reads,
                             .writes = form->writes};
    if ((form->kind == CALL || form->kind == LEAVE) && text_starts(first, "__"))
        decode_routine(operation);
    /* `rcall .` makes room on the stack, and gs() names a label nearby. */
    if (strstr(second, "gs(") || (form->kind == CALL && strcmp(first, ".") == 0)) {
        operation->kind = FIXED;
        operation->reads = operation->writes = EVERYWHERE;
    }
    return decode_operand(operation, form->operands[0], &operation->first) &&
           decode_operand(operation, form->operands[1], &operation->second);
}

static bool chip_can_do(const Operation *operation)
{
    const int32_t first = register_number(operation->first);
    const int32_t second = register_number(operation->second);
    if (is_one_of(operation->name, " ldi subi sbci andi ori cbr sbr cpi "))
        return first >= FIRST_WITH_CONSTANTS;
    if (is_one_of(operation->name, " adiw sbiw "))
        return first >= FIRST_WITH_WORDS && first % 2 == 0;
    if (operation_is(operation, "movw"))
        return first % 2 == 0 && second % 2 == 0;
    const char *operand = first == UNKNOWN ? operation->first : operation->second;
    const int32_t pointer = pointer_number(operand), data = first == UNKNOWN ? second : first;
    if (pointer == UNKNOWN || data == UNKNOWN || operation->variable)
        return true;
    const bool steps = *operand == '-' || strcmp(operand + 1, "+") == 0;
    return !(steps && PAIR(pointer) & PLACE(data)) &&
           (pointer == REGISTER_Z || !operation_is(operation, "lpm")) &&
           (pointer != REGISTER_X || !is_one_of(operation->name, " ldd std "));
}

bool operation_make(Operation *operation, const char *name, const char *first, const char *second)
{
    Operation made;
    if (!operation_decode(&made, name, first, second) || !chip_can_do(&made))
        return false;
    *operation = made;
    return true;
}

Operation operation_of(const char *name, const char *first, const char *second)
{
    Operation operation;
    if (!operation_decode(&operation, name, first, second))
        abort();
    return operation;
}

Operation operation_jump(Instruction *target)
{
    const char *nothing = intern("", 0);
    return (Operation){.name = intern_format("rjmp"),
                       .first = nothing,
                       .second = nothing,
                       .target = target,
                       .kind = JUMP};
}

Operation operation_branch(const char *name, Instruction *target)
{
    Operation branch = operation_of(name, ".", "");
    branch.first = branch.second;
    branch.target = target;
    return branch;
}

bool operation_is(const Operation *operation, const char *name)
{
    return operation->name && strcmp(operation->name, name) == 0;
}

bool operations_equal(const Operation *one, const Operation *other)
{
    return one->name == other->name && one->first == other->first && one->second == other->second &&
           one->target == other->target;
}

bool is_copy(const Operation *operation)
{
    return operation->kind == PLAIN &&
           (operation_is(operation, "mov") || operation_is(operation, "movw"));
}

bool operation_invert(Operation *operation)
{
    for (size_t i = 0; i < COUNT_OF(OPPOSITES); i++) {
        if (operation_is(operation, OPPOSITES[i])) {
            operation->name = intern_format("%s", OPPOSITES[i ^ 1]);
            return true;
        }
    }
    return false;
}

bool operation_is_resident(const Operation *operation)
{
    return operation->variable && strcmp(operation->variable, RESIDENT_VARIABLE) == 0;
}

uint32_t operation_words(const Operation *operation)
{
    if (operation->kind == END)
        return 0;
    const bool direct = operation_is(operation, "lds") || operation_is(operation, "sts");
    return direct && !operation_is_resident(operation) ? 2 : 1;
}
