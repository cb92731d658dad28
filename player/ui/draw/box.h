/* Rectangles. */
#ifndef PLAYER_UI_DRAW_BOX_H
#define PLAYER_UI_DRAW_BOX_H

#include <stdbool.h>
#include <stdint.h>

#include "base/limits.h"

typedef struct Box {
    int32_t x, y, w, h;
} Box;

static inline bool box_empty(Box box)
{
    return box.w <= 0 || box.h <= 0;
}

static inline bool box_holds(Box outer, Box inner)
{
    return inner.x >= outer.x && inner.x + inner.w <= outer.x + outer.w && inner.y >= outer.y &&
           inner.y + inner.h <= outer.y + outer.h;
}

static inline bool box_has_point(Box box, int32_t x, int32_t y)
{
    return box_holds(box, (Box){x, y, 1, 1});
}

static inline Box box_overlap(Box a, Box b)
{
    const int32_t x = larger(a.x, b.x), y = larger(a.y, b.y);
    return (Box){x, y, smaller(a.x + a.w, b.x + b.w) - x, smaller(a.y + a.h, b.y + b.h) - y};
}

static inline Box box_around(Box a, Box b)
{
    const int32_t x = smaller(a.x, b.x), y = smaller(a.y, b.y);
    return (Box){x, y, larger(a.x + a.w, b.x + b.w) - x, larger(a.y + a.h, b.y + b.h) - y};
}

static inline Box box_inset(Box box, int32_t margin)
{
    return (Box){box.x + margin, box.y + margin, box.w - 2 * margin, box.h - 2 * margin};
}

static inline Box box_scaled(Box box, int32_t scale)
{
    return (Box){box.x * scale, box.y * scale, box.w * scale, box.h * scale};
}

static inline Box box_centred(Box within, int32_t w, int32_t h)
{
    return (Box){within.x + (within.w - w) / 2, within.y + (within.h - h) / 2, w, h};
}

#endif
