/* The player inside a front end that owns the clock, the files and the states, as RetroArch does.
 *
 * Such a front end wants a state of a fixed size on every frame. A native game's lasting state is
 * its whole run, so here our games play as firmware, whose state is small and lasts as it is. */
#ifndef PLAYER_HOSTED_HOSTED_H
#define PLAYER_HOSTED_HOSTED_H

#include "player/hosted/save_ram.h"
#include "player/launcher/cabinet.h"
#include "player/launcher/launcher_view.h"
#include "player/ui/draw/screen.h"

typedef struct HostedOptions {
    Look look;
    bool blending;
    Board board; /* for an image; all zeros finds the one that fits */
} HostedOptions;

typedef struct Hosted {
    Cabinet cabinet;
    HostedOptions options;
    Target target;
    SaveRam ram;
    Store store;
    bool begun; /* until then, the front end may yet fill the save RAM */

    Light light;
    LauncherView view;
    Screen screen;
    Canvas canvas;
} Hosted;

/* With an image it plays that; with NULL it shows the launcher, with these prompts. */
Hosted *hosted_open(const Image *image, const char *const *prompts);
void hosted_close(Hosted *hosted);
/* Another board restarts an image. */
void hosted_set_options(Hosted *hosted, const HostedOptions *options);

/* `buttons` are the cabinet's, with up as the picture shows it. */
void hosted_tick(Hosted *hosted, uint8_t buttons);
/* The last tick's samples; about a tick of silence if it made none. */
size_t hosted_sound(Hosted *hosted, const int16_t **samples);
/* The launcher, or the panel with a pixel for each of its own. */
const Canvas *hosted_picture(Hosted *hosted);
/* The size of that picture. */
Box hosted_picture_size(const Hosted *hosted);
/* Switches the game off and on again. */
void hosted_restart(Hosted *hosted);

/* Always the same memory, now with all that the game has yet to save. */
void *hosted_save_ram(Hosted *hosted);
size_t hosted_save_ram_size(const Hosted *hosted);

/* For the files of this folder. */
void hosted_start(Hosted *hosted);
bool hosted_runs(const Hosted *hosted, ConsoleKind kind, const Image *image);
void hosted_arrive(Hosted *hosted);
ConsoleOptions hosted_console_options(const Hosted *hosted, const uint8_t *eeprom);

#endif
