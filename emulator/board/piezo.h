/* Turns the times of a pin's edges into band-limited samples without DC.
 * Time is counted in periods of BOARD_CLOCK_HZ and never goes back. */
#ifndef EMULATOR_BOARD_PIEZO_H
#define EMULATOR_BOARD_PIEZO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PIEZO_SAMPLE_RATE = 48000, PIEZO_MAX_SAMPLES = 4096 };

/* All zeros is a silent piezo at time 0. */
typedef struct Piezo {
    uint64_t samples_taken;
    bool level;
} Piezo;

void piezo_edge(Piezo *piezo, uint64_t time, bool level);
/* Writes the samples up to `time` and returns their count. Take them at least every four ticks. */
size_t piezo_take(Piezo *piezo, uint64_t time, int16_t samples[PIEZO_MAX_SAMPLES]);

#endif
