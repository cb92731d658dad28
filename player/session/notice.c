#include "player/session/notice.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LEAST_TICKS = 70, TICKS_A_LETTER = 3 };

static void show(Notice *notice, bool bad)
{
    notice->bad = bad;
    notice->changed = true;
    notice->ticks_left = LEAST_TICKS + TICKS_A_LETTER * (uint32_t)strlen(notice->message.text);
}

void notice_say(Notice *notice, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->message.text, sizeof notice->message.text, format, arguments);
    va_end(arguments);
    show(notice, false);
}

void notice_report(Notice *notice, const Error *error)
{
    if (notice->log && (!notice->ticks_left || strcmp(notice->message.text, error->text) != 0))
        notice->log(error->text);
    notice->message = *error;
    show(notice, true);
}

void notice_tick(Notice *notice)
{
    if (notice->ticks_left && --notice->ticks_left == 0)
        notice->changed = true;
}
