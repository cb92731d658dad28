/* The menu, the game and their dialogs: events and ticks in; a canvas, sound and requests out.
 * app.c keeps time, app_input.c takes events, and app_view.c draws. Each leaves the menu to
 * app_menu.c, the game's keys to app_game.c, and whatever lies over them to dialogs.c. */
#ifndef PLAYER_UI_APP_H
#define PLAYER_UI_APP_H

#include "hw/piezo.h"
#include "player/flash/progress.h"
#include "player/ui/choices.h"
#include "player/ui/controls.h"
#include "player/ui/event.h"
#include "player/ui/flash_setup.h"
#include "player/ui/inside/inside.h"
#include "player/ui/menu/menu_view.h"
#include "player/ui/pause/pause_state.h"
#include "player/ui/preferences.h"
#include "player/ui/probe.h"

/* Whichever is up stops the game. */
typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_PAUSED, /* opened by pause_open */
    DIALOG_UNFOCUSED,
    DIALOG_KEYS,
    DIALOG_ASK_AGAIN,
    DIALOG_ASK_LEAVE,
    DIALOG_ASK_QUIT,
    DIALOG_ASK_FLASH,
    DIALOG_ASK_WIRING,
    DIALOG_FLASHING,
    DIALOG_OPTIONS,
    DIALOG_FOLDERS,
    DIALOG_ASK_REMOVE,
    DIALOG_BROWSER,
} Dialog;

/* What only a port can do. */
typedef enum Request {
    REQUEST_NONE,
    REQUEST_PLAY,  /* a session has begun */
    REQUEST_LEAVE, /* finish the recordings, then call app_leave_game */
    REQUEST_SCREENSHOT,
    REQUEST_TOGGLE_GIF,    /* and set `filming` */
    REQUEST_END_RECORDING, /* write it, and clear the session's `recording` */
    REQUEST_FLASH,         /* as `flash` is set up; call app_show_flashing as that goes on */
    REQUEST_STOP_FLASH,    /* without waiting: the job goes on until it has let go of the chip */
    REQUEST_END_FLASH,
} Request;

typedef struct AppOptions {
    MachineConfig machine;
    bool emulated; /* our games start as firmware */
    bool show_rate;
    bool runs_unfocused; /* for an author, who works in another window and keeps no place */
    const Store *store;
    const Disk *disk;
    void (*log)(const char *text); /* also gets each failure that the player is shown */
    SessionHooks hooks;
    /* Writes a moment that the hooks' `now` gave, briefly and in local time. May be NULL. */
    void (*name_time)(uint64_t time, char *text, size_t size);
} AppOptions;

enum { APP_BEEP_SAMPLES = PIEZO_SAMPLE_RATE / 60 };

typedef struct App {
    AppOptions options;
    Preferences preferences;
    Controls controls;
    uint32_t ticks;
    uint32_t pointed_at; /* the tick when the pointer was last used */
    bool scene_is_new;   /* another dialog, or none, has come up since the last click */
    uint32_t beep_ticks;
    int16_t beep[APP_BEEP_SAMPLES];
    bool done;

    Menu menu;
    Additions additions;
    Session *session;             /* NULL in the menu */
    bool direct;                  /* the game was named on the command line, so leaving it quits */
    bool asked_firmware;          /* whatever was chosen for the game, it runs as firmware */
    char help[ABOUT_FIELD_BYTES]; /* of the file that is played; may be empty */
    size_t slot;
    bool ticked;         /* the game ran in the last app_tick */
    uint32_t hold_ticks; /* for which it stands still, unless a key is pressed */
    bool filming;
    bool probing;
    Probe probe;
    Inside inside;
    Dialog dialog;
    Choices choices; /* of the dialog that is up */
    Pause pause;
    Action asked; /* by DIALOG_ASK_AGAIN */
    FlashSetup flash;
    FlashProgress progress;
    Notice notice;
    Error build_failure; /* of a watched folder; unless empty, it stops the game */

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

/* How a dialog works. Keys, a gamepad and the mouse all come to it as actions. */
typedef struct DialogKind {
    Request (*act)(App *app, Action action);
    void (*draw)(App *app);
} DialogKind;

static inline const Keymap *app_keys(const App *app)
{
    return &app->controls.keymap;
}

/* The question, or the job, is about the selection, which an addition would change. */
static inline bool app_holds_selection(const App *app)
{
    return app->dialog == DIALOG_ASK_FLASH || app->dialog == DIALOG_ASK_WIRING ||
           app->dialog == DIALOG_FLASHING;
}

static inline bool action_backs_out(Action action)
{
    return action == ACTION_LEAVE || action == ACTION_CANCEL;
}

App *app_open(const AppOptions *options);
/* False if a save or a recording could not be written at any time. */
bool app_close(App *app);

/* `path` is NULL for one of our games. */
bool app_launch(App *app, const Target *target, const char *title, const char *path, bool emulated,
                Error *error);
/* The options' machine, with what the player has chosen for this target. True if that makes one
 * of our games run as firmware. */
bool app_machine_for(App *app, const Target *target, MachineConfig *machine);
void app_leave_game(App *app);
void app_show_dialog(App *app, Dialog dialog);
void app_tick(App *app);
/* A few milliseconds of any long job: adding files, reading them, or replaying a state. Each tick
 * does some, and a port hurries them by calling this until the next is due. False if there is none.
 */
bool app_work(App *app);

/* What the last tick gives the speaker, at `app_volume`. */
size_t app_sound(App *app, const int16_t **samples);
int32_t app_volume(const App *app);
/* A short note, by which to judge the volume. */
void app_beep(App *app);
/* A direction that is held goes on moving through a list. */
void app_repeat_in_dialog(App *app);
Request app_event(App *app, const Event *event);
/* Its strings must last until the next call, or REQUEST_END_FLASH. */
void app_show_flashing(App *app, const FlashProgress *progress);

/* Of the game that is played, or else of the menu's selection. */
Look app_look(const App *app);
void app_resize(App *app, int32_t width, int32_t height);
/* Brings the canvas up to date. The caller shows its damaged parts and clears `damage_count`. */
void app_draw(App *app);
void app_title(const App *app, char *title, size_t size);

#endif
