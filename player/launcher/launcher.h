/* Choosing one of our games with a pad. launcher_view.h draws it. */
#ifndef PLAYER_LAUNCHER_LAUNCHER_H
#define PLAYER_LAUNCHER_LAUNCHER_H

#include <stdbool.h>
#include <stdint.h>

/* A game's place on the reel, in the units of `reel`. */
enum { LAUNCHER_REEL_STEP = 64 };

/* Plain numbers, from which the whole picture follows. All zeros is the first game. */
typedef struct Launcher {
    uint32_t selected; /* in the catalogue */
    uint32_t reel;     /* glides to the selected game */
    uint32_t ticks;    /* since it was selected */
    uint8_t held, repeat_wait;
} Launcher;

/* Selects the game with this id, if there is one, without gliding. */
void launcher_select(Launcher *launcher, const char *id);
/* Goes down the list, or up it, and round at its ends. */
void launcher_move(Launcher *launcher, int32_t games);
/* `buttons` is a set of BOARD_SWITCH_ bits. True when the selected game is chosen. */
bool launcher_tick(Launcher *launcher, uint8_t buttons);

#endif
