/* Files for game launchers, written to the current folder. None needs a display. */
#ifndef DESKTOP_WINDOW_EXPORT_H
#define DESKTOP_WINDOW_EXPORT_H

#include "desktop/window/draw/box.h"
#include "emulator/support/error.h"

/* TITLE.bmp from each game's demo, and menu.bmp. They show no save or setting. */
bool export_screenshots(Box size, Error *error);
/* TITLE.joy for each game. */
bool export_launchers(Error *error);

#endif
