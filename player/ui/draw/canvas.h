/* The pixels of the window. Everything is drawn here by the CPU, and only where something
 * changed: the scene is drawn once for each damaged box, clipped to it.
 *
 * Menus are laid out in units, each a square of whole pixels. Damage and the clip are in pixels. */
#ifndef PLAYER_UI_DRAW_CANVAS_H
#define PLAYER_UI_DRAW_CANVAS_H

#include <stddef.h>

#include "player/ui/draw/box.h"
#include "player/ui/keys.h"

/* 0xRRGGBB. */
typedef uint32_t Colour;

enum { CANVAS_MAX_DAMAGE = 24, CANVAS_MAX_SPOTS = 256, SPOT_NO_ITEM = -1 };

/* Where a click stands for an action. */
typedef struct Spot {
    Box box;
    Action action;
    int32_t item; /* the row to select first, or SPOT_NO_ITEM */
} Spot;

/* All zeros is an empty canvas. */
typedef struct Canvas {
    Colour *pixels;
    Box whole;    /* in pixels */
    Box area;     /* in units */
    int32_t unit; /* pixels in a unit */
    Box clip;
    Box damage[CANVAS_MAX_DAMAGE];
    size_t damage_count;
    Spot spots[CANVAS_MAX_SPOTS]; /* as of the last time that all was drawn; the last is on top */
    size_t spot_count;
    bool pointing;                /* the pointer has moved since the last key */
    int32_t pointer_x, pointer_y; /* in units */
} Canvas;

void canvas_resize(Canvas *canvas, int32_t width, int32_t height);
void canvas_free(Canvas *canvas);

void canvas_damage_pixels(Canvas *canvas, Box pixels);
void canvas_damage(Canvas *canvas, Box box);
/* Whether drawing in `box` could change anything now. */
bool canvas_shows(const Canvas *canvas, Box box);

/* Call while drawing something clickable. True if the pointer is over it. */
bool canvas_spot(Canvas *canvas, Box box, Action action, int32_t item);
/* NULL if the pointer is over none. */
const Spot *canvas_pointed_spot(const Canvas *canvas);
/* Nothing that was drawn so far can be clicked. */
void canvas_cover_spots(Canvas *canvas);

void canvas_fill_pixels(Canvas *canvas, Box pixels, Colour colour);
void canvas_fill(Canvas *canvas, Box box, Colour colour);
void canvas_rounded(Canvas *canvas, Box box, int32_t radius, Colour colour);
/* Darkens what is there to a quarter. */
void canvas_shade(Canvas *canvas, Box box);

/* `amount` is from 0, all `from`, to 255, all `to`. */
Colour colour_mix(Colour from, Colour to, uint32_t amount);

#endif
