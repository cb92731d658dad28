/* The window's own proportional font. */
#ifndef PLAYER_UI_DRAW_FONT_H
#define PLAYER_UI_DRAW_FONT_H

#include <stdint.h>

/* Capitals fill the top FONT_CAPITAL rows; tails hang below. */
enum { FONT_CAPITAL = 7, FONT_HEIGHT = 9 };

/* Pictures that can stand in a string. */
#define ICON_LEFT "\001"
#define ICON_RIGHT "\002"
#define ICON_UP "\003"
#define ICON_DOWN "\004"
#define ICON_STAR "\005"
#define ICON_LENS "\006"
#define ICON_DISC "\016"
#define ICON_DOT "\017"

typedef struct Glyph {
    uint8_t width;
    uint8_t rows[FONT_HEIGHT]; /* bit 0 is on the left */
} Glyph;

/* Takes one UTF-8 character from `*text` and returns the one that stands for it: an accented
 * letter loses its accent, a curly quote is straight, and whatever else the font lacks is a box. */
char font_take(const char **text);
const Glyph *font_glyph(char character);

#endif
