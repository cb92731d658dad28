#include "gameworld/runtime/draw.h"
#include "runtime_assets.h"

void draw_character(Arg8 x, Arg8 y, Arg8 character)
{
    /* The font runs from + to Z, with ! in the place of @. */
    uint8_t glyph = (uint8_t)character;
#ifndef CAPITALS_ONLY /* which the build defines on the chip, for a game that has no others */
    if (glyph >= 'a')
        glyph -= 'a' - 'A';
#endif
    if (glyph == '!')
        glyph = '@';
    glyph -= '+';
    if (glyph < FONT_FRAMES)
        draw_sprite(FONT, x, y, glyph);
}

void draw_text(Arg8 x, Arg8 y, ROM const char *text)
{
    if (!page_holds(y, TEXT_HEIGHT))
        return;
    for (uint8_t character; (character = ROM_NEXT(text)); x += TEXT_ADVANCE)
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
