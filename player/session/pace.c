#include "player/session/pace.h"

#include <string.h>

#include "base/limits.h"

enum {
    ONE_SAMPLE = 1 << 16,
    MOST_STRETCH = ONE_SAMPLE / 200,
    MOST_QUEUED = 5 * PACE_LEAD_SAMPLES,
    SMOOTHING_TICKS = 32,
};

uint32_t pace_ticks_due(uint64_t *next_us, uint64_t now_us)
{
    if (now_us < *next_us)
        return 0;
    const uint64_t due = (now_us - *next_us) / PACE_TICK_US + 1;
    *next_us += due * PACE_TICK_US;
    return due > PACE_MOST_TICKS ? 1 : (uint32_t)due;
}

size_t pace_sound(SoundPace *pace, const int16_t *samples, size_t count, size_t queued,
                  int32_t volume, int16_t out[PACE_MAX_SAMPLES])
{
    if (count == 0 || queued > MOST_QUEUED)
        return 0;
    size_t made = 0;
    if (queued == 0) {
        made = queued = PACE_LEAD_SAMPLES;
        memset(out, 0, made * sizeof *out);
    }
    pace->mean_excess +=
        ((int32_t)queued - PACE_LEAD_SAMPLES - pace->mean_excess) / SMOOTHING_TICKS;
    const uint32_t step =
        (uint32_t)(ONE_SAMPLE + clamped(pace->mean_excess / 3, -MOST_STRETCH, MOST_STRETCH));
    for (; pace->position / ONE_SAMPLE < count; pace->position += step) {
        const size_t index = pace->position / ONE_SAMPLE;
        const int32_t from = index ? samples[index - 1] : pace->previous;
        const int32_t part = (int32_t)(pace->position % ONE_SAMPLE / 256);
        const int32_t sample = from + (samples[index] - from) * part / 256;
        /* Squared, so that the steps sound even. */
        out[made++] = (int16_t)(sample * volume * volume / (PACE_FULL_VOLUME * PACE_FULL_VOLUME));
    }
    pace->position -= (uint32_t)count * ONE_SAMPLE;
    pace->previous = samples[count - 1];
    return made;
}
