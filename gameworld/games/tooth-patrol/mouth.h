/* What is in the mouth. A place is the middle of a thing; the brush's is the middle of its head. */
#ifndef TOOTH_PATROL_MOUTH_H
#define TOOTH_PATROL_MOUTH_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { SOCKETS = 6, SOCKET = 14, TEETH = 2 * SOCKETS, FIRST_TOOTH_X = 29, LIVES = 3 };
enum { UPPER_Y = 16, LOWER_Y = 47, MIDDLE_X = 64, MIDDLE_Y = 32, LEFT_X = 6, RIGHT_X = 121 };
/* A tooth's dirt grows by itself once there is any. */
enum { CLEAN, STAIN = 36, ROTTING = 80, LOST = 127 };
enum { MOST_FOOD = 12, SHOTS = 2, SHAKE_BEATS = 8 };
/* Waves count from 0. */
enum { LAST_WAVE = 17, CAKE_EVERY = 6, TUTORED_WAVES = 2 };

/* In the order of the sprite's frames. */
enum { NOTHING, BURGER, ICE_CREAM, CHIPS, SWEET, DOUGHNUT, CHOCOLATE, APPLE, GERM, FOAMING };

typedef struct Food {
    uint8_t x, y, kind, age, stride, target;
    uint8_t link; /* its place in a chain of bursts, or 0 if the foam is harmless */
} Food;

typedef struct Shot {
    uint8_t x, y;
    int8_t speed;
    Timer range;
} Shot;

static struct State {
    struct Wave {
        Food food[MOST_FOOD];
        Shot shots[SHOTS];
        uint8_t files_left, tube_x, cake_health, cake_x, cake_y, decay, gleaming;
        uint8_t advised; /* the tooth that says RUB, counted from 1 */
        Timer arrival, banner, shake, flinch, stunned, gleam, frenzy;
        bool scrubbing;
    } wave;
    uint8_t dirt[TEETH]; /* the upper jaw first */
    uint8_t x, y, facing, lives, beat, number, first, furthest;
} state;

static uint8_t tooth_x(uint8_t tooth)
{
    return (uint8_t)(FIRST_TOOTH_X + SOCKET * (tooth < SOCKETS ? tooth : tooth - SOCKETS));
}

static uint8_t bite_y(uint8_t tooth)
{
    return tooth < SOCKETS ? UPPER_Y : LOWER_Y;
}

static bool near_brush(uint8_t x, uint8_t y, uint8_t reach)
{
    return distance(x, state.x) < reach && distance(y, state.y) < reach;
}

static OUT_OF_LINE void redraw_around(uint8_t y, uint8_t reach)
{
    redraw_rows(y - reach, 2 * reach + 1);
}

static OUT_OF_LINE void pay(uint8_t points)
{
    score_add(points);
    redraw_rows(0, 1);
}

#endif
