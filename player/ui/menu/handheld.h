/* A drawing of the board, around the menu's preview. Its switches light up as the demo plays. */
#ifndef PLAYER_UI_MENU_HANDHELD_H
#define PLAYER_UI_MENU_HANDHELD_H

#include "player/ui/draw/canvas.h"

typedef struct Handheld {
    Box board;
    Box glass;
    Box stick, button; /* empty where there is no room for them */
} Handheld;

/* As wide as `room`, at its top, with the largest glass that fits. */
Handheld handheld_fit(Box room, int32_t unit);
void handheld_draw(const Handheld *handheld, Canvas *canvas, uint8_t buttons);

#endif
