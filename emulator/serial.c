#include "emulator/serial.h"

#include <stdio.h>
#include <string.h>

#include "hw/board.h"

enum { SPAN_BITS = 9, FRAME_EDGES = 10, ESCAPE_BYTES = 4 };
/* From a million bits a second to 200. */
enum { LEAST_SPAN = SPAN_BITS * 16, MOST_SPAN = SPAN_BITS * BOARD_CLOCK_HZ / 200 };
/* An edge may be off by one such part of a bit. At an eighth, a character's first edges could pass
 * for another character at a higher rate. */
enum { TOLERANCE = 14 };

static bool is_text(int32_t byte)
{
    return (byte >= ' ' && byte <= '~') || byte == '\t' || byte == '\r' || byte == '\n';
}

/* The byte that these edges spell, or -1. The first starts the frame. */
static int32_t read_frame(const uint64_t *edges, uint32_t count, uint64_t span)
{
    uint32_t frame = 0;
    uint64_t last_bit = 0;
    for (uint32_t i = 1; i < count; i++) {
        const uint64_t ninths = SPAN_BITS * (edges[i] - edges[0]);
        const uint64_t bit = (ninths + span / 2) / span, exact = bit * span;
        if (bit <= last_bit || bit > SPAN_BITS ||
            (ninths > exact ? ninths - exact : exact - ninths) > span / TOLERANCE)
            return -1;
        frame ^= UINT32_MAX << bit;
        last_bit = bit;
    }
    return count % 2 ? -1 : (int32_t)(frame >> 1 & UINT8_MAX);
}

static void end_line(Serial *serial, bool shown)
{
    shown &= serial->put != NULL;
    for (uint32_t i = 0; shown && i < serial->length; i++)
        serial->put(serial->context, (uint8_t)serial->line[i]);
    if (shown && serial->length)
        serial->put(serial->context, '\n');
    serial->length = 0;
}

static void take_byte(Serial *serial, uint8_t byte, uint64_t time)
{
    if (serial->joined_time)
        serial->skipping = time < serial->joined_time + 3 * serial->span;
    serial->joined_time = 0;
    serial->last_time = time;
    if (byte == '\n') {
        end_line(serial, true);
        serial->proven = true;
        serial->skipping = false;
    } else if (byte != '\r' && !serial->skipping) {
        char text[ESCAPE_BYTES + 1];
        const size_t size =
            (size_t)snprintf(text, sizeof text, is_text(byte) ? "%c" : "\\x%02X", byte);
        if (serial->length + size > SERIAL_LINE_BYTES)
            end_line(serial, serial->proven || serial->opened);
        if (!serial->length)
            serial->line_time = time;
        memcpy(serial->line + serial->length, text, size);
        serial->length += (uint32_t)size;
    }
}

static void drop_edges(Serial *serial, uint32_t count)
{
    serial->count -= count;
    memmove(serial->edges, serial->edges + count, serial->count * sizeof *serial->edges);
}

/* As a receiver that knows the rate. It leaves a frame that may have more edges to come. */
static void take_frames(Serial *serial)
{
    const uint64_t half_bit = serial->span / (2 * SPAN_BITS);
    while (serial->count &&
           serial->edges[serial->count - 1] - serial->edges[0] >= serial->span - half_bit) {
        uint32_t count = 1;
        while (count < serial->count &&
               serial->edges[count] - serial->edges[0] < serial->span + half_bit)
            count++;
        const int32_t byte = read_frame(serial->edges, count, serial->span);
        if (byte >= 0)
            take_byte(serial, (uint8_t)byte, serial->edges[0]);
        drop_edges(serial, byte >= 0 ? count : 2);
    }
}

/* The span of a character of text that ends at the last edge, or 0. */
static uint64_t find_text(const Serial *serial)
{
    for (uint32_t count = 4; count <= FRAME_EDGES && count <= serial->count; count += 2) {
        const uint64_t *edges = serial->edges + serial->count - count;
        const uint64_t span = edges[count - 1] - edges[0];
        if (span >= LEAST_SPAN && span <= MOST_SPAN && is_text(read_frame(edges, count, span)))
            return span;
    }
    return 0;
}

static void set_rate(Serial *serial, uint64_t span)
{
    if (span > serial->span + span / TOLERANCE || span + span / TOLERANCE < serial->span) {
        end_line(serial, serial->proven);
        serial->proven = false;
    }
    serial->span = span;
}

void serial_edge(Serial *serial, uint64_t time)
{
    serial->edges[serial->count++] = time;
    if (serial->count % 2)
        return;
    const uint64_t span = find_text(serial);
    if (span)
        set_rate(serial, span);
    if (span || (serial->count == SERIAL_MAX_EDGES && serial->span))
        take_frames(serial);
    if (serial->count == SERIAL_MAX_EDGES)
        drop_edges(serial, SERIAL_MAX_EDGES - FRAME_EDGES);
}

void serial_flush(Serial *serial, uint64_t time, uint64_t age)
{
    if (serial->length && time >= serial->line_time + age &&
        time >= serial->last_time + 2 * serial->span + BOARD_TICK_CYCLES)
        end_line(serial, serial->proven || serial->opened);
}

void serial_rejoin(Serial *serial, uint64_t time)
{
    serial->count = serial->length = 0;
    serial->skipping = false;
    serial->joined_time = time;
}
