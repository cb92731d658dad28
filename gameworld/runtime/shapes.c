/* Shapes and scenery, made of rectangles and sprites. */
#include "gameworld/runtime/draw.h"

__attribute__((noinline)) void draw_rect(Arg8 x, Arg8 y, Arg8 width, Arg8 height)
{
    draw_pattern(x, y, width, height, PATTERN_SOLID);
}

void draw_pixel(Arg8 x, Arg8 y)
{
    if (page_holds(y, 1))
        draw_rect(x, y, 1, 1);
}

void draw_panel(Arg8 x, Arg8 y, Arg8 width, Arg8 height)
{
    draw_ink(INK_LIGHT);
    do {
        draw_rect(x, y, width, height);
        x++;
        y++;
        width -= 2;
        height -= 2;
    } while ((pen.ink ^= INK_LIGHT ^ INK_DARK) == INK_DARK);
}

void draw_line(Arg8 x0, Arg8 y0, Arg8 x1, Arg8 y1)
{
    uint8_t x = (uint8_t)x0, y = (uint8_t)y0;
    uint8_t across = (uint8_t)(x1 - x0), rows = (uint8_t)(y1 - y0);
    if (rows & 0x80) {
        x = (uint8_t)x1, y = (uint8_t)y1;
        across = (uint8_t)-across, rows = (uint8_t)-rows;
    }
    rows++;
    if (!page_holds(y, rows))
        return;
    /* Each row gets an equal share of the columns, counted in 256ths. A line that runs leftwards
     * is worked out in a mirror, where column n is ~n. */
    const uint8_t mirror = (uint8_t)((int8_t)across >> 7);
    const uint16_t share = WORD(0xff, (across ^ mirror) - mirror) / rows;
    uint16_t along = WORD(0, x ^ mirror);
    do {
        uint8_t first = (uint8_t)(along >> 8);
        along += share;
        uint8_t width = (uint8_t)(along >> 8) - first;
        if (rows == 1 || !width)
            width++;
        if (mirror)
            first = (uint8_t) - (first + width);
        draw_rect(first, y, width, 1);
        y++;
    } while (--rows);
}

void draw_burst(Arg8 x, Arg8 y, Arg8 radius)
{
    uint8_t across = (uint8_t)radius, down = 0, sparks = 8;
    do {
        draw_pixel(x + across, y + down);
        /* A quarter turn. The last four are on the diagonals. */
        const uint8_t turned = across;
        across = (uint8_t)-down;
        down = turned;
        if (sparks == 5)
            down = across -= across >> 2;
    } while (--sparks);
}

/* Without `frame_at`, the first column is the frame of every tile. */
void draw_tiled(Sprite tiles, uint16_t place, Arg8 y, TileChoice *frame_at)
{
    Sprite header = tiles;
    if ((uint8_t)(pen.bottom - y) >= (uint8_t)(ROM_NEXT(header) | 7))
        return;
    const uint8_t width = *header;
    uint8_t x = (uint8_t) - (place & (width - 1)), column = (uint8_t)(place >> 8);
    do {
        uint8_t frame = column;
        if (frame_at) {
            frame = frame_at(frame);
            column++;
        }
        if (frame != NO_TILE)
            draw_sprite(tiles, x, y, frame);
        x += width;
    } while (x < SCREEN_WIDTH);
}

void draw_strip(Sprite sprite, Arg8 scroll, Arg8 y, Arg8 frame)
{
    draw_tiles(sprite, scroll, y, frame, 0);
}
