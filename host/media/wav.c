#include "host/media/wav.h"

#include "hw/piezo.h"

enum { SAMPLE_BYTES = 2, FORMAT_BYTES = 16, HEADER_BYTES_AFTER_SIZE = 36, FORMAT_PCM = 1 };

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "samples are written as they are stored");

static void put(FILE *stream, uint32_t value, size_t bytes)
{
    fwrite(&value, bytes, 1, stream);
}

static void write_header(FILE *stream, uint64_t samples)
{
    const uint32_t most = (UINT32_MAX - HEADER_BYTES_AFTER_SIZE) / SAMPLE_BYTES;
    const uint32_t data_bytes = (samples < most ? (uint32_t)samples : most) * SAMPLE_BYTES;
    fputs("RIFF", stream);
    put(stream, HEADER_BYTES_AFTER_SIZE + data_bytes, 4);
    fputs("WAVEfmt ", stream);
    put(stream, FORMAT_BYTES, 4);
    put(stream, FORMAT_PCM, 2);
    put(stream, 1, 2); /* channels */
    put(stream, PIEZO_SAMPLE_RATE, 4);
    put(stream, PIEZO_SAMPLE_RATE * SAMPLE_BYTES, 4);
    put(stream, SAMPLE_BYTES, 2);
    put(stream, SAMPLE_BYTES * 8, 2);
    fputs("data", stream);
    put(stream, data_bytes, 4);
}

bool wav_open(WavWriter *writer, const char *path, Error *error)
{
    writer->samples = 0;
    if (!output_open(&writer->output, path, error))
        return false;
    /* A pipe cannot be rewound, so its reader is told the greatest length. */
    write_header(writer->output.stream, UINT64_MAX);
    return true;
}

bool wav_add(WavWriter *writer, const int16_t *samples, size_t count)
{
    writer->samples += count;
    return fwrite(samples, SAMPLE_BYTES, count, writer->output.stream) == count;
}

bool wav_close(WavWriter *writer, Error *error)
{
    FILE *stream = writer->output.stream;
    if (!ferror(stream) && fseek(stream, 0, SEEK_SET) == 0)
        write_header(stream, writer->samples);
    return output_commit(&writer->output, error);
}
