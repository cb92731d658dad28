#ifndef TOOLS_COMPACTOR_FACTS_H
#define TOOLS_COMPACTOR_FACTS_H

#include "tools/compactor/program.h"

/* What a register holds on every way to an instruction. */
typedef struct Fact {
    const char *symbol;  /* a constant that only the linker knows */
    const char *address; /* of a byte of RAM that is equal to it */
    int16_t number;      /* or UNKNOWN */
    int8_t source;       /* the register that it is a copy of, or UNKNOWN */
    uint8_t bits;        /* those that may be set */
} Fact;

typedef struct Facts {
    bool reached;
    Fact of[REGISTER_COUNT];
} Facts;

/* For the caller to free. Each instruction's mark is its index. */
Facts *find_facts(const Program *body);
/* On the way from `at` to one of its successors. */
Facts facts_after(const Facts *before, const Instruction *at, const Instruction *to);
Fact constant_fact(const char *text);
/* Of a register or a constant. */
Fact operand_fact(const Facts *facts, const char *operand);
bool same_constant(const Fact *one, const Fact *other);
bool hold_the_same(const Facts *facts, int32_t one, int32_t other);

#endif
