/* The two loops that touch pixels: one for sprites and one for rectangles. */
#include "gameworld/runtime/draw.h"

#include "gameworld/runtime/rom.h"
#include "gameworld/runtime/state.h"

uint8_t page_columns[SCREEN_WIDTH];
RESIDENT Pen pen;

void draw_begin(uint8_t page)
{
    pen = (Pen){(uint8_t)(page << 3 | 7), INK_LIGHT};
}

/* Dark ink is both other inks: set the bits, then invert them. */
static IN_LINE void paint(uint8_t *at, uint8_t bits, uint8_t ink)
{
    uint8_t column = *at;
    if (ink & INK_LIGHT)
        column |= bits;
    if (ink & INK_INVERT)
        column ^= bits;
    *at = column;
}

static IN_LINE uint8_t rotated(uint8_t bits)
{
    return (uint8_t)(bits << 1 | bits >> 7);
}

/* Turns a sprite's byte so that its first bit is `rise` rows above the page's last, modulo 8. */
static IN_LINE uint8_t aligned(uint8_t bits, uint8_t rise)
{
    if (!(rise & 4))
        bits = (uint8_t)(bits << 4 | bits >> 4);
    if (!(rise & 2))
        bits = (uint8_t)(bits << 2 | bits >> 6);
    if (!(rise & 1))
        bits = rotated(bits);
    return bits;
}

/* The bits that aligned() did not turn past the end of the byte. */
static IN_LINE uint8_t unturned_bits(uint8_t rise)
{
    uint8_t bits = 0xff;
    if (!(rise & 4))
        bits = 0xf0;
    if (!(rise & 2))
        bits <<= 2;
    if (!(rise & 1))
        bits <<= 1;
    return bits;
}

/* The sprite's top is `rise` rows above the page's last row. It makes no calls, so that nearly
 * all of it fits in the registers that need no saving. */
static OUT_OF_LINE void blit(Sprite sprite, uint8_t x, uint8_t rise, uint8_t frame)
{
    uint8_t rows = ROM_NEXT(sprite);
    const uint8_t width = ROM_NEXT(sprite);
    uint8_t frame_bytes = ROM_NEXT(sprite);
    uint8_t step = 1;
    if (frame & FLIPPED) {
        step = (uint8_t)-1;
        x += width;
        x--;
    }
    frame &= FLIPPED - 1;
    if (rows & SPRITE_PACKED) {
        for (; frame; frame--) {
            sprite += frame_bytes;
            frame_bytes = ROM_NEXT(sprite);
        }
    }
    sprite = rom_element(sprite, frame_bytes, frame);
    uint8_t keep = unturned_bits(rise), ink = pen.ink;
    if (rise & 8)
        keep = (uint8_t)~keep;
    do {
        /* A mask's row comes first, and is drawn in the opposite ink. */
        if (rows & SPRITE_MASKED)
            ink ^= INK_INVERT;
        uint8_t row_bytes = width;
        if (rows & SPRITE_PACKED)
            row_bytes = ROM_NEXT(sprite);
        if (rise < 15) {
            uint8_t column = x, left = width, bits = 0;
            do {
                uint8_t group = left, repeats = 0;
                if (rows & SPRITE_PACKED) {
                    group = (uint8_t)(((group - 1) & 7) + 1);
                    repeats = ROM_NEXT(sprite);
                }
                left -= group;
                do {
                    if (!(repeats & 1) && (bits = ROM_NEXT(sprite)))
                        bits = aligned(bits, rise) & keep;
                    if (bits && column < SCREEN_WIDTH)
                        paint(&page_columns[column], bits, ink);
                    repeats >>= 1;
                    column += step;
                } while (--group);
            } while (left);
        } else {
            sprite += row_bytes;
        }
        if (ink == pen.ink) {
            keep = (uint8_t)~keep;
            rise -= 8;
            rows -= 8;
        }
    } while (rows >= 8);
}

/* Kept apart from blit(), so that a sprite on another page costs no saving of registers. */
__attribute__((noinline)) void draw_sprite(Sprite sprite, Arg8 x, Arg8 y, Arg8 frame)
{
    const uint8_t rise = (uint8_t)(pen.bottom - y);
    if (rise < (uint8_t)(sprite[SPRITE_ROWS] | 7))
        blit(sprite, (uint8_t)x, rise, (uint8_t)frame);
}

OUT_OF_LINE uint8_t draw_box(Arg8 x, Arg8 y, uint16_t size, uint16_t pattern)
{
    const uint8_t width = (uint8_t)size, height = (uint8_t)(size >> 8);
    const uint8_t rise = (uint8_t)(pen.bottom - y);
    if (rise >= (uint8_t)(height + 7))
        return 0;
    uint8_t rows = 0xff, from_top = 0xff;
    for (uint8_t row = height; row <= rise; row++)
        rows >>= 1;
    for (uint8_t row = rise; row < 7; row++)
        from_top += from_top;
    rows &= from_top;
    if (!width)
        return rows;

    uint8_t bits = (uint8_t)pattern & rows;
    const uint8_t change = ((uint8_t)(pattern >> 8) & rows) ^ bits, ink = pen.ink;
    if (x & 1)
        bits ^= change;
    uint8_t column = (uint8_t)x, left = width;
    for (; column >= SCREEN_WIDTH; column++) {
        bits ^= change;
        if (!--left)
            return rows;
    }
    if (left > (uint8_t)(SCREEN_WIDTH - column))
        left = (uint8_t)(SCREEN_WIDTH - column);
    uint8_t *at = &page_columns[column];
    do {
        paint(at, bits, ink);
        at++;
        bits ^= change;
    } while (--left);
    return rows;
}

uint8_t page_rows(Arg8 y, Arg8 height)
{
    return draw_box(y, y, WORD(0, height), 0);
}
