/* Turns the times of a pin's edges into band-limited samples without DC.
 * Time is counted in periods of BOARD_CLOCK_HZ and never goes back. */
#ifndef HW_PIEZO_H
#define HW_PIEZO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PIEZO_SAMPLE_RATE = 48000, PIEZO_MAX_SAMPLES = 4096, PIEZO_TAPS = 16 };

/* All zeros is a silent piezo at time 0. */
typedef struct Piezo {
    uint64_t samples_taken;
    bool level;
    int32_t output;
    uint32_t slopes_used;
    int32_t slopes[PIEZO_MAX_SAMPLES + PIEZO_TAPS]; /* what each coming sample adds to `output` */
} Piezo;

void piezo_edge(Piezo *piezo, uint64_t time, bool level);
/* Writes the samples up to `time` and returns their count. Take them at least every four ticks,
 * or the oldest are lost. */
size_t piezo_take(Piezo *piezo, uint64_t time, int16_t samples[PIEZO_MAX_SAMPLES]);

#endif
