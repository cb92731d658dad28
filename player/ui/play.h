/* What the keys that are held do to a session, in one tick of the clock. */
#ifndef PLAYER_UI_PLAY_H
#define PLAYER_UI_PLAY_H

#include "player/session/session.h"
#include "player/ui/controls.h"
#include "player/ui/probe.h"

/* Plays, hurries or rewinds. The picture is turned clockwise by `turns` quarters, and `probe` may
 * be NULL. True if the game ran, and so has sound to play. */
bool play_tick(Session *session, Controls *controls, uint8_t turns, Probe *probe);

#endif
