/* A page's choices as a grid of pictures, each with its label and its value beneath. */
#ifndef PLAYER_UI_PAUSE_TILES_H
#define PLAYER_UI_PAUSE_TILES_H

#include "player/ui/app.h"

typedef struct Tile {
    const Frame *picture;
    const char *instead; /* shown if that is NULL */
} Tile;

/* `action` is a direction. */
void tiles_steer(App *app, Action action);
void tiles_draw(App *app);

#endif
