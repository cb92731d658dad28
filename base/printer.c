#include "base/printer.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* A longer line is cut. */
static void append(Printer *printer, char character)
{
    if (printer->length < UINT8_MAX)
        printer->line[printer->length++] = character;
}

static void take_number_byte(Printer *printer, uint8_t byte)
{
    printer->number = printer->number >> 8 | (uint32_t)byte << 24;
    if (--printer->number_bytes_left)
        return;
    char digits[16];
    snprintf(digits, sizeof digits, "%d", (int32_t)printer->number);
    for (const char *digit = digits; *digit; digit++)
        append(printer, *digit);
}

static void keep_line(Printer *printer)
{
    const uint16_t size = printer->length + 1;
    for (; printer->kept_size + size > PRINTER_KEPT_BYTES; printer->lines_kept--) {
        do
            printer->kept_size--;
        while (printer->kept[printer->kept_size - 1]);
    }
    memmove(printer->kept + size, printer->kept, printer->kept_size);
    memcpy(printer->kept, printer->line, size);
    printer->kept_size += size;
    printer->lines_kept++;
    printer->lines_shown++;
}

const char *printer_kept_line(const Printer *printer, int32_t age)
{
    const char *line = printer->kept;
    for (; age > 0; age--)
        line += strlen(line) + 1;
    return line;
}

void printer_put(Printer *printer, uint8_t byte)
{
    const bool printable = (byte >= ' ' && byte <= '~') || byte == '\t';
    if (printer->number_bytes_left) {
        take_number_byte(printer, byte);
    } else if (byte == PRINTER_NUMBER) {
        printer->number_bytes_left = sizeof printer->number;
    } else if (printable) {
        append(printer, (char)byte);
    } else if (byte != '\r') {
        printer->line[printer->length] = '\0';
        if (byte == '\n' && printer->length) {
            keep_line(printer);
            if (printer->show)
                printer->show(printer->line);
        }
        printer->length = 0;
    }
}
