/* The window on the desktop. */
#ifndef PORTS_DESKTOP_DISPLAY_H
#define PORTS_DESKTOP_DISPLAY_H

#include "base/error.h"
#include "player/ui/draw/canvas.h"

enum { DISPLAY_MOST_PIXELS = 8192 };

typedef struct Display Display;

typedef struct DisplayOptions {
    int32_t width, height;
    bool fullscreen;
    bool software; /* never through the graphics card */
    bool vsync;
} DisplayOptions;

/* Returns NULL on failure. */
Display *display_open(const DisplayOptions *options, Error *error);
void display_close(Display *display);
/* In pixels. */
Box display_size(Display *display);
/* In the desktop's points, as DisplayOptions has it. A point may be several pixels. */
Box display_points(Display *display);
/* Fullscreen, the pointer shows only while `pointing`. */
void display_set(Display *display, const char *title, bool fullscreen, bool pointing);
/* Shows the damaged parts of the canvas. */
void display_present(Display *display, const Canvas *canvas);

/* Needs no display. */
bool display_save_bmp(const Canvas *canvas, const char *path, Error *error);

#endif
