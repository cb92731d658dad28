#include "host/media/wav.h"

#include "base/little_endian.h"
#include "hw/piezo.h"

enum { SAMPLE_BYTES = 2, FORMAT_BYTES = 16, HEADER_BYTES_AFTER_SIZE = 36, FORMAT_PCM = 1 };

enum { HEADER_BYTES = 8 + HEADER_BYTES_AFTER_SIZE, BATCH_SAMPLES = 1024 };

/* Returns where the next bytes go. */
static uint8_t *put_text(uint8_t *at, const char *text)
{
    while (*text)
        *at++ = (uint8_t)*text++;
    return at;
}

static void make_header(uint8_t *at, uint64_t samples)
{
    const uint32_t most = (UINT32_MAX - HEADER_BYTES_AFTER_SIZE) / SAMPLE_BYTES;
    const uint32_t data_bytes = (samples < most ? (uint32_t)samples : most) * SAMPLE_BYTES;
    at = little_endian_put(put_text(at, "RIFF"), 4, HEADER_BYTES_AFTER_SIZE + data_bytes);
    at = little_endian_put(put_text(at, "WAVEfmt "), 4, FORMAT_BYTES);
    at = little_endian_put(at, 2, FORMAT_PCM);
    at = little_endian_put(at, 2, 1); /* channels */
    at = little_endian_put(at, 4, PIEZO_SAMPLE_RATE);
    at = little_endian_put(at, 4, PIEZO_SAMPLE_RATE * SAMPLE_BYTES);
    at = little_endian_put(at, 2, SAMPLE_BYTES);
    at = little_endian_put(at, 2, SAMPLE_BYTES * 8);
    little_endian_put(put_text(at, "data"), 4, data_bytes);
}

bool wav_open(WavWriter *writer, const char *path, Error *error)
{
    writer->samples = 0;
    if (!output_open(&writer->output, path, error))
        return false;
    /* A pipe cannot be rewound, so its reader is told the greatest length. */
    uint8_t header[HEADER_BYTES];
    make_header(header, UINT64_MAX);
    fwrite(header, sizeof header, 1, writer->output.stream);
    return true;
}

bool wav_add(WavWriter *writer, const int16_t *samples, size_t count)
{
    writer->samples += count;
    for (size_t done = 0; done < count;) {
        uint8_t bytes[BATCH_SAMPLES * SAMPLE_BYTES], *at = bytes;
        while (done < count && at < bytes + sizeof bytes)
            at = little_endian_put(at, SAMPLE_BYTES, (uint16_t)samples[done++]);
        fwrite(bytes, 1, (size_t)(at - bytes), writer->output.stream);
    }
    return !ferror(writer->output.stream);
}

bool wav_close(WavWriter *writer, Error *error)
{
    uint8_t header[HEADER_BYTES];
    make_header(header, writer->samples);
    output_amend_start(&writer->output, header, sizeof header);
    return output_commit(&writer->output, error);
}
