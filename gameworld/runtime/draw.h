/* Drawing, one page of eight rows at a time. Everything is clipped. Coordinates wrap at 256, so
 * -3 and 253 are the same place, and shapes may be up to 128 wide and high. */
#ifndef GAMEWORLD_RUNTIME_DRAW_H
#define GAMEWORLD_RUNTIME_DRAW_H

#include "gameworld/runtime/maths.h"

typedef enum __attribute__((packed)) Ink { INK_LIGHT = 1, INK_INVERT = 2, INK_DARK = 3 } Ink;

/* Each page starts with light ink and no shift. */
typedef struct Pen {
    uint8_t bottom; /* the last row of this page */
    Ink ink;
} Pen;
extern Pen pen;

#define draw_ink(ink_) ((void)(pen.ink = (ink_)))
/* Moves everything drawn afterwards down by `rows`: a shake or a camera. Calls add up. */
#define draw_shift(rows) ((void)(pen.bottom = (uint8_t)(pen.bottom - (rows))))
/* The row at the top of this page. Bit n of page_columns[x] is the pixel at (x, top + n). */
#define page_top() ((uint8_t)(pen.bottom - 7))
/* Whether this page holds any of these rows; use it to skip whole groups. */
#define page_holds(y, height) ((uint8_t)(pen.bottom - (y)) < (uint8_t)((height) + 7))
/* The bits of this page that lie in these rows. */
uint8_t page_rows(Arg8 y, Arg8 height);

/* A baked sprite: this header, then each frame's pages; a mask's row comes before the image's. */
typedef ROM const uint8_t *Sprite;
enum { SPRITE_ROWS, SPRITE_WIDTH, SPRITE_FRAME_BYTES, SPRITE_PIXELS };
enum { SPRITE_MASKED = 1 }; /* added to the rows, which are a multiple of 8 */
/* Added to the rows of a sprite marked `packed`, whose bytes are only for the calls below. Each
 * frame and each row starts with its length. A bit for each column says that it repeats the one
 * before, or is blank if it is the first; a byte of these comes before each group of eight columns,
 * counted from the right, and is followed by the columns that differ. */
enum { SPRITE_PACKED = 2 };
enum { FLIPPED = 0x80 }; /* added to a frame number: mirrored left to right */

/* In dark ink, a masked sprite is drawn as its negative: a hit flash. */
void draw_sprite(Sprite sprite, Arg8 x, Arg8 y, Arg8 frame);
/* Repeats a sprite across the screen, moved left by `scroll`. Its width is a power of two. */
void draw_strip(Sprite sprite, Arg8 scroll, Arg8 y, Arg8 frame);
/* A row of tiles across the screen, moved left by `scroll` modulo their width, a power of two.
 * `frame_at` is asked about each column in turn, from `first`, and may answer NO_TILE. */
typedef uint8_t TileChoice(uint8_t column);
enum { NO_TILE = 0xff };
#define draw_tiles(tiles, scroll, y, first, frame_at)                                              \
    draw_tiled(tiles, WORD(scroll, first), y, frame_at)
void draw_tiled(Sprite tiles, uint16_t place, Arg8 y, TileChoice *frame_at);

/* A pattern is two columns of eight pixels, fixed to the screen. */
#define PATTERN_SOLID 0xffffU
#define PATTERN_DENSE 0xbbeeU
#define PATTERN_HALF 0x55aaU
#define PATTERN_SPARSE 0x1144U
#define PATTERN_ROWS 0x5555U
#define PATTERN_COLUMNS 0x00ffU

/* A fifth argument would cost every caller two saved registers, so the width and the height are
 * the low and the high half of `size`. Returns page_rows(y, height). */
uint8_t draw_box(Arg8 x, Arg8 y, uint16_t size, uint16_t pattern);
#define draw_pattern(x, y, width, height, pattern)                                                 \
    ((void)draw_box(x, y, WORD(width, height), pattern))
void draw_rect(Arg8 x, Arg8 y, Arg8 width, Arg8 height);
void draw_pixel(Arg8 x, Arg8 y);
/* A dark box with a light border. Leaves the ink light. */
void draw_panel(Arg8 x, Arg8 y, Arg8 width, Arg8 height);
/* The ends are less than 128 apart on each axis. */
void draw_line(Arg8 x0, Arg8 y0, Arg8 x1, Arg8 y1);
/* Eight sparks round a point; let the radius grow. */
void draw_burst(Arg8 x, Arg8 y, Arg8 radius);

/* Capitals, digits and + , - . / : ; < = > ? ! in a font of 3 by 5. Lower case draws as capitals,
 * and any other character fails the build. large_text.h has them all. */
enum { TEXT_ADVANCE = 4, TEXT_HEIGHT = 5 };
#define TEXT(literal)                                                                              \
    (__extension__({                                                                               \
        static ROM const char text_[] = literal;                                                   \
        &text_[0];                                                                                 \
    }))
void draw_text(Arg8 x, Arg8 y, ROM const char *text);
#define draw_label(x, y, literal) draw_text(x, y, TEXT(literal))
#define draw_centred(y, literal) draw_label((Arg8)(66 - sizeof(literal) * 2), y, literal)
void draw_character(Arg8 x, Arg8 y, Arg8 character);
/* At least `digits` digits from x, with leading zeros; more digits grow leftwards. */
void draw_number(Arg8 x, Arg8 y, uint16_t value, Arg8 digits);

#endif
