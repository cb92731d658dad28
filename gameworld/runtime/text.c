#include "gameworld/runtime/draw.h"
#include "runtime_assets.h"

void draw_character(Arg8 x, Arg8 y, Arg8 character)
{
    /* The font runs from + to Z, with ! in the place of @. */
    const uint8_t glyph = (uint8_t)(((uint8_t)character == '!' ? '@' : character) - '+');
    if (glyph < FONT_FRAMES)
        draw_sprite(FONT, x, y, glyph);
}

void draw_text(Arg8 x, Arg8 y, ROM const char *text)
{
    if (!page_holds(y, TEXT_HEIGHT))
        return;
    for (char character; (character = *text++); x += TEXT_ADVANCE)
        draw_character(x, y, character);
}

void draw_number(Arg8 x, Arg8 y, uint16_t value, Arg8 digits)
{
    if (!page_holds(y, TEXT_HEIGHT))
        return;
    int8_t left = (int8_t)digits;
    do {
        const uint8_t digit = (uint8_t)(value % 10);
        value /= 10;
        draw_character(x + --left * TEXT_ADVANCE, y, '0' + digit);
    } while (value || left > 0);
}

void draw_long_number(Arg8 x, Arg8 y, uint32_t value, Arg8 digits)
{
    enum { LOW_DIGITS = 4, LOW_LIMIT = 10000 };
    uint16_t high = 0;
    for (; page_holds(y, TEXT_HEIGHT) && value >= LOW_LIMIT; value -= LOW_LIMIT)
        high++;
    if (high) {
        x += (digits - LOW_DIGITS) * TEXT_ADVANCE;
        draw_number(x - TEXT_ADVANCE, y, high, 1);
        digits = LOW_DIGITS;
    }
    draw_number(x, y, (uint16_t)value, digits);
}
