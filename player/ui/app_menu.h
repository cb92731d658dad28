/* The app while the menu shows and no dialog lies over it. */
#ifndef PLAYER_UI_APP_MENU_H
#define PLAYER_UI_APP_MENU_H

#include "player/ui/app.h"

/* From a key, a gamepad, or a click on a spot without an item. */
Request app_menu_action(App *app, Action action);
/* All else that the pointer and the wheel do. `spot` is what lies under the pointer, or NULL. */
Request app_menu_pointer(App *app, const Event *event, const Spot *spot);
void app_menu_tick(App *app);

#endif
