/* What the program `planted` does, chosen by the first byte of its EEPROM. */
#ifndef TESTS_HOST_INSPECT_PLANTED_H
#define TESTS_HOST_INSPECT_PLANTED_H

enum {
    PLANTED_OVERFLOW = 1,
    PLANTED_WILD_WRITE,
    PLANTED_WILD_FLASH_READ,
    PLANTED_MULTIPLY,
    PLANTED_WILD_JUMP,
    PLANTED_NOTHING = 0xff,
};

/* Once, on this round, it does something slow. */
enum { PLANTED_SLOW_ROUND = 40, PLANTED_SLOW_CYCLES = 60000, PLANTED_HOT_CYCLES = 20000 };

#endif
