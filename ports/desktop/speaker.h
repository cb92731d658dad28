/* The audio device. */
#ifndef PORTS_DESKTOP_SPEAKER_H
#define PORTS_DESKTOP_SPEAKER_H

#include <stddef.h>
#include <stdint.h>

typedef struct Speaker Speaker;

/* NULL when there is no device, which the other functions take as silence. */
Speaker *speaker_open(void);
void speaker_play(Speaker *speaker, const int16_t *samples, size_t count, int32_t volume);
void speaker_close(Speaker *speaker);

#endif
