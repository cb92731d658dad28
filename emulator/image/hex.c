#include "emulator/image/hex.h"

#include <string.h>

#include "base/text.h"

enum { DATA, END_OF_FILE, SEGMENT_BASE, SEGMENT_START, LINEAR_BASE, LINEAR_START, TYPE_COUNT };
/* A record is a length, two bytes of address, a type, the data and a checksum. */
enum { AT_LENGTH, AT_ADDRESS, AT_TYPE = 3, AT_DATA, OVERHEAD, LONGEST_RECORD = OVERHEAD + 255 };
enum { BYTES_PER_WRITTEN_RECORD = 16 };

static const char DOS_END_OF_FILE = '\x1a';
static const char REMEDY[] = "download or build the file again";

typedef struct HexReader {
    TextReader text;
    Sink *sink;
    uint32_t base;
    bool ended;
} HexReader;

static uint8_t digit_value(char digit)
{
    return (uint8_t)(digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10);
}

static uint32_t big_endian(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 8 | bytes[1];
}

static uint8_t sum_of(const uint8_t *bytes, size_t size)
{
    uint8_t sum = 0;
    for (size_t i = 0; i < size; i++)
        sum += bytes[i];
    return sum;
}

static bool decode(const TextReader *text, const char *line, uint8_t *record, Error *error)
{
    if (line[0] == '<')
        return TEXT_FAIL(text, error, "this is a web page, not Intel HEX; download the raw file");
    if (line[0] != ':')
        return TEXT_FAIL(text, error,
                         "not Intel HEX, where every line starts with ':'; give the compiled file");
    const char *digits = line + 1;
    const size_t count = strspn(digits, TEXT_HEX_DIGITS);
    if (digits[count]) {
        return TEXT_FAIL(text, error, "character %zu is not a hexadecimal digit; %s", count + 2,
                         REMEDY);
    }
    for (size_t i = 0; i < count / 2 && i < LONGEST_RECORD; i++)
        record[i] = (uint8_t)(digit_value(digits[2 * i]) << 4 | digit_value(digits[2 * i + 1]));
    const size_t size = OVERHEAD + (size_t)record[AT_LENGTH];
    if (count != 2 * size) {
        return TEXT_FAIL(text, error, "the record is %s: %zu digits instead of %zu; %s",
                         count < 2 * size ? "cut off" : "too long", count, 2 * size, REMEDY);
    }
    const uint8_t checksum = (uint8_t)-sum_of(record, size - 1);
    if (checksum != record[size - 1]) {
        return TEXT_FAIL(text, error, "bad checksum: %02X instead of %02X; %s", record[size - 1],
                         checksum, REMEDY);
    }
    return true;
}

static bool obey(HexReader *reader, const uint8_t *record, Error *error)
{
    static const uint8_t LENGTHS[TYPE_COUNT] = {
        [SEGMENT_BASE] = 2, [SEGMENT_START] = 4, [LINEAR_BASE] = 2, [LINEAR_START] = 4};
    const uint8_t type = record[AT_TYPE];
    if (type >= TYPE_COUNT || (type != DATA && record[AT_LENGTH] != LENGTHS[type])) {
        return TEXT_FAIL(&reader->text, error, "Intel HEX has no record of type %02X and length %u",
                         type, record[AT_LENGTH]);
    }
    const uint64_t address = (uint64_t)reader->base + big_endian(record + AT_ADDRESS);
    if (type == DATA && !sink_put(reader->sink, address, record + AT_DATA, record[AT_LENGTH])) {
        return TEXT_FAIL(&reader->text, error,
                         "an earlier line gave these addresses other bytes; %s", REMEDY);
    }
    if (type == SEGMENT_BASE || type == LINEAR_BASE)
        reader->base = big_endian(record + AT_DATA) << (type == SEGMENT_BASE ? 4 : 16);
    reader->ended = type == END_OF_FILE;
    return true;
}

bool hex_parse(Sink *sink, const char *name, char *text, size_t size, Error *error)
{
    HexReader reader = {.sink = sink};
    sink_clear(sink);
    if (!text_open(&reader.text, name, text, size, error))
        return false;
    for (const char *line; (line = text_line(&reader.text)) && line[0] != DOS_END_OF_FILE;) {
        if (!line[0] || (reader.ended && line[0] != ':'))
            continue;
        if (reader.ended) {
            return TEXT_FAIL(&reader.text, error,
                             "a record after the end-of-file record; were two files joined?");
        }
        uint8_t record[LONGEST_RECORD] = {0};
        if (!decode(&reader.text, line, record, error) || !obey(&reader, record, error))
            return false;
    }
    if (!reader.text.line)
        return FAIL(error, "%s: the file is empty; %s", name, REMEDY);
    return reader.ended ||
           TEXT_FAIL(&reader.text, error, "cut off before the end-of-file record; %s", REMEDY);
}

/* A raw save may well start with ':', but it does not go on like a record. */
bool hex_recognise(const char *text)
{
    const char *record = text + strspn(text, "\xef\xbb\xbf\xc2\xa0 \t\r\n");
    return record[0] == ':' && strspn(record + 1, TEXT_HEX_DIGITS) >= 2 * (size_t)OVERHEAD;
}

static void write_record(Buffer *text, uint8_t type, size_t address, const uint8_t *data,
                         size_t size)
{
    const uint8_t head[] = {(uint8_t)size, (uint8_t)(address >> 8), (uint8_t)address, type};
    buffer_format(text, ":%02X%02X%02X%02X", head[0], head[1], head[2], head[3]);
    for (size_t i = 0; i < size; i++)
        buffer_format(text, "%02X", data[i]);
    buffer_format(text, "%02X\n", (uint8_t)(0 - sum_of(head, sizeof head) - sum_of(data, size)));
}

static void write_data(Buffer *text, const uint8_t *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += BYTES_PER_WRITTEN_RECORD) {
        const size_t left = size - at;
        write_record(text, DATA, at, bytes + at,
                     left < BYTES_PER_WRITTEN_RECORD ? left : BYTES_PER_WRITTEN_RECORD);
    }
}

void hex_write(Buffer *text, const uint8_t *bytes, size_t size)
{
    write_data(text, bytes, size);
    write_record(text, END_OF_FILE, 0, bytes, 0);
}

size_t hex_write_changes(Buffer *text, const uint8_t *before, const uint8_t *bytes, size_t size)
{
    size_t count = 0;
    for (size_t at = 0; at < size; at++) {
        if (bytes[at] != before[at]) {
            write_record(text, DATA, at, bytes + at, 1);
            count++;
        }
    }
    write_record(text, END_OF_FILE, 0, bytes, 0);
    return count;
}

void hex_write_elsewhere(Buffer *text, uint32_t space, const uint8_t *bytes, size_t size)
{
    write_record(text, LINEAR_BASE, 0, (uint8_t[]){(uint8_t)(space >> 24), (uint8_t)(space >> 16)},
                 2);
    write_data(text, bytes, size);
    write_record(text, LINEAR_BASE, 0, (uint8_t[]){0, 0}, 2);
}
