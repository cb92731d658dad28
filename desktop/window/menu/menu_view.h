/* How the menu looks. */
#ifndef DESKTOP_WINDOW_MENU_MENU_VIEW_H
#define DESKTOP_WINDOW_MENU_MENU_VIEW_H

#include "desktop/window/draw/screen.h"
#include "desktop/window/menu/handheld.h"
#include "desktop/window/menu/menu.h"

typedef struct MenuLayout {
    Box header, footer, list, pager, details;
    int32_t row_height, rows;
    Handheld handheld;
} MenuLayout;

MenuLayout menu_layout(const Canvas *canvas);
/* `screen` holds the preview. */
void menu_draw(const Menu *menu, const MenuLayout *layout, const Screen *screen, Canvas *canvas,
               bool on_pad);

#endif
