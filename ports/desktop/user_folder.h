/* Where the platform keeps this user's saves and settings. Needs no display. */
#ifndef PORTS_DESKTOP_USER_FOLDER_H
#define PORTS_DESKTOP_USER_FOLDER_H

#include "base/error.h"

/* Creates the folder and returns its path, ending in a separator, for the caller to free;
 * or NULL. */
char *user_folder(Error *error);
/* The same for the folder that holds this program. */
char *program_folder(void);

#endif
