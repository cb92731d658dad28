/* Draws the panel for a screenshot or a GIF, just as the window does. */
#ifndef HOST_MEDIA_CAMERA_H
#define HOST_MEDIA_CAMERA_H

#include "base/error.h"
#include "player/ui/draw/screen.h"

enum { CAMERA_MOST_SCALE = 16, CAMERA_PALETTE_SIZE = 256, CAMERA_SLOTS = 4096 };

typedef struct Framing {
    Look look;
    int32_t scale;
} Framing;

typedef struct Camera {
    Canvas canvas;
    Screen screen;
    Colour palette[CAMERA_PALETTE_SIZE];
    /* A hash table from each colour that the screen can show to the nearest in the palette. */
    Colour colours[CAMERA_SLOTS];
    uint8_t indexes[CAMERA_SLOTS];
} Camera;

Camera *camera_open(Framing framing);
/* Brings the canvas up to date, and returns a box around the pixels that changed. */
Box camera_shoot(Camera *camera, const Light *light);
/* One row of `box`, as indexes into the palette. */
void camera_index_row(const Camera *camera, Box box, int32_t y, uint8_t *indexes);
/* `camera` may be NULL. */
void camera_close(Camera *camera);

bool camera_save_picture(const Light *light, Framing framing, const char *path, Error *error);

#endif
