/* Turns the bytes of debug printing into lines. Firmware that uses the register for something else
 * prints nothing, since only whole lines of printable ASCII are shown. */
#ifndef BASE_PRINTER_H
#define BASE_PRINTER_H

#include <stdint.h>

/* The next four bytes are a signed number, the lowest first. */
enum { PRINTER_NUMBER = 1 };
enum { PRINTER_KEPT_BYTES = 8192 };

/* All zeros is a printer that shows nothing. It keeps the last lines all the same. */
typedef struct Printer {
    void (*show)(const char *line);
    char line[256];
    uint8_t length, number_bytes_left;
    uint32_t number;
    uint32_t lines_shown;
    int32_t lines_kept;
    uint16_t kept_size;
    char kept[PRINTER_KEPT_BYTES]; /* strings, the newest first */
} Printer;

void printer_put(Printer *printer, uint8_t byte);
/* `age` is 0 for the newest, and below `lines_kept`. */
const char *printer_kept_line(const Printer *printer, int32_t age);

#endif
