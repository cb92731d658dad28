/* How the menu looks. */
#ifndef PLAYER_UI_MENU_MENU_VIEW_H
#define PLAYER_UI_MENU_MENU_VIEW_H

#include "player/ui/draw/screen.h"
#include "player/ui/menu/handheld.h"
#include "player/ui/menu/menu.h"

typedef struct MenuLayout {
    Box header, footer, list, pager, details;
    int32_t row_height, rows;
    Handheld handheld;
} MenuLayout;

MenuLayout menu_layout(const Canvas *canvas);
/* `screen` holds the preview. */
void menu_draw(const Menu *menu, const MenuLayout *layout, const Screen *screen, Canvas *canvas,
               const Keymap *keys);

#endif
