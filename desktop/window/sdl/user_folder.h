/* Where the platform keeps this user's saves and settings. Needs no display. */
#ifndef DESKTOP_WINDOW_SDL_USER_FOLDER_H
#define DESKTOP_WINDOW_SDL_USER_FOLDER_H

#include "emulator/support/error.h"

/* Creates the folder and returns its path, ending in a separator, for the caller to free;
 * or NULL. */
char *user_folder(Error *error);

#endif
