/* The sleep modes, and the clock's start-up after power-down or a reset (6.2, 7.1). */
#ifndef EMULATOR_CHIP_SLEEP_H
#define EMULATOR_CHIP_SLEEP_H

#include "emulator/chip/access.h"

/* From ADC_SLEEP on, the timers stand still. */
typedef enum SleepMode { AWAKE, IDLE, ADC_SLEEP, POWER_DOWN, CLOCK_STARTING } SleepMode;

typedef struct Sleep {
    uint64_t time_asleep;
    SleepMode mode;
} Sleep;

/* The SLEEP instruction. */
void sleep_begin(Chip *chip);
/* Wakes if an interrupt asks; otherwise sleeps on to the cycle. */
void sleep_until(Chip *chip, uint64_t cycle);
/* Holds the chip for the start-up time that follows a reset. */
void sleep_through_reset(Chip *chip);
void sleep_end(Chip *chip, uint64_t cycle);

#endif
