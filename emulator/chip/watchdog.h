/* The watchdog, at safety level 1 (8.4). */
#ifndef EMULATOR_CHIP_WATCHDOG_H
#define EMULATOR_CHIP_WATCHDOG_H

#include "emulator/chip/access.h"

typedef struct Watchdog {
    uint64_t start_time;
    uint64_t locks_at; /* the cycle from which WDE is protected again */
} Watchdog;

void watchdog_reset(Chip *chip);
/* The WDR instruction. */
void watchdog_restart(Chip *chip, uint64_t cycle);
void watchdog_schedule(Chip *chip);
void watchdog_event(Chip *chip);
/* Its vector has been entered. */
void watchdog_acknowledge(Chip *chip);
uint8_t watchdog_read_control(Chip *chip, uint64_t cycle);
void watchdog_write_control(Chip *chip, Write write);
void watchdog_write_reset_flags(Chip *chip, Write write);

#endif
