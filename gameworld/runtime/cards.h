/* What the cards' rules and their pictures share. */
#ifndef GAMEWORLD_RUNTIME_CARDS_H
#define GAMEWORLD_RUNTIME_CARDS_H

#include "gameworld/runtime/game.h"

/* runtime.footer_ticks counts up, and then circles from FOOTER_LISTENS_FROM to 255. */
enum { FOOTER_BLINK_TICKS = 32, FOOTER_LISTENS_FROM = 128 };

/* A game with a lesson has a ready moment, and so can be retried straight from the result. */
#define game_teaches() (md_game()->lesson.letters != 0)

#endif
