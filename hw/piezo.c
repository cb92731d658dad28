/* Each edge adds a windowed-sinc impulse to a list of slopes. A leaky sum of the slopes is the
 * square wave without aliases and, as from a real piezo, without DC. */
#include "hw/piezo.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "hw/board.h"

enum {
    PHASES = 125,   /* positions of an edge between two samples */
    FRACTION = 256, /* of `output` in a step of the sample */
    EDGE_HEIGHT = 12000 * FRACTION,
    LEAK = 64, /* a high-pass at 120 Hz */
    RATE_DIVISOR = 16000,
};

static const double CUTOFF_HZ = 16000;
static int32_t impulses[PHASES][PIEZO_TAPS];

static double blackman_sinc(double distance)
{
    const double turn = 2 * M_PI * distance;
    const double window = 0.42 + 0.5 * cos(turn / PIEZO_TAPS) + 0.08 * cos(2 * turn / PIEZO_TAPS);
    return window * sin(turn * CUTOFF_HZ / PIEZO_SAMPLE_RATE) / (M_PI * distance);
}

__attribute__((constructor)) static void make_impulses(void)
{
    enum { MIDDLE = PIEZO_TAPS / 2 - 1 };
    for (int32_t phase = 0; phase < PHASES; phase++) {
        /* The middle tap takes the rest, so that every edge has exactly the same height. */
        int32_t rest = EDGE_HEIGHT;
        for (int32_t tap = 0; tap < PIEZO_TAPS; tap++) {
            const double distance = tap - MIDDLE - (phase + 0.25) / PHASES;
            impulses[phase][tap] = (int32_t)lround(EDGE_HEIGHT * blackman_sinc(distance));
            rest -= impulses[phase][tap];
        }
        impulses[phase][MIDDLE] += rest;
    }
}

static uint64_t phases_at(uint64_t time)
{
    return time * (PIEZO_SAMPLE_RATE / RATE_DIVISOR * PHASES) / (BOARD_CLOCK_HZ / RATE_DIVISOR);
}

static int16_t next_sample(int32_t *output, int32_t slope)
{
    *output += slope - *output / LEAK;
    return (int16_t)(*output / FRACTION);
}

/* Moves on by `count` samples, and writes them unless `samples` is NULL. */
static void advance(Piezo *piezo, uint64_t count, int16_t *samples)
{
    const uint32_t used = count < piezo->slopes_used ? (uint32_t)count : piezo->slopes_used;
    int32_t output = piezo->output;
    uint64_t done = 0;
    for (; done < used || (done < count && abs(output) >= LEAK); done++) {
        const int16_t sample = next_sample(&output, done < used ? piezo->slopes[done] : 0);
        if (samples)
            samples[done] = sample;
    }
    if (samples)
        memset(samples + done, 0, (size_t)(count - done) * sizeof *samples);
    piezo->output = output;
    piezo->samples_taken += count;
    piezo->slopes_used -= used;
    memmove(piezo->slopes, piezo->slopes + used, piezo->slopes_used * sizeof *piezo->slopes);
    memset(piezo->slopes + piezo->slopes_used, 0, used * sizeof *piezo->slopes);
}

static uint64_t samples_due(const Piezo *piezo, uint64_t time)
{
    const uint64_t sample = phases_at(time) / PHASES;
    return sample > piezo->samples_taken ? sample - piezo->samples_taken : 0;
}

void piezo_edge(Piezo *piezo, uint64_t time, bool level)
{
    if (level == piezo->level)
        return;
    piezo->level = level;
    if (samples_due(piezo, time) > PIEZO_MAX_SAMPLES)
        advance(piezo, samples_due(piezo, time) - PIEZO_MAX_SAMPLES / 2, NULL);
    const uint32_t first = (uint32_t)samples_due(piezo, time);
    const int32_t *impulse = impulses[phases_at(time) % PHASES];
    int32_t *slopes = piezo->slopes + first;
    for (int32_t tap = 0; tap < PIEZO_TAPS; tap++)
        slopes[tap] += level ? impulse[tap] : -impulse[tap];
    if (piezo->slopes_used < first + PIEZO_TAPS)
        piezo->slopes_used = first + PIEZO_TAPS;
}

size_t piezo_take(Piezo *piezo, uint64_t time, int16_t samples[PIEZO_MAX_SAMPLES])
{
    if (samples_due(piezo, time) > PIEZO_MAX_SAMPLES)
        advance(piezo, samples_due(piezo, time) - PIEZO_MAX_SAMPLES, NULL);
    const size_t count = (size_t)samples_due(piezo, time);
    advance(piezo, count, samples);
    return count;
}
