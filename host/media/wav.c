#include "host/media/wav.h"

#include "hw/piezo.h"

enum { SAMPLE_BYTES = 2, FORMAT_BYTES = 16, HEADER_BYTES_AFTER_SIZE = 36, FORMAT_PCM = 1 };

enum { HEADER_BYTES = 8 + HEADER_BYTES_AFTER_SIZE, BATCH_SAMPLES = 1024 };

/* Each of these returns where the next bytes go. */
static uint8_t *put(uint8_t *at, uint32_t value, size_t bytes)
{
    for (size_t i = 0; i < bytes; i++)
        *at++ = (uint8_t)(value >> 8 * i);
    return at;
}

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
    at = put(put_text(at, "RIFF"), HEADER_BYTES_AFTER_SIZE + data_bytes, 4);
    at = put(put_text(at, "WAVEfmt "), FORMAT_BYTES, 4);
    at = put(at, FORMAT_PCM, 2);
    at = put(at, 1, 2); /* channels */
    at = put(at, PIEZO_SAMPLE_RATE, 4);
    at = put(at, PIEZO_SAMPLE_RATE * SAMPLE_BYTES, 4);
    at = put(at, SAMPLE_BYTES, 2);
    at = put(at, SAMPLE_BYTES * 8, 2);
    put(put_text(at, "data"), data_bytes, 4);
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
            at = put(at, (uint16_t)samples[done++], SAMPLE_BYTES);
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
