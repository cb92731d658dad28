/* What markers.avr.c does, for its test. */
#ifndef TESTS_PLAYER_EMULATED_MARKERS_H
#define TESTS_PLAYER_EMULATED_MARKERS_H

enum {
    COUNT_ADDRESS = 0x100, /* of the ticks latched so far */
    LOG_ADDRESS,           /* for each tick, whether fire was held */
    BOOT_MS = 300,
    DRAWS_EVERY = 3,
    POWERS_DOWN_AFTER = 30,
    HANGS_AFTER = 40,
};

#endif
