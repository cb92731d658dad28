/* Text on the canvas. Positions are in units, at the top left of the first capital. */
#ifndef PLAYER_UI_DRAW_LETTERING_H
#define PLAYER_UI_DRAW_LETTERING_H

#include "player/ui/draw/canvas.h"
#include "player/ui/draw/font.h"

enum { LINE_HEIGHT = FONT_HEIGHT + 2 };

typedef enum Face { FACE_PLAIN, FACE_BOLD, FACE_HEADING } Face;

typedef struct Pen {
    Colour colour;
    Face face;
} Pen;

static inline Pen pen_plain(Colour colour)
{
    return (Pen){colour, FACE_PLAIN};
}

static inline Pen pen_bold(Colour colour)
{
    return (Pen){colour, FACE_BOLD};
}

int32_t lettering_width(Face face, const char *text);
/* Returns where the next letter would go. */
int32_t lettering_draw(Canvas *canvas, Pen pen, int32_t x, int32_t y, const char *text);
/* Ends at `right`, and returns where it starts. */
int32_t lettering_right(Canvas *canvas, Pen pen, int32_t right, int32_t y, const char *text);
void lettering_centred(Canvas *canvas, Pen pen, Box box, const char *text);
/* One line no wider than `width`, ending in dots if it had to be cut. */
void lettering_fitted(Canvas *canvas, Pen pen, int32_t x, int32_t y, int32_t width,
                      const char *text);
/* Wraps into as many lines as `box` holds, and returns the height used. */
int32_t lettering_wrapped(Canvas *canvas, Pen pen, Box box, const char *text);
int32_t lettering_wrapped_height(Face face, int32_t width, const char *text);

#endif
