/* The two loops that touch pixels: one for sprites and one for rectangles. */
#include "gameworld/runtime/draw.h"

#include "gameworld/runtime/maths.h"
#include "gameworld/runtime/state.h"

uint8_t page_columns[SCREEN_WIDTH];
Pen pen;

void draw_begin(uint8_t page)
{
    pen = (Pen){(uint8_t)(page << 3), INK_LIGHT};
}

/* Dark ink is both other inks: set the bits, then invert them. */
static inline __attribute__((always_inline)) void paint(uint8_t x, uint8_t bits, uint8_t ink)
{
    uint8_t column = page_columns[x];
    if (ink & INK_LIGHT)
        column |= bits;
    if (ink & INK_INVERT)
        column ^= bits;
    page_columns[x] = column;
}

static inline __attribute__((always_inline)) uint8_t rotated(uint8_t bits)
{
    return (uint8_t)(bits << 1 | bits >> 7);
}

/* One row of bytes whose top is `rise` rows above this page's last row: 0 to 14. */
static __attribute__((noinline)) void blit_row(Sprite source, uint8_t x, uint8_t width,
                                               uint8_t rise, uint8_t style)
{
    uint8_t keep = 0xff;
    for (uint8_t turns = ~rise & 7; turns; turns--)
        keep += keep;
    if (rise & 8)
        keep = (uint8_t)~keep;
    int8_t step = 1;
    if (style & FLIPPED) {
        x += width;
        x--;
        step = -1;
    }
    do {
        uint8_t bits = *source++;
        if (bits && x < SCREEN_WIDTH) {
            if (!(rise & 4))
                bits = (uint8_t)(bits << 4 | bits >> 4);
            if (!(rise & 2))
                bits = rotated(rotated(bits));
            if (!(rise & 1))
                bits = rotated(bits);
            paint(x, bits & keep, style);
        }
        x = (uint8_t)(x + step);
    } while (--width);
}

static __attribute__((noinline)) void blit(Sprite sprite, uint8_t x, uint8_t rise, uint8_t frame)
{
    uint8_t rows = *sprite++;
    const uint8_t width = *sprite++;
    const uint8_t frame_bytes = *sprite++;
    uint8_t style = (frame & FLIPPED) | pen.ink;
    sprite += multiply(frame_bytes, frame & (FLIPPED - 1));
    /* A mask's row is drawn in the opposite ink, and bit 1 of `rows` says that it is next. */
    if (rows & SPRITE_MASKED)
        rows |= INK_INVERT;
    for (; rows >= 8; sprite += width) {
        if (rise < 15)
            blit_row(sprite, x, width, rise, style ^ (rows & INK_INVERT));
        if (!(rows & INK_INVERT)) {
            rows -= 8;
            rise -= 8;
        }
        if (rows & SPRITE_MASKED)
            rows ^= INK_INVERT;
    }
}

/* Kept apart from blit(), so that a sprite on another page costs no saving of registers. */
__attribute__((noinline)) void draw_sprite(Sprite sprite, Arg8 x, Arg8 y, Arg8 frame)
{
    const uint8_t rise = (uint8_t)(pen.top + 7 - y);
    if (rise < (uint8_t)(sprite[SPRITE_ROWS] | 7))
        blit(sprite, (uint8_t)x, rise, (uint8_t)frame);
}

uint8_t page_rows(Arg8 y, Arg8 height)
{
    const uint8_t rise = (uint8_t)(pen.top + 7 - y);
    if (rise >= (uint8_t)(height + 7))
        return 0;
    uint8_t from_top = 0xff, from_bottom = 0xff;
    for (uint8_t row = rise; row < 7; row++)
        from_top += from_top;
    for (uint8_t row = (uint8_t)height; row <= rise; row++)
        from_bottom >>= 1;
    return from_top & from_bottom;
}

__attribute__((noinline)) void draw_pattern(Arg8 x, Arg8 y, Arg8 width, Arg8 height,
                                            uint16_t pattern)
{
    const uint8_t rows = page_rows(y, height);
    if (!rows)
        return;
    const uint8_t even = (uint8_t)pattern & rows, odd = (uint8_t)(pattern >> 8) & rows;
    const uint8_t ink = pen.ink, end = (uint8_t)(x + width);
    for (uint8_t column = (uint8_t)x; column != end; column++) {
        if (column < SCREEN_WIDTH)
            paint(column, column & 1 ? odd : even, ink);
    }
}
