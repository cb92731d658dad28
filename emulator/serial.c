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

/* How many edges the frame that starts at `first` has, at the known rate; 0 if more may come. */
static uint32_t count_frame(const Serial *serial, uint32_t first)
{
    const uint64_t half_bit = serial->span / (2 * SPAN_BITS), *edges = serial->edges;
    if (first >= serial->count || edges[serial->count - 1] - edges[first] < serial->span - half_bit)
        return 0;
    uint32_t end = first + 1;
    while (end < serial->count && edges[end] - edges[first] < serial->span + half_bit)
        end++;
    return end - first;
}

static void take_frames(Serial *serial)
{
    for (uint32_t count; (count = count_frame(serial, 0));) {
        const int32_t byte = read_frame(serial->edges, count, serial->span);
        if (byte >= 0)
            take_byte(serial, (uint8_t)byte, serial->edges[0]);
        drop_edges(serial, byte >= 0 ? count : 2);
    }
}

/* How many of the first edges are whole frames at the known rate, with more edges after them. */
static uint32_t count_explained(const Serial *serial)
{
    uint32_t first = 0, count;
    while (serial->span && (count = count_frame(serial, first)) && first + count < serial->count &&
           read_frame(serial->edges + first, count, serial->span) >= 0)
        first += count;
    return first;
}

/* The span of a character of text that ends at the last edge, or 0. Parts of two other bytes can
 * look like one at another rate, so only a line's first character may overrule the known rate. */
static uint64_t find_text(const Serial *serial)
{
    const uint32_t explained = count_explained(serial);
    for (uint32_t count = 4; count <= FRAME_EDGES && count <= serial->count; count += 2) {
        const uint32_t first = serial->count - count;
        const uint64_t *edges = serial->edges + first, span = edges[count - 1] - edges[0];
        if ((first >= explained || (!first && !serial->length)) && span >= LEAST_SPAN &&
            span <= MOST_SPAN && is_text(read_frame(edges, count, span)))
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

void serial_rejoin(Serial *serial, uint64_t time, bool low)
{
    serial->low = low;
    serial->count = serial->length = 0;
    serial->skipping = false;
    serial->joined_time = time;
}
