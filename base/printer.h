/* Turns the bytes of debug printing into lines. Firmware that uses the register for something else
 * prints nothing, since only whole lines of printable ASCII are shown. */
#ifndef BASE_PRINTER_H
#define BASE_PRINTER_H

#include <stdint.h>

/* The next four bytes are a signed number, the lowest first. */
enum { PRINTER_NUMBER = 1 };

/* All zeros is a printer that shows nothing. */
typedef struct Printer {
    void (*show)(const char *line);
    char line[256];
    uint8_t length, number_bytes_left;
    uint32_t number;
} Printer;

void printer_put(Printer *printer, uint8_t byte);

#endif
