/* How the menu looks. */
#ifndef PLAYER_UI_MENU_MENU_VIEW_H
#define PLAYER_UI_MENU_MENU_VIEW_H

#include "player/ui/draw/screen.h"
#include "player/ui/menu/handheld.h"
#include "player/ui/menu/menu.h"

typedef struct MenuLayout {
    Box header, tabs, footer;
    Box list, scroll_bar, list_foot;
    Box details;
    int32_t row_height, rows;
    Handheld handheld;
} MenuLayout;

/* The board is drawn turned by so many quarters clockwise, as the preview is. */
MenuLayout menu_layout(const Canvas *canvas, uint8_t turns);
/* `screen` holds the preview. A spot's item is a row, or for ACTION_NEXT_SHELF a shelf. */
void menu_draw(const Menu *menu, const MenuLayout *layout, const Screen *screen, Canvas *canvas,
               const Keymap *keys);

#endif
