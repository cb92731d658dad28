/* For games whose actors walk in four directions. A way is the bit of its stick button. */
#ifndef GAMEWORLD_RUNTIME_WALK_H
#define GAMEWORLD_RUNTIME_WALK_H

#include "gameworld/runtime/maths.h"

enum { SIDEWAYS = BUTTON_LEFT | BUTTON_RIGHT, UPRIGHT = BUTTON_UP | BUTTON_DOWN };
#define FOR_EACH_WAY(way)                                                                          \
    for (uint8_t way = BUTTON_LEFT; way != BUTTON_FIRE; way += way) /* NOLINT */

typedef struct Spot {
    uint8_t x, y;
} Spot;

/* How far apart two spots are, across plus down. */
static __attribute__((noinline, unused)) uint8_t gap(Spot a, Spot b)
{
    return (uint8_t)(distance(a.x, b.x) + distance(a.y, b.y));
}

static __attribute__((noinline, unused)) Spot ahead(Spot spot, uint8_t way, uint8_t pixels)
{
    if (way & (BUTTON_LEFT | BUTTON_UP))
        pixels = (uint8_t)-pixels;
    const uint8_t across = way & SIDEWAYS ? pixels : 0;
    return (Spot){(uint8_t)(spot.x + across), (uint8_t)(spot.y + pixels - across)};
}

static __attribute__((noinline, unused)) uint8_t opposite(uint8_t way)
{
    return way & SIDEWAYS ? way ^ SIDEWAYS : way ^ UPRIGHT;
}

#endif
