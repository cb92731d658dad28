/* The app on this computer: it carries out the app's requests with files, avrdude and the debugger.
 */
#ifndef PORTS_DESKTOP_DESKTOP_H
#define PORTS_DESKTOP_DESKTOP_H

#include "host/files/watch.h"
#include "host/flash/flash.h"
#include "host/inspect/inspector.h"
#include "host/media/recorder.h"
#include "host/sdk/rebuilder.h"
#include "player/ui/app.h"

typedef struct DesktopOptions {
    AppOptions app;     /* the desktop adds the store, the disk and the hooks */
    const char *inside; /* the variables to look at from the start; may be NULL */
    bool watch;
    const char *programmer, *port; /* NULL: as last time */
    Inspector *inspector;          /* for --strict and --gdb; otherwise NULL */
} DesktopOptions;

typedef struct Desktop {
    DesktopOptions options;
    char *folder;
    Store store;
    Disk disk;
    App *app;
    Recorder recorder;
    Watch watch;
    Rebuilder *rebuilder; /* of a game's folder; otherwise NULL */
    FlashJob *flash;
    bool crash_reported;
} Desktop;

/* `folder` is the user folder, ending in a separator. */
Desktop *desktop_open(const DesktopOptions *options, const char *folder);
/* False if a save or a recording could not be written at any time. */
bool desktop_close(Desktop *desktop);

/* `path` is NULL for one of our games. */
bool desktop_launch(Desktop *desktop, const Target *target, const char *title, const char *path,
                    bool emulated, Error *error);
/* Restarts the session with another build. */
void desktop_reload(Desktop *desktop, const Image *image);
void desktop_leave_game(Desktop *desktop);
void desktop_event(Desktop *desktop, const Event *event);
void desktop_tick(Desktop *desktop);

#endif
