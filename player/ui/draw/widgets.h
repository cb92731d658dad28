/* Pieces that the menu, the dialogs and the overlays share. */
#ifndef PLAYER_UI_DRAW_WIDGETS_H
#define PLAYER_UI_DRAW_WIDGETS_H

#include "player/ui/draw/lettering.h"
#include "player/ui/draw/theme.h"
#include "player/ui/keys.h"

enum { PROMPT_GAP = 10 };

typedef struct Prompt {
    Action action;
    const char *label;
} Prompt;

void widget_card(Canvas *canvas, Box box, Colour fill, Colour edge);
/* A key with its name on it, its letters at `y`. Returns where the next thing would go. */
int32_t widget_keycap(Canvas *canvas, int32_t x, int32_t y, const char *name);
int32_t widget_keycap_width(const char *name);
/* The first key of each action from `first` to `last`, then the second, and so on, in as many
 * rounds as fit. Their letters are at the top of `row`. */
void widget_keys(Canvas *canvas, Box row, const Keymap *keys, bool on_pad, Action first,
                 Action last);
/* A row of keys and what they do, leaving out those that the device lacks or that do not fit.
 * Each can be clicked. */
void widget_prompts(Canvas *canvas, Box row, const Prompt *prompts, size_t count,
                    const Keymap *keys);

#endif
