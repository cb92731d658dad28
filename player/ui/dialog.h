/* The cards that lie over the menu or the game. */
#ifndef PLAYER_UI_DIALOG_H
#define PLAYER_UI_DIALOG_H

#include "player/session/notice.h"
#include "player/ui/choices.h"

typedef struct DialogCard {
    const char *heading;
    Colour accent;
    const char *body; /* may be NULL */
    Choices *choices; /* may be NULL */
    bool asks, yes;   /* shows No and Yes, and which is chosen */
    bool has_progress;
    uint8_t percent;
    Prompt prompts[3]; /* up to the first without a label */
} DialogCard;

void dialog_draw(Canvas *canvas, const DialogCard *card, const Keymap *keys);
Box dialog_notice_box(const Canvas *canvas, const Notice *notice);
void dialog_draw_notice(Canvas *canvas, const Notice *notice);

#endif
