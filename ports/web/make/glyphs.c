/* Lends the window's lettering to font.js, which makes the page's font of it. */
#include "player/ui/draw/lettering.h"
#include "ports/web/glue/page.h"

enum { SIDE = 16 };

static Canvas canvas;

/* Returns how far the pen moves. */
EXPORT(int32_t, glyph_draw, (char character, bool bold))
{
    const char text[] = {character, '\0'};
    canvas_resize(&canvas, SIDE, SIDE);
    return lettering_draw(&canvas, bold ? pen_bold(1) : pen_plain(1), 0, 0, text);
}

EXPORT(bool, glyph_pixel, (int32_t x, int32_t y))
{
    return canvas.pixels[y * SIDE + x] != 0;
}
