/* The few questions about instructions that are asked outside simavr. */
#ifndef EMULATOR_CHIP_OPCODES_H
#define EMULATOR_CHIP_OPCODES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    OPCODE_NOP = 0x0000,
    OPCODE_IJMP = 0x9409,
    OPCODE_RET = 0x9508,
    OPCODE_ICALL = 0x9509,
    OPCODE_RETI = 0x9518,
    OPCODE_SLEEP = 0x9588,
    OPCODE_BREAK = 0x9598,
    OPCODE_WDR = 0x95a8,
    OPCODE_LPM = 0x95c8,
    OPCODE_SPM = 0x95e8,
    OPCODE_RCALL_NEXT = 0xd000, /* only makes room for variables */
};

/* Whether the ATtiny85 has this instruction (24). */
bool opcode_exists(uint16_t opcode);
/* LDS and STS, whose second word is an address. */
bool opcode_has_address(uint16_t opcode);
/* Every form of LD, and POP and LPM. */
bool opcode_loads(uint16_t opcode);
/* RCALL. */
bool opcode_calls(uint16_t opcode);
/* CPSE, SBRC, SBRS, SBIC and SBIS. */
bool opcode_skips(uint16_t opcode);

#endif
