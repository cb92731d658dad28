/* Hands each action, and the drawing, to the dialog that is up. */
#ifndef PLAYER_UI_DIALOGS_H
#define PLAYER_UI_DIALOGS_H

#include "player/ui/app.h"

Request dialogs_act(App *app, Action action);
void dialogs_draw(App *app);

#endif
