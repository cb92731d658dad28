/* Shapes and scenery, made of rectangles and sprites. */
#include "gameworld/runtime/draw.h"
#include "gameworld/runtime/maths.h"

enum { TILE_SIZE = 8 };

__attribute__((noinline)) void draw_rect(Arg8 x, Arg8 y, Arg8 width, Arg8 height)
{
    if (page_holds(y, height))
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
        draw_rect(x++, y++, width, height);
        width -= 2;
        height -= 2;
    } while ((pen.ink ^= INK_LIGHT ^ INK_DARK) == INK_DARK);
}

void draw_line(Arg8 x0, Arg8 y0, Arg8 x1, Arg8 y1)
{
    if ((int8_t)(y1 - y0) < 0) {
        const Arg8 x = x0, y = y0;
        x0 = x1, y0 = y1, x1 = x, y1 = y;
    }
    const uint8_t rows = (uint8_t)(y1 - y0 + 1);
    if (!page_holds(y0, rows))
        return;
    /* Each row gets an equal share of the columns, counted in 256ths. */
    const uint16_t share = (uint16_t)((uint16_t)distance(x1, x0) << 8 | 0xff) / rows;
    const uint8_t leftwards = (uint8_t)(x1 - x0) & 0x80;
    uint16_t along = 0;
    for (uint8_t y = (uint8_t)y0; y != (uint8_t)(y1 + 1); y++) {
        const uint8_t first = (uint8_t)(along >> 8);
        along += share;
        if (!page_holds(y, 1))
            continue;
        uint8_t width = (uint8_t)((along >> 8) - first);
        if (!width || y == (uint8_t)y1)
            width++;
        draw_rect(leftwards ? x0 + 1 - first - width : x0 + first, y, width, 1);
    }
}

void draw_burst(Arg8 x, Arg8 y, Arg8 radius)
{
    int8_t across = (int8_t)radius, down = 0;
    for (uint8_t spark = 0; spark < 8; spark++) {
        if (spark == 4)
            across = down = (int8_t)(radius - ((uint8_t)radius >> 2));
        draw_pixel(x + across, y + down);
        const int8_t turned = across;
        across = (int8_t)-down;
        down = turned;
    }
}

void draw_strip(Sprite sprite, Arg8 scroll, Arg8 y, Arg8 frame)
{
    const uint8_t width = sprite[SPRITE_WIDTH];
    uint8_t x = (uint8_t) - (scroll & (width - 1));
    do {
        draw_sprite(sprite, x, y, frame);
        x += width;
    } while (x < SCREEN_WIDTH);
}

void draw_panorama(Sprite pieces, uint16_t scroll, Arg8 y)
{
    enum { PIECES = 8, PIECE_WIDTH = 64 };
    uint8_t piece = (uint8_t)(scroll / PIECE_WIDTH), x = (uint8_t) - (scroll % PIECE_WIDTH);
    do {
        draw_sprite(pieces, x, y, piece++ % PIECES);
        x += PIECE_WIDTH;
    } while (x < SCREEN_WIDTH);
}

void draw_tiles(Sprite tiles, Map map, Arg8 first_row, Arg8 rows, uint16_t scroll, Arg8 y)
{
    for (; (uint8_t)rows; rows--, first_row++, y += TILE_SIZE) {
        if (!page_holds(y, TILE_SIZE))
            continue;
        uint8_t column = (uint8_t)(scroll / TILE_SIZE), x = (uint8_t) - (scroll % TILE_SIZE);
        do {
            const uint8_t cell = map_cell(map, column++, first_row);
            if (cell)
                draw_sprite(tiles, x, y, cell - 1);
            x += TILE_SIZE;
        } while (x < SCREEN_WIDTH);
    }
}
