/* The panel's picture, enlarged by a whole number onto the canvas, with its colour and effect. */
#ifndef PLAYER_UI_DRAW_SCREEN_H
#define PLAYER_UI_DRAW_SCREEN_H

#include "hw/frame.h"
#include "player/ui/draw/canvas.h"

/* In the order that the key cycles through them. */
typedef enum Effect {
    EFFECT_NONE,
    EFFECT_GRID_AND_GLOW,
    EFFECT_GRID,
    EFFECT_SCANLINES,
    EFFECT_GLOW,
    EFFECT_COUNT
} Effect;

typedef enum Tint { TINT_WHITE, TINT_BLUE, TINT_YELLOW_AND_BLUE, TINT_YELLOW, TINT_COUNT } Tint;

typedef struct Look {
    Effect effect;
    Tint tint;
    uint8_t turns; /* quarter turns clockwise */
} Look;

enum { SCREEN_SIDE = FRAME_WIDTH, SCREEN_SHADES = 512, SCREEN_MAX_SCALE = 128 };

/* A cell is one of the panel's pixels, after turning. All zeros is a screen not yet placed. */
typedef struct Screen {
    Look look;
    Box place; /* in pixels */
    int32_t scale, columns, rows;
    uint8_t levels[SCREEN_SIDE][SCREEN_SIDE];
    /* At the corners of the cells. */
    uint8_t glow[SCREEN_SIDE + 1][SCREEN_SIDE + 1];
    /* How much of a cell's light shows at each offset within it, out of 256. */
    uint16_t across[SCREEN_MAX_SCALE], down[SCREEN_MAX_SCALE];
    /* For the first 16 rows of the panel and for the rest. Past 255, light turns white. */
    Colour shades[2][SCREEN_SHADES];
} Screen;

/* Centres the screen in `room`, in pixels. Call screen_show next. */
void screen_arrange(Screen *screen, Canvas *canvas, Box room, Look look);
/* Takes a new picture, and damages the canvas where it differs. */
void screen_show(Screen *screen, Canvas *canvas, const Light *light);
void screen_draw(const Screen *screen, Canvas *canvas);
/* Both of those, for a canvas that holds nothing else. Returns a box around what has changed. */
Box screen_refresh(Screen *screen, Canvas *canvas, const Light *light);

#endif
