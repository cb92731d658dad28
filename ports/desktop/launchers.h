/* Files for game launchers, written to the current folder. None needs a display. */
#ifndef PORTS_DESKTOP_LAUNCHERS_H
#define PORTS_DESKTOP_LAUNCHERS_H

#include "player/ui/draw/box.h"
#include "player/ui/menu/menu.h"

/* TITLE.bmp from each entry's preview, and menu.bmp. They show no save or setting. */
bool launchers_write_screenshots(Menu *menu, Box size, Error *error);
/* TITLE.joy for each game. */
bool launchers_write(Error *error);

#endif
