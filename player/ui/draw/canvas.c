#include "player/ui/draw/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { TIGHT_WIDTH = 320, TIGHT_HEIGHT = 180, ROOMY_WIDTH = 426, ROOMY_HEIGHT = 240 };

/* A tight layout is better than text of single pixels, and a roomy one better than huge text. */
static int32_t unit_for(int32_t width, int32_t height)
{
    const int32_t tight = smaller(width / TIGHT_WIDTH, height / TIGHT_HEIGHT);
    const int32_t roomy = smaller(width / ROOMY_WIDTH, height / ROOMY_HEIGHT);
    return larger(clamped(tight, 1, 2), roomy);
}

void canvas_resize(Canvas *canvas, int32_t width, int32_t height)
{
    const int32_t unit = unit_for(width, height);
    free(canvas->pixels);
    *canvas = (Canvas){.pixels = memory_zeroed((size_t)width * (size_t)height * sizeof(Colour)),
                       .whole = {0, 0, width, height},
                       .area = {0, 0, (width + unit - 1) / unit, (height + unit - 1) / unit},
                       .unit = unit};
    canvas->clip = canvas->whole;
    canvas_damage_pixels(canvas, canvas->whole);
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

static int32_t size_of(Box box)
{
    return box.w * box.h;
}

void canvas_damage_pixels(Canvas *canvas, Box pixels)
{
    Box box = box_overlap(pixels, canvas->whole);
    if (box_empty(box))
        return;
    for (size_t i = canvas->damage_count; i-- > 0;) {
        const Box joined = box_around(box, canvas->damage[i]);
        if (canvas->damage_count == CANVAS_MAX_DAMAGE ||
            size_of(joined) <= size_of(box) + size_of(canvas->damage[i])) {
            box = joined;
            canvas->damage[i] = canvas->damage[--canvas->damage_count];
        }
    }
    canvas->damage[canvas->damage_count++] = box;
}

void canvas_damage(Canvas *canvas, Box box)
{
    canvas_damage_pixels(canvas, box_scaled(box, canvas->unit));
}

bool canvas_shows(const Canvas *canvas, Box box)
{
    return !box_empty(box_overlap(box_scaled(box, canvas->unit), canvas->clip));
}

static bool drawing_all(const Canvas *canvas)
{
    return box_holds(canvas->clip, canvas->whole);
}

static bool pointed_at(const Canvas *canvas, Box box)
{
    return canvas->pointing && box_has_point(box, canvas->pointer_x, canvas->pointer_y);
}

bool canvas_spot(Canvas *canvas, Box box, Action action, int32_t item)
{
    if (drawing_all(canvas) && canvas->spot_count < CANVAS_MAX_SPOTS)
        canvas->spots[canvas->spot_count++] = (Spot){box, action, item};
    return pointed_at(canvas, box);
}

const Spot *canvas_pointed_spot(const Canvas *canvas)
{
    for (size_t i = canvas->spot_count; i-- > 0;) {
        if (pointed_at(canvas, canvas->spots[i].box))
            return &canvas->spots[i];
    }
    return NULL;
}

void canvas_cover_spots(Canvas *canvas)
{
    if (drawing_all(canvas))
        canvas->spot_count = 0;
}

void canvas_fill_pixels(Canvas *canvas, Box pixels, Colour colour)
{
    const Box box = box_overlap(pixels, canvas->clip);
    if (box_empty(box))
        return;
    Colour *first = canvas->pixels + box.y * canvas->whole.w + box.x;
    for (int32_t x = 0; x < box.w; x++)
        first[x] = colour;
    for (int32_t y = 1; y < box.h; y++)
        memcpy(first + y * canvas->whole.w, first, (size_t)box.w * sizeof(Colour));
}

void canvas_fill(Canvas *canvas, Box box, Colour colour)
{
    canvas_fill_pixels(canvas, box_scaled(box, canvas->unit), colour);
}

void canvas_rounded(Canvas *canvas, Box box, int32_t radius, Colour colour)
{
    if (!canvas_shows(canvas, box))
        return;
    for (int32_t row = 0; row < radius; row++) {
        /* In half units, from the corner's centre to the middle of a square. */
        const int32_t rise = 2 * (radius - row) - 1;
        int32_t cut = 0;
        for (int32_t run = 2 * radius - 1; run * run + rise * rise > 4 * radius * radius; run -= 2)
            cut++;
        canvas_fill(canvas, (Box){box.x + cut, box.y + row, box.w - 2 * cut, 1}, colour);
        canvas_fill(canvas, (Box){box.x + cut, box.y + box.h - 1 - row, box.w - 2 * cut, 1},
                    colour);
    }
    canvas_fill(canvas, (Box){box.x, box.y + radius, box.w, box.h - 2 * radius}, colour);
}

void canvas_shade(Canvas *canvas, Box box)
{
    const Box pixels = box_overlap(box_scaled(box, canvas->unit), canvas->clip);
    for (int32_t y = pixels.y; y < pixels.y + pixels.h; y++) {
        Colour *row = canvas->pixels + y * canvas->whole.w;
        for (int32_t x = pixels.x; x < pixels.x + pixels.w; x++)
            row[x] = row[x] >> 2 & 0x3f3f3f;
    }
}

Colour colour_mix(Colour from, Colour to, uint32_t amount)
{
    Colour mixed = 0;
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        const uint32_t a = from >> shift & 0xff, b = to >> shift & 0xff;
        mixed |= (a * (255 - amount) + b * amount) / 255 << shift;
    }
    return mixed;
}
