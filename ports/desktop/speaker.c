#include "ports/desktop/speaker.h"

#include <stdlib.h>

#include "base/memory.h"
#include "player/session/pace.h"
#include "ports/desktop/sdl_version.h"

struct Speaker {
    SoundQueue queue;
    SoundPace pace;
};

Speaker *speaker_open(void)
{
    const SoundQueue queue =
        SDL_SUCCEEDED(SDL_InitSubSystem(SDL_INIT_AUDIO)) ? sdl_open_sound(PIEZO_SAMPLE_RATE) : 0;
    if (!queue)
        return NULL;
    Speaker *speaker = memory_zeroed(sizeof *speaker);
    speaker->queue = queue;
    return speaker;
}

void speaker_play(Speaker *speaker, const int16_t *samples, size_t count, int32_t volume)
{
    if (!speaker || !count)
        return;
    /* Only a boot takes so long a tick. */
    if (count > PIEZO_MAX_SAMPLES)
        count = PIEZO_MAX_SAMPLES;
    int16_t paced[PACE_MAX_SAMPLES];
    const size_t queued = (size_t)SDL_GetAudioStreamQueued(speaker->queue) / sizeof *paced;
    const size_t made = pace_sound(&speaker->pace, samples, count, queued, volume, paced);
    SDL_PutAudioStreamData(speaker->queue, paced, (uint16_t)(made * sizeof *paced));
}

void speaker_close(Speaker *speaker)
{
    if (speaker)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(speaker);
}
