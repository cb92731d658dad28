/* The panel's views and what they share, for the files of this folder. */
#ifndef PLAYER_UI_INSIDE_VIEWS_H
#define PLAYER_UI_INSIDE_VIEWS_H

#include "player/ui/draw/widgets.h"
#include "player/ui/inside/inside.h"

enum { VIEW_MARGIN = 6, VIEW_ROW = LINE_HEIGHT, VIEW_BAR_WIDTH = 5 };

/* One of the player's actions, or else a key that has none. */
typedef struct CommandKey {
    Action action;
    uint8_t key;
} CommandKey;

extern const CommandKey COMMAND_KEYS[COMMAND_CLOSE + 1];

bool view_pointed(const Inside *inside, Box box);
/* Makes the box clickable. True if the pointer is over it. */
bool view_button(Inside *inside, Box box, Command command, int32_t item);
/* From `cold`, for a heat of 0, to amber. */
Colour view_heated(Colour cold, uint8_t heat);
/* Bounds `*top`, and draws a scroll bar at the right of `box` if `count` rows do not all show. */
void view_scroll(Canvas *canvas, Box box, int32_t *top, int32_t rows, int32_t count);
/* Says why a view is empty. */
void view_explain(Canvas *canvas, Box box, const char *text);
/* Takes `height` from the top of `box`, and returns it. */
Box view_take(Box *box, int32_t height);

void variables_view_draw(Inside *inside, Canvas *canvas, Box box);
void variables_view_draw_chosen(Inside *inside, Canvas *canvas, Box box);
/* The RAM or the EEPROM, whichever is the view. */
void memory_view_draw(Inside *inside, Canvas *canvas, Box box);
void cycles_view_draw(const Inside *inside, Canvas *canvas, Box box);
/* `back` counts the newest lines that are left out. With a `back`, long lines wrap. */
void printed_view_draw(const Printer *printer, int32_t *back, Canvas *canvas, Box box);

#endif
