/* The dialog that lists every key and button, as the player has chosen them. */
#ifndef PLAYER_UI_KEY_LIST_H
#define PLAYER_UI_KEY_LIST_H

#include "player/ui/app.h"

extern const DialogKind KEY_LIST;

/* At the part that suits what the player is doing. */
void key_list_show(App *app);

#endif
