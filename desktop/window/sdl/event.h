/* What the player does, free of SDL. */
#ifndef DESKTOP_WINDOW_SDL_EVENT_H
#define DESKTOP_WINDOW_SDL_EVENT_H

#include "desktop/window/keys.h"

typedef enum EventKind {
    EVENT_KEY,
    EVENT_DROP,
    EVENT_FOCUS,
    EVENT_PAD_PLUGGED,
    EVENT_EXPOSED,
    EVENT_QUIT,
} EventKind;

typedef struct Event {
    EventKind kind;
    bool on; /* down, focused or plugged in */
    Key key;
    const char *path;
} Event;

typedef void (*EventHandler)(void *context, const Event *event);

/* Gamepads, now and as they are plugged in. Slow enough to leave until after the first frame. */
void events_start_gamepads(void);
/* Hands over all that has happened since the last call. */
void events_poll(EventHandler handler, void *context);

#endif
