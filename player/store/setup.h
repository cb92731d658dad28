/* The board, clock and panel that a player has chosen for one game. They are the settings
 * board.NAME, clock.NAME and panel.NAME, where NAME is that of the game's save. A board from a file
 * is copied to boards/ in the store, so that the choice outlasts the file. */
#ifndef PLAYER_STORE_SETUP_H
#define PLAYER_STORE_SETUP_H

#include "emulator/config.h"
#include "player/store/owner.h"
#include "player/store/settings.h"

/* Fills in what `machine` leaves unsaid. False if a choice cannot be read; the rest
 * is then still filled in. */
bool setup_recall(const Settings *settings, const Owner *owner, MachineConfig *machine,
                  Error *error);
/* Each takes the unsaid value, or a board that is not given, to forget the choice. */
bool setup_choose_board(Settings *settings, const Owner *owner, const Board *board, Error *error);
bool setup_choose_clock(Settings *settings, const Owner *owner, BoardClock clock, Error *error);
bool setup_choose_panel(Settings *settings, const Owner *owner, PanelKind panel, Error *error);

/* The built-in boards and then the player's own, for the caller to free. Names are unique. */
Board *setup_boards(const Store *store, size_t *count);

#endif
