/* An author's game in the window. It plays as firmware, so that no mistake in it can crash or hang
 * the window, and it is as slow as on the chip. */
#ifndef PORTS_DESKTOP_OWN_GAME_H
#define PORTS_DESKTOP_OWN_GAME_H

#include "ports/desktop/desktop.h"

/* Builds the game in the folder. With --watch, the window opens even if that fails. */
bool own_game_launch(Desktop *desktop, const char *path, Error *error);
/* For each tick of a session, with --watch. False if the session is of something else. */
bool own_game_follow(Desktop *desktop);

#endif
