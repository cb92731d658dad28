/* The launcher's picture: a reel of title screens, and the selected game playing by itself. */
#ifndef PLAYER_LAUNCHER_LAUNCHER_VIEW_H
#define PLAYER_LAUNCHER_LAUNCHER_VIEW_H

#include "player/console/console.h"
#include "player/launcher/launcher.h"
#include "player/ui/draw/canvas.h"

enum { LAUNCHER_WIDTH = 400, LAUNCHER_HEIGHT = 240 };

typedef struct LauncherStyle {
    bool black_and_white;
    const char *const *prompts; /* a button's name, then what it does; NULL after the last pair */
} LauncherStyle;

/* All zeros, and a style, is a view that has drawn nothing. */
typedef struct LauncherView {
    LauncherStyle style;
    Frame **titles; /* for each game, once it has been on the reel */
    Console *player;
    Script demo;
    uint32_t demo_ticks;

    /* What the canvas holds. */
    bool drawn;
    Launcher shown;
    uint32_t best;
    Frame preview;
} LauncherView;

/* Brings up to date a canvas of the launcher's size, and adds what changed to its damage. Clear
 * `drawn` after drawing anything else there. `best` is the selected game's. */
void launcher_view_draw(LauncherView *view, Canvas *canvas, const Launcher *launcher,
                        uint32_t best);
void launcher_view_free(LauncherView *view);

#endif
