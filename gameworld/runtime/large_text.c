/* Apart from text.c, whose loops would grow in every game if they took a font. */
#include "gameworld/runtime/large_text.h"

#include "runtime_assets.h"

void draw_large_character(Arg8 x, Arg8 y, Arg8 character)
{
    const uint8_t glyph = (uint8_t)(character - '!');
    if (glyph < RUNTIME_LARGE_FONT_FRAMES)
        draw_sprite(RUNTIME_LARGE_FONT, x, y, glyph);
}

void draw_large_text(Arg8 x, Arg8 y, ROM const char *text)
{
    if (!page_holds(y, LARGE_TEXT_HEIGHT))
        return;
    for (; *text; x += LARGE_TEXT_ADVANCE)
        draw_large_character(x, y, *text++);
}

void draw_large_number(Arg8 x, Arg8 y, uint16_t value, Arg8 digits)
{
    if (!page_holds(y, LARGE_TEXT_HEIGHT))
        return;
    for (int8_t place = (int8_t)(digits - 1); value || place >= 0; place--, value /= 10)
        draw_large_character(x + place * LARGE_TEXT_ADVANCE, y, '0' + value % 10);
}
