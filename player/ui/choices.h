/* A list of choices that keys, a gamepad and the mouse can all work.
 *
 * Its owner fills it anew from its own state before each use, and the cursor stays where it was. */
#ifndef PLAYER_UI_CHOICES_H
#define PLAYER_UI_CHOICES_H

#include "player/ui/draw/widgets.h"

enum { CHOICE_HEIGHT = 14, CHOICE_NONE = -1 };

typedef struct Choice {
    int32_t id; /* the owner's; not negative */
    char label[96];
    char value[64];   /* at the right; may be empty */
    bool adjustable;  /* left and right change the value */
    bool leads_on;    /* to another list */
    bool disabled;    /* it can be selected, for its hint, but not chosen */
    const char *hint; /* shown while it is selected; may be NULL */
} Choice;

/* All zeros is an empty list. */
typedef struct Choices {
    Choice *items;
    size_t count, room;
    size_t cursor;
    size_t top; /* the first row that shows */
} Choices;

typedef struct Chosen {
    int32_t id;   /* CHOICE_NONE if the action chose nothing */
    int32_t step; /* -1 for left, and otherwise 1 */
} Chosen;

/* Keeps the cursor. */
void choices_clear(Choices *choices);
/* Valid until the next is added. */
Choice *choices_add(Choices *choices, int32_t id, const char *label);
Choice *choices_add_value(Choices *choices, int32_t id, const char *label, const char *value);
/* NULL if the list is empty. */
const Choice *choices_selected(const Choices *choices);
void choices_free(Choices *choices);

/* Up and down move round the ends, fire chooses, and left and right adjust. */
Chosen choices_act(Choices *choices, Action action);
/* Moves without going round the ends. */
void choices_scroll(Choices *choices, int32_t rows);
/* Draws as many rows as `box` holds, scrolled so that the cursor shows. */
void choices_draw(Choices *choices, Canvas *canvas, Box box);
/* The same, with rows `pitch` apart in place of CHOICE_HEIGHT. */
void choices_draw_spaced(Choices *choices, Canvas *canvas, Box box, int32_t pitch);

#endif
