/* What the player does, free of SDL. */
#ifndef PLAYER_UI_EVENT_H
#define PLAYER_UI_EVENT_H

#include "player/ui/keys.h"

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

#endif
