/* Pieces that the menu, the dialogs and the overlays share. */
#ifndef DESKTOP_WINDOW_DRAW_WIDGETS_H
#define DESKTOP_WINDOW_DRAW_WIDGETS_H

#include "desktop/window/draw/lettering.h"
#include "desktop/window/draw/theme.h"
#include "desktop/window/keys.h"

enum { PROMPT_GAP = 10 };

typedef struct Prompt {
    Action action;
    const char *label;
} Prompt;

void widget_card(Canvas *canvas, Box box, Colour fill, Colour edge);
/* A key with its name on it, its letters at `y`. Returns where the next thing would go. */
int32_t widget_keycap(Canvas *canvas, int32_t x, int32_t y, const char *name);
int32_t widget_keycap_width(const char *name);
/* A row of keys and what they do, leaving out those that the device lacks or that do not fit. */
void widget_prompts(Canvas *canvas, Box row, const Prompt *prompts, size_t count, bool on_pad);

#endif
