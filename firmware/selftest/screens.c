#include "firmware/selftest/screens.h"

#include "gameworld/runtime/game.h"

enum { LABEL_X = 5, VALUE_X = 37, KEY_SIZE = 9, PAD_X = 81, PAD_Y = 24, FOOTER_Y = 55 };

static void draw_key(uint8_t x, uint8_t y, char letter, bool held)
{
    draw_panel(x, y, KEY_SIZE, KEY_SIZE);
    if (held)
        draw_rect(x, y, KEY_SIZE, KEY_SIZE);
    draw_ink(INK_INVERT);
    draw_character(x + 3, y + 2, letter);
    draw_ink(INK_LIGHT);
}

static void draw_controls(const Readings *readings)
{
    draw_label(LABEL_X, 13, "X ADC");
    draw_number(VALUE_X, 13, readings->x, 4);
    draw_label(LABEL_X, 21, "Y ADC");
    draw_number(VALUE_X, 21, readings->y, 4);
    draw_key(PAD_X - KEY_SIZE - 1, PAD_Y, 'L', readings->buttons & BUTTON_LEFT);
    draw_key(PAD_X + KEY_SIZE + 1, PAD_Y, 'R', readings->buttons & BUTTON_RIGHT);
    draw_key(PAD_X, PAD_Y - KEY_SIZE - 1, 'U', readings->buttons & BUTTON_UP);
    draw_key(PAD_X, PAD_Y + KEY_SIZE + 1, 'D', readings->buttons & BUTTON_DOWN);
    draw_key(PAD_X + 30, PAD_Y, 'F', readings->buttons & BUTTON_FIRE);
}

static void draw_results(const Readings *readings)
{
    draw_label(LABEL_X, 29, "CLOCK");
    draw_number(VALUE_X + TEXT_ADVANCE, 29, readings->clock_mhz, 1);
    draw_label(VALUE_X + 3 * TEXT_ADVANCE, 29, "MHZ");
    draw_label(LABEL_X, 37, "EEPROM");
    draw_text(VALUE_X, 37, readings->eeprom_works ? TEXT("OK") : TEXT("FAILED!"));
    draw_label(LABEL_X, 45, "PIEZO");
    for (uint8_t note = 0; note < SCALE_NOTES; note++) {
        const uint8_t height = note == readings->note ? TEXT_HEIGHT : 1;
        draw_rect(VALUE_X + 3 * note, 45 + TEXT_HEIGHT - height, 2, height);
    }
}

static void draw_footer(const Readings *readings)
{
    if (readings->clock_mhz == CLOCK_MHZ) {
        draw_centred(FOOTER_Y, "FIRE: PATTERNS, THEN SCALE");
        return;
    }
    draw_rect(0, FOOTER_Y - 2, SCREEN_WIDTH, SCREEN_HEIGHT);
    draw_ink(INK_DARK);
    draw_centred(FOOTER_Y + 1, "WRONG CLOCK! SET THE FUSES");
}

void screen_draw(Screen screen, const Readings *readings, uint8_t page)
{
    static ROM const uint16_t PATTERNS[SCREEN_COUNT] = {
        [SCREEN_ALL_LIT] = PATTERN_SOLID,
        [SCREEN_CHECKS] = PATTERN_HALF,
        [SCREEN_ROWS] = PATTERN_ROWS,
        [SCREEN_COLUMNS] = PATTERN_COLUMNS,
    };
    draw_begin(page);
    if (screen != SCREEN_READINGS) {
        draw_pattern(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, PATTERNS[screen]);
        return;
    }
    draw_panel(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    draw_centred(3, "TINYJOYPAD SELF-TEST");
    draw_rect(0, 10, SCREEN_WIDTH, 1);
    draw_controls(readings);
    draw_results(readings);
    draw_footer(readings);
}
