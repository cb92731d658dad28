/* Follows a reading of a counter through the instructions that simavr runs, to learn how much
 * higher it could have been without changing their path. Sums and differences of the reading rise
 * or fall by a fixed slope for each tick, so a comparison holds up to a point that can be told. */
#ifndef EMULATOR_CHIP_SHORTCUTS_SLOPES_H
#define EMULATOR_CHIP_SHORTCUTS_SLOPES_H

#include "emulator/chip/shortcuts/effects.h"

enum { MAX_NUMBERS = 16 };

/* One byte of a number that may span several registers. */
typedef struct Part {
    uint8_t number, byte;
} Part;

typedef struct Term {
    uint32_t value;
    uint8_t number;
} Term;

/* An addition or a subtraction, as far as its chain of carries has come. */
typedef struct Sum {
    Term left, right;
    int8_t sign;
    uint8_t number, width;
} Sum;

typedef struct Slopes {
    Places varying;         /* those that depend on the reading */
    Part parts[FIRST_FLAG]; /* of the varying registers */
    int32_t of_number[MAX_NUMBERS];
    Sum sum;        /* the one that left the carry, if that varies */
    uint32_t ticks; /* by how much the reading could have been higher */
} Slopes;

/* The counter is read into a register. It must not wrap within the ticks that are used. */
void slopes_start(Slopes *slopes, uint8_t target);
/* Call before each later instruction runs. Returns false if it cannot be followed. */
bool slopes_follow(Slopes *slopes, uint16_t opcode, const Effects *effects,
                   const uint8_t registers[FIRST_FLAG]);

#endif
