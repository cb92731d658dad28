/* Which registers an instruction reads and writes, and where it can go next. What it computes
 * is left to simavr. */
#ifndef EMULATOR_CHIP_SHORTCUTS_EFFECTS_H
#define EMULATOR_CHIP_SHORTCUTS_EFFECTS_H

#include <stdbool.h>
#include <stdint.h>

/* A set of places: bits 0 to 31 are the registers, and the next eight are SREG. */
typedef uint64_t Places;
enum { FIRST_FLAG = 32 };
#define EVERY_PLACE UINT64_MAX

typedef struct Effects {
    Places reads, writes;
    int16_t jump;   /* in words from this instruction, if `jumps` */
    uint16_t loads; /* a fixed address in SRAM, or 0 */
    bool pure;      /* it touches only those, the flash, PORTB and DDRB */
    bool uses_port;
    bool falls_through;
    bool jumps;
} Effects;

/* `next` is the word after it. Only `pure` is set for an instruction that is not. */
Effects effects_of(uint16_t opcode, uint16_t next);

#endif
