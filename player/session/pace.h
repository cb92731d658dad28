/* Keeps ticks in step with the clock, and sound in step with the audio device's own clock. */
#ifndef PLAYER_SESSION_PACE_H
#define PLAYER_SESSION_PACE_H

#include <stddef.h>
#include <stdint.h>

#include "hw/board.h"
#include "hw/piezo.h"

enum {
    PACE_TICK_US = BOARD_TICK_CYCLES / (BOARD_CLOCK_HZ / 1000000),
    PACE_MOST_TICKS = 8, /* caught up at once; a longer stall is forgotten */
    PACE_LEAD_SAMPLES = PIEZO_SAMPLE_RATE / 25,
    PACE_MAX_SAMPLES = PACE_LEAD_SAMPLES + PIEZO_MAX_SAMPLES + PIEZO_MAX_SAMPLES / 64,
    PACE_FULL_VOLUME = 10,
};

/* How many ticks to run now. Moves `*next_us`, the time of the next one, past them. */
uint32_t pace_ticks_due(uint64_t *next_us, uint64_t now_us);

/* All zeros is the start. */
typedef struct SoundPace {
    int32_t mean_excess; /* of queued samples over the lead */
    uint32_t position;   /* in 65,536ths of a sample after `previous` */
    int16_t previous;
} SoundPace;

/* Makes what to queue for one tick's samples, given how many the device has yet to play: silence
 * first if it has run dry, then the samples, stretched by up to 0.5% to hold the lead. */
size_t pace_sound(SoundPace *pace, const int16_t *samples, size_t count, size_t queued,
                  int32_t volume, int16_t out[PACE_MAX_SAMPLES]);

#endif
