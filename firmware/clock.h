/* The tick, from Timer0. */
#ifndef FIRMWARE_CLOCK_H
#define FIRMWARE_CLOCK_H

#include <stdbool.h>

/* Also enables interrupts. */
void clock_start(void);
bool clock_tick_is_due(void);
/* Sleeps until a tick is due, and counts it as taken. */
void clock_await_tick(void);
/* Stops every clock until the button has been pressed and released. */
void clock_power_down(void);

#endif
