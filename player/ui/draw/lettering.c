#include "player/ui/draw/lettering.h"

#include <string.h>

static const char DOTS[] = "...";

static int32_t size_of(Face face)
{
    return face == FACE_HEADING ? 2 : 1;
}

/* Bold doubles each upright. A glyph with two or three close together widens to keep its gaps. */
static Glyph bold(const Glyph *plain, char character)
{
    const bool crowded = strchr("MWmw#", character) != NULL;
    const bool narrow = strchr("abdeghnopqsuy", character) != NULL;
    Glyph glyph = {.width = (uint8_t)(plain->width + (crowded ? 3 : narrow ? 2 : 1))};
    for (size_t y = 0; y < FONT_HEIGHT; y++) {
        uint32_t row = plain->rows[y];
        if (crowded)
            row = (row & 3) | (row & 4) << 1 | (row & 24) << 2;
        else if (narrow)
            row = (row & 3) | (row & 14) << 1;
        glyph.rows[y] = (uint8_t)(row | row << 1);
    }
    return glyph;
}

static Glyph take_glyph(Face face, const char **text)
{
    const char character = font_take(text);
    const Glyph *plain = font_glyph(character);
    return face == FACE_PLAIN || character < ' ' ? *plain : bold(plain, character);
}

static int32_t advance(Face face, const Glyph *glyph)
{
    return (glyph->width + 1) * size_of(face);
}

static void draw_glyph(Canvas *canvas, Pen pen, int32_t x, int32_t y, const Glyph *glyph)
{
    const int32_t size = size_of(pen.face);
    if (!canvas_shows(canvas, (Box){x, y, glyph->width * size, FONT_HEIGHT * size}))
        return;
    for (int32_t row = 0; row < FONT_HEIGHT; row++) {
        for (int32_t column = 0; glyph->rows[row] >> column; column++) {
            if (glyph->rows[row] >> column & 1)
                canvas_fill(canvas, (Box){x + column * size, y + row * size, size, size},
                            pen.colour);
        }
    }
}

static int32_t draw_span(Canvas *canvas, Pen pen, int32_t x, int32_t y, const char *text,
                         const char *end)
{
    while (text < end) {
        const Glyph glyph = take_glyph(pen.face, &text);
        draw_glyph(canvas, pen, x, y, &glyph);
        x += advance(pen.face, &glyph);
    }
    return x;
}

/* The end of as much of the first line as fits; at least one character. */
static const char *fitting_end(Face face, const char *text, int32_t width)
{
    const char *end = text;
    for (int32_t used = -size_of(face); *end && *end != '\n';) {
        const char *next = end;
        const Glyph glyph = take_glyph(face, &next);
        used += advance(face, &glyph);
        if (used > width && end > text)
            break;
        end = next;
    }
    return end;
}

int32_t lettering_width(Face face, const char *text)
{
    int32_t width = *text ? -size_of(face) : 0;
    while (*text) {
        const Glyph glyph = take_glyph(face, &text);
        width += advance(face, &glyph);
    }
    return width;
}

int32_t lettering_draw(Canvas *canvas, Pen pen, int32_t x, int32_t y, const char *text)
{
    return draw_span(canvas, pen, x, y, text, text + strlen(text));
}

int32_t lettering_right(Canvas *canvas, Pen pen, int32_t right, int32_t y, const char *text)
{
    const int32_t x = right - lettering_width(pen.face, text);
    lettering_draw(canvas, pen, x, y, text);
    return x;
}

void lettering_centred(Canvas *canvas, Pen pen, Box box, const char *text)
{
    const Box place =
        box_centred(box, lettering_width(pen.face, text), FONT_CAPITAL * size_of(pen.face));
    lettering_draw(canvas, pen, place.x, place.y, text);
}

void lettering_fitted(Canvas *canvas, Pen pen, int32_t x, int32_t y, int32_t width,
                      const char *text)
{
    const bool cut = *fitting_end(pen.face, text, width) != '\0';
    const int32_t room = cut ? width - lettering_width(pen.face, DOTS) - 1 : width;
    x = draw_span(canvas, pen, x, y, text, fitting_end(pen.face, text, room));
    if (cut)
        lettering_draw(canvas, pen, x, y, DOTS);
}

/* Breaks after a space if it can, and within a long word such as a path if it must. */
static const char *line_end(Face face, const char *text, int32_t width)
{
    const char *end = fitting_end(face, text, width);
    if (!*end || *end == '\n')
        return end;
    const char *space = end;
    while (space > text && *space != ' ')
        space--;
    return space > text ? space : end;
}

static const char *next_line(const char *end)
{
    return end + (*end == ' ' || *end == '\n');
}

int32_t lettering_wrapped(Canvas *canvas, Pen pen, Box box, const char *text)
{
    int32_t used = 0;
    for (; *text && used + FONT_HEIGHT <= box.h; used += LINE_HEIGHT) {
        const char *end = line_end(pen.face, text, box.w);
        const bool last = used + LINE_HEIGHT + FONT_HEIGHT > box.h;
        if (last && *next_line(end))
            lettering_fitted(canvas, pen, box.x, box.y + used, box.w, text);
        else
            draw_span(canvas, pen, box.x, box.y + used, text, end);
        text = next_line(end);
    }
    return used;
}

int32_t lettering_wrapped_height(Face face, int32_t width, const char *text)
{
    int32_t height = 0;
    for (; *text; height += LINE_HEIGHT)
        text = next_line(line_end(face, text, width));
    return height;
}
