/* Streams the piezo's samples into a 16-bit mono WAV file. */
#ifndef HOST_MEDIA_WAV_H
#define HOST_MEDIA_WAV_H

#include <stdint.h>

#include "host/files/file.h"

/* The format counts bytes in 32 bits. */
enum { WAV_MAX_HOURS = 12 };

typedef struct WavWriter {
    OutputFile output;
    uint64_t samples;
} WavWriter;

bool wav_open(WavWriter *writer, const char *path, Error *error);
/* Returns false once a write has failed; wav_close says why. */
bool wav_add(WavWriter *writer, const int16_t *samples, size_t count);
bool wav_close(WavWriter *writer, Error *error);

#endif
