/* Ticks come in bursts, so their tones wait in a queue, and the sound task plays each for exactly
 * one tick. Time is in periods of BOARD_CLOCK_HZ. */
#include <stdatomic.h>
#include <string.h>

#include "ports/playdate/port.h"

enum {
    SAMPLE_RATE = 44100,
    LOUDNESS = 6000,
    QUEUE_TICKS = 8,
    /* Enough to last from one frame to the next, however the two clocks fall. */
    LEAD_TICKS = 3,
};

static uint32_t queue[QUEUE_TICKS];
static _Atomic uint32_t queued, taken;

/* These belong to the sound task. */
static struct {
    bool flowing, high;
    uint32_t half_period, to_edge, tick_left, fraction;
} wave;

void speaker_queue(uint32_t half_period)
{
    if (queued - taken < QUEUE_TICKS) {
        queue[queued % QUEUE_TICKS] = half_period;
        queued++;
    }
}

static void next_tick(void)
{
    wave.flowing = queued - taken >= (wave.flowing ? 1 : LEAD_TICKS);
    wave.half_period = 0;
    if (wave.flowing) {
        wave.half_period = queue[taken % QUEUE_TICKS];
        taken++;
    }
    if (wave.to_edge > wave.half_period || !wave.to_edge)
        wave.to_edge = wave.half_period;
    wave.tick_left = BOARD_TICK_CYCLES;
}

/* The wave's mean over one sample, which keeps most of the aliases out of high notes. */
static int16_t next_sample(void)
{
    wave.fraction = wave.fraction % SAMPLE_RATE + BOARD_CLOCK_HZ;
    int32_t sum = 0;
    for (uint32_t left = wave.fraction / SAMPLE_RATE; left;) {
        if (!wave.tick_left)
            next_tick();
        uint32_t step = left < wave.tick_left ? left : wave.tick_left;
        if (wave.half_period) {
            step = step < wave.to_edge ? step : wave.to_edge;
            sum += wave.high ? (int32_t)step : -(int32_t)step;
            wave.to_edge -= step;
            if (!wave.to_edge) {
                wave.high = !wave.high;
                wave.to_edge = wave.half_period;
            }
        }
        wave.tick_left -= step;
        left -= step;
    }
    return (int16_t)(sum * LOUDNESS / (int32_t)(BOARD_CLOCK_HZ / SAMPLE_RATE));
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the SDK fixes the type */
static int fill(void *unused, int16_t *left, int16_t *right, int length)
{
    (void)unused, (void)right;
    for (int i = 0; i < length; i++)
        left[i] = next_sample();
    return 1;
}

void speaker_open(void)
{
    memset(&wave, 0, sizeof wave);
    queued = taken = 0;
    pd->sound->addSource(fill, NULL, false);
}
