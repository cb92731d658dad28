/* Effects, and also what an instruction does with the data space and the stack. */
#ifndef EMULATOR_CHIP_SHORTCUTS_ACTIONS_H
#define EMULATOR_CHIP_SHORTCUTS_ACTIONS_H

#include "emulator/chip/shortcuts/effects.h"

typedef enum Deed {
    DEED_UNKNOWN, /* not worked out yet */
    DEED_OTHER,   /* anything that is not below, such as SLEEP or RETI */
    DEED_COMPUTES,
    DEED_LOADS,
    DEED_STORES,
    DEED_MODIFIES, /* loads and then stores */
    DEED_PUSHES,
    DEED_POPS,
    DEED_CALLS,
    DEED_RETURNS,
} Deed;

typedef struct Action {
    Places reads, writes;
    int32_t offset;  /* the address, or what is added to the pointer to give it */
    uint8_t pointer; /* the first register of X, Y or Z; or 0 */
    uint8_t deed;
} Action;

/* `next` is the word after it. */
Action action_of(uint16_t opcode, uint16_t next);

#endif
