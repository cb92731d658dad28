/* The message that shows for a moment over everything else. */
#ifndef PLAYER_SESSION_NOTICE_H
#define PLAYER_SESSION_NOTICE_H

#include <stdint.h>

#include "base/error.h"
#include "base/printf_like.h"

typedef struct Notice {
    void (*log)(const char *text); /* also gets each report; may be NULL */
    Error message;
    bool bad;
    bool changed;
    uint32_t ticks_left;
    bool work_lost; /* a save, a place or a capture could not be written */
} Notice;

void notice_say(Notice *notice, const char *format, ...) PRINTF_LIKE(2, 3);
/* Also goes to the log, unless it is already showing. */
void notice_report(Notice *notice, const Error *error);
void notice_tick(Notice *notice);

#endif
