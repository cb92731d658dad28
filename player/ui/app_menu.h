/* The app while the menu shows. Its dialogs are in library_dialogs.c and browser_dialog.c. */
#ifndef PLAYER_UI_APP_MENU_H
#define PLAYER_UI_APP_MENU_H

#include "player/ui/app.h"

/* From a key, a gamepad, or a click on a spot without an item. */
Request app_menu_action(App *app, Action action);
/* All else that the pointer and the wheel do. `spot` is what lies under the pointer, or NULL. */
Request app_menu_pointer(App *app, const Event *event, const Spot *spot);
void app_menu_tick(App *app);
/* A little of the library's work, and of the search for `additions`. False if there was none. */
bool app_menu_work(App *app);
bool app_menu_add(App *app);
/* Starts the selection's preview, and lays the menu out around it. */
void app_menu_arrange(App *app);
void app_menu_sort(App *app, int32_t step);

#endif
