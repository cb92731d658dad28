/* The system clock's prescaler and the PLL (6.5.2, 12.3.9). */
#ifndef EMULATOR_CHIP_CLOCK_H
#define EMULATOR_CHIP_CLOCK_H

#include "emulator/chip/access.h"

typedef struct Clock {
    uint64_t offset;   /* time = (cycle << shift) + offset, modulo 2^64 */
    uint64_t locks_at; /* the cycle from which CLKPR is protected again */
    uint64_t pll_ready_time;
    uint8_t shift;
    uint8_t fused_mhz;
} Clock;

static inline uint64_t clock_time(const Clock *clock, uint64_t cycle)
{
    return (cycle << clock->shift) + clock->offset;
}

/* The clocks that fuses can give without a crystal. */
static inline bool clock_mhz_exists(uint8_t mhz)
{
    return mhz == 1 || mhz == 8 || mhz == 16;
}

/* The first cycle that is not before a time. */
uint64_t clock_cycle(const Clock *clock, uint64_t time);
/* Whether the fuses make the PLL the system clock, in place of the RC oscillator. */
bool clock_is_pll(const Clock *clock);

void clock_reset(Chip *chip);
void clock_write_prescaler(Chip *chip, Write write);
uint8_t clock_read_prescaler(Chip *chip, uint64_t cycle);
void clock_write_pll(Chip *chip, Write write);
uint8_t clock_read_pll(Chip *chip, uint64_t cycle);

#endif
