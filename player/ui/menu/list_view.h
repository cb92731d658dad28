/* The menu's list, and the tabs that choose its shelf. */
#ifndef PLAYER_UI_MENU_LIST_VIEW_H
#define PLAYER_UI_MENU_LIST_VIEW_H

#include "player/ui/menu/menu_view.h"

void list_draw(const Menu *menu, const MenuLayout *layout, Canvas *canvas);
void list_draw_tabs(const Menu *menu, Box tabs, Canvas *canvas, const Keymap *keys);
/* The first row to show when the scroll bar's thumb is dragged to `y`. */
int32_t list_top_at(const Menu *menu, const MenuLayout *layout, int32_t y);

#endif
