/* Files for game launchers, written to the current folder. None needs a display. */
#ifndef PORTS_DESKTOP_LAUNCHERS_H
#define PORTS_DESKTOP_LAUNCHERS_H

#include "base/error.h"
#include "player/ui/draw/box.h"

/* TITLE.bmp from each game's demo, and menu.bmp. They show no save or setting. */
bool export_screenshots(Box size, Error *error);
/* TITLE.joy for each game. */
bool export_launchers(Error *error);

#endif
