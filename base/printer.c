#include "base/printer.h"

#include <stdbool.h>
#include <stdio.h>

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
        if (byte == '\n' && printer->length && printer->show)
            printer->show(printer->line);
        printer->length = 0;
    }
}
