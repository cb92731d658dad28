#include "host/media/vcd.h"

#include <ctype.h>
#include <string.h>

#include "hw/board.h"

/* Analysers expand a dump into a sample for each unit, so the unit is the coarsest that keeps
 * successive clock periods of 62.5 ns apart. */
static const char TIMESCALE[] = "10 ns";
enum { UNITS_PER_MICROSECOND = 100, LONGEST_ENTRY = 64, MOST_DIGITS = 20 };

static void add_line(VcdWriter *writer, const char *name, char code, uint8_t pin)
{
    FILE *stream = writer->output.stream;
    writer->codes[pin] = code;
    writer->pins[writer->line_count++] = pin;
    fprintf(stream, "$var wire 1 %c ", code);
    for (; *name; name++)
        fputc(toupper((uint8_t)*name), stream);
    fputs(" $end\n", stream);
}

static void add_lines(VcdWriter *writer, const Board *board)
{
    static const char BUTTON_CODES[BOARD_BUTTONS] = {'l', 'r', 'u', 'w', 'f'};
    add_line(writer, "SCL", 'c', board->scl);
    add_line(writer, "SDA", 'd', board->sda);
    if (board->piezo != BOARD_NO_PIN)
        add_line(writer, "PIEZO", 'p', board->piezo);
    for (uint32_t i = 0; i < BOARD_BUTTONS; i++) {
        const BoardButton *button = &board->buttons[i];
        if (button->wired && !board_button_is_analogue(button) && !writer->codes[button->pin])
            add_line(writer, board_button_name(i), BUTTON_CODES[i], button->pin);
    }
}

bool vcd_open(VcdWriter *writer, const char *path, const Board *board, Error *error)
{
    *writer = (VcdWriter){0};
    if (!output_open(&writer->output, path, error))
        return false;
    FILE *stream = writer->output.stream;
    fprintf(stream, "$timescale %s $end\n$scope module tinyjoypad $end\n", TIMESCALE);
    add_lines(writer, board);
    fputs("$upscope $end\n$enddefinitions $end\n", stream);
    return true;
}

static void flush(VcdWriter *writer)
{
    fwrite(writer->buffer, 1, writer->buffered, writer->output.stream);
    writer->buffered = 0;
}

/* printf would take several times as long as emulating the edge did. */
static char *put_time(char *out, uint64_t time)
{
    char digits[2 * MOST_DIGITS] = {0};
    char *first = digits + MOST_DIGITS;
    uint64_t units = time * UNITS_PER_MICROSECOND / (BOARD_CLOCK_HZ / 1000000);
    do {
        *--first = (char)('0' + units % 10);
        units /= 10;
    } while (units);
    *out++ = '#';
    memcpy(out, first, MOST_DIGITS);
    out += digits + MOST_DIGITS - first;
    *out++ = '\n';
    return out;
}

static char *begin_entry(VcdWriter *writer, uint64_t time)
{
    if (writer->buffered + LONGEST_ENTRY > sizeof writer->buffer)
        flush(writer);
    char *out = writer->buffer + writer->buffered;
    if (writer->started && time <= writer->time)
        return out;
    writer->time = time;
    return put_time(out, time);
}

void vcd_add(VcdWriter *writer, uint64_t time, uint8_t levels)
{
    const uint8_t changed = writer->started ? levels ^ writer->levels : UINT8_MAX;
    char *out = NULL;
    for (size_t i = 0; i < writer->line_count; i++) {
        const uint8_t pin = writer->pins[i];
        if (changed >> pin & 1) {
            out = out ? out : begin_entry(writer, time);
            *out++ = (char)('0' + (levels >> pin & 1));
            *out++ = writer->codes[pin];
            *out++ = '\n';
        }
    }
    if (out)
        writer->buffered = (size_t)(out - writer->buffer);
    writer->levels = levels;
    writer->started = true;
}

bool vcd_close(VcdWriter *writer, uint64_t time, Error *error)
{
    const char *end = begin_entry(writer, time);
    writer->buffered = (size_t)(end - writer->buffer);
    flush(writer);
    return output_commit(&writer->output, error);
}
