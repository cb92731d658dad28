/* The menu's options, the list of the library's folders, and the browser that adds to it. */
#ifndef PLAYER_UI_LIBRARY_DIALOGS_H
#define PLAYER_UI_LIBRARY_DIALOGS_H

#include "player/ui/app.h"

extern const DialogKind LIBRARY_OPTIONS, LIBRARY_FOLDERS, LIBRARY_REMOVAL, LIBRARY_BROWSER;

/* Asks about a folder; given "", about all that is missing; given NULL, about the selection. */
void library_ask_remove(App *app, const char *folder);
void browser_show(App *app);
/* Takes a key that pages, goes up, or jumps to a name. False for any other. */
bool browser_type(App *app, Key key);

#endif
