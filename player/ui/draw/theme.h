/* The colours of the menu, the dialogs and the overlays. */
#ifndef PLAYER_UI_DRAW_THEME_H
#define PLAYER_UI_DRAW_THEME_H

enum {
    THEME_NIGHT = 0x0b0e17,
    THEME_PAGE = 0x121726,
    THEME_CARD = 0x1b2236,
    THEME_EDGE = 0x2e3856,
    THEME_FAINT = 0x66739a,
    THEME_SOFT = 0x9faccf,
    THEME_TEXT = 0xe9eefb,
    THEME_AMBER = 0xffc23d,
    THEME_CYAN = 0x52d3ff,
    THEME_GREEN = 0x5be39a,
    THEME_RED = 0xff6470,
};

#endif
