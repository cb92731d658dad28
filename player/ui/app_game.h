/* What actions do while there is a session. */
#ifndef PLAYER_UI_APP_GAME_H
#define PLAYER_UI_APP_GAME_H

#include "player/ui/app.h"

/* From a key. One that would end a run asks to be pressed again. */
Request app_game_action(App *app, Action action);
/* The same, without asking. */
Request app_game_carry_out(App *app, Action action);
/* For the menu; or for good, if the game was named on the command line. */
Request app_game_leave(App *app);

extern const DialogKind ASK_AGAIN;

#endif
