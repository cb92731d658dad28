/* The computer's steady clock, as opposed to the emulated time. */
#ifndef HOST_UPTIME_H
#define HOST_UPTIME_H

#include <stdint.h>

enum { MILLISECOND_US = 1000, SECOND_US = 1000000 };

uint64_t uptime_us(void);

#endif
