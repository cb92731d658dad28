#include "ports/desktop/calendar.h"

#include <stdio.h>
#include <time.h>

uint64_t calendar_now(void)
{
    return (uint64_t)time(NULL);
}

void calendar_name(uint64_t moment, char *text, size_t size)
{
    const time_t then = (time_t)moment, now = time(NULL);
    struct tm day, today;
    char month[8];
    if (!localtime_r(&then, &day) || !localtime_r(&now, &today) ||
        !strftime(month, sizeof month, "%b", &day))
        snprintf(text, size, "?");
    else if (day.tm_year != today.tm_year)
        snprintf(text, size, "%d %s %lld", day.tm_mday, month, day.tm_year + 1900LL);
    else if (day.tm_yday != today.tm_yday)
        snprintf(text, size, "%d %s %02d:%02d", day.tm_mday, month, day.tm_hour, day.tm_min);
    else
        snprintf(text, size, "Today %02d:%02d", day.tm_hour, day.tm_min);
}
