/* The time of day, for save states. */
#ifndef PORTS_DESKTOP_CALENDAR_H
#define PORTS_DESKTOP_CALENDAR_H

#include <stddef.h>
#include <stdint.h>

/* In seconds since 1970, UTC. */
uint64_t calendar_now(void);
/* "Today 21:05", "4 Jan 21:05", or for another year "4 Jan 2026". */
void calendar_name(uint64_t moment, char *text, size_t size);

#endif
