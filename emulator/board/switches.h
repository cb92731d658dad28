/* What a board's buttons and dials do to its pins. stick.h has the TinyJoypad's ladders. */
#ifndef EMULATOR_BOARD_SWITCHES_H
#define EMULATOR_BOARD_SWITCHES_H

#include "hw/boards.h"

/* Time is counted in periods of BOARD_CLOCK_HZ. */
typedef struct Switches {
    uint64_t set_at;
    uint16_t readings[BOARD_PINS]; /* of pins that have a WIRED_READING or a WIRED_DIAL */
    uint8_t held;                  /* BOARD_SWITCH_ bits */
} Switches;

/* Bits of port B. They follow from the board and the switches. */
typedef struct Pulls {
    uint8_t up;       /* high unless the chip drives them */
    uint8_t floating; /* they keep their level, unless the chip drives them or pulls them up */
    uint8_t grounded, supplied; /* by a closed switch, which overpowers the chip */
    uint8_t ladders, analogue;  /* where the voltage is the stick's, and where it is a reading */
} Pulls;

Switches switches_at_rest(const Board *board);
/* A dial turns for the time since the last call. Returns whether anything changed. */
bool switches_set(Switches *switches, const Board *board, uint8_t held, uint64_t time);
Pulls switches_pulls(const Switches *switches, const Board *board);
/* Those of the held switches that are on a ladder. */
uint8_t switches_on_ladders(const Switches *switches, const Board *board);

#endif
