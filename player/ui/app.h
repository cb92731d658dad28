/* Everything that the window does, with no SDL in it: events and ticks in, a canvas out.
 * app.c keeps time, app_input.c takes events, and app_view.c draws. */
#ifndef PLAYER_UI_APP_H
#define PLAYER_UI_APP_H

#include "host/flash/flash.h"
#include "player/session/session.h"
#include "player/ui/controls.h"
#include "player/ui/event.h"
#include "player/ui/menu/menu_view.h"
#include "player/ui/preferences.h"
#include "player/ui/probe.h"
#include "ports/desktop/speaker.h"

/* Whichever is up stops the game. */
typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_PAUSED,
    DIALOG_UNFOCUSED,
    DIALOG_KEYS,
    DIALOG_ASK_LEAVE,
    DIALOG_ASK_QUIT,
    DIALOG_ASK_FLASH,
    DIALOG_FLASHING,
} Dialog;

typedef struct AppOptions {
    MachineConfig machine;
    bool emulated; /* our games start as firmware */
    bool watch;
    bool show_rate;
    const char *programmer, *port; /* NULL: as last time */
    bool debugged;                 /* by gdb, from another window */
    Inspector *inspector;          /* for --strict and --gdb; otherwise NULL */
} AppOptions;

typedef struct App {
    AppOptions options;
    char *folder;
    Preferences preferences;
    Controls controls;
    Speaker *speaker;
    uint32_t ticks;
    bool on_pad; /* the last press came from a gamepad */
    bool done;

    Menu menu;
    Session *session; /* NULL in the menu */
    bool direct;      /* the game was named on the command line, so leaving it quits */
    size_t slot;
    bool probing;
    Probe probe;
    Dialog dialog;
    bool yes;
    FlashJob *flash;
    FlashProgress progress;
    Notice notice;

    Canvas canvas;
    MenuLayout layout;
    Screen screen;
    Light light;
    bool light_stale;
    bool scene_stale; /* more than the picture has changed */
    uint8_t buttons_drawn;
    Box notice_drawn;
    char status[64]; /* the corner's text, as drawn */
    uint32_t frames_a_second;
} App;

App *app_open(const AppOptions *options, const char *folder);
/* False if a save or a recording could not be written at any time. */
bool app_close(App *app);

/* `path` is NULL for one of our games. */
bool app_launch(App *app, const Target *target, const char *title, const char *path, bool emulated,
                Error *error);
void app_leave_game(App *app);
void app_show_dialog(App *app, Dialog dialog);
void app_tick(App *app);

void app_event(App *app, const Event *event);
/* A press, or its repeat, in the menu. */
void app_menu_key(App *app, Key key);

void app_resize(App *app, int32_t width, int32_t height);
/* Brings the canvas up to date. The caller shows its damaged parts and clears `damage_count`. */
void app_draw(App *app);
void app_title(const App *app, char *title, size_t size);

#endif
