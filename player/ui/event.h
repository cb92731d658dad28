/* What the player does, free of SDL. */
#ifndef PLAYER_UI_EVENT_H
#define PLAYER_UI_EVENT_H

#include "player/ui/keys.h"

typedef enum EventKind {
    EVENT_KEY,
    EVENT_POINTER_MOVE,
    EVENT_POINTER_PRESS,
    EVENT_WHEEL,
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
    int32_t x, y;  /* of the pointer, in the canvas's pixels */
    bool back;     /* the press is of the right button */
    bool twice;    /* it is the second of a double click */
    int32_t steps; /* of the wheel; down the page is positive */
} Event;

#endif
