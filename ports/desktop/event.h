/* SDL's events, as the player's. */
#ifndef PORTS_DESKTOP_EVENT_H
#define PORTS_DESKTOP_EVENT_H

#include "player/ui/event.h"

typedef void (*EventHandler)(void *context, const Event *event);

/* Gamepads, now and as they are plugged in. Slow enough to leave until after the first frame. */
void events_start_gamepads(void);
/* Hands over all that has happened since the last call. The pointer is in points. */
void events_poll(EventHandler handler, void *context);

#endif
