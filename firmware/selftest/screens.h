/* What the self-test shows. */
#ifndef FIRMWARE_SELFTEST_SCREENS_H
#define FIRMWARE_SELFTEST_SCREENS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Screen {
    SCREEN_READINGS,
    SCREEN_ALL_LIT,
    SCREEN_CHECKS,
    SCREEN_ROWS,
    SCREEN_COLUMNS,
    SCREEN_COUNT,
} Screen;

enum { SCALE_NOTES = 8 };

typedef struct Readings {
    uint16_t x, y;
    uint8_t buttons;
    uint8_t clock_mhz;
    bool eeprom_works;
    uint8_t note; /* of the scale; SCALE_NOTES in silence */
} Readings;

/* Draws one page into `page_columns`. */
void screen_draw(Screen screen, const Readings *readings, uint8_t page);

#endif
