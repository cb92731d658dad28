/* A drawing of the board, around the menu's preview. Its switches light up as the demo plays, and
 * work the menu when they are clicked. */
#ifndef PLAYER_UI_MENU_HANDHELD_H
#define PLAYER_UI_MENU_HANDHELD_H

#include "hw/boards.h"
#include "player/ui/draw/canvas.h"

typedef struct Handheld {
    Box board;
    Box glass;
    Box stick, button; /* empty where there is no room for them */
    uint8_t turns;     /* quarter turns clockwise */
} Handheld;

/* As long as `room`, at its top left, with the largest glass that fits. */
Handheld handheld_fit(Box room, int32_t unit, uint8_t turns);
/* Has the switches, the clock and the panel of `plan`, which is NULL for a plain TinyJoypad. */
void handheld_draw(const Handheld *handheld, Canvas *canvas, const Board *plan, uint8_t buttons);

#endif
