/* What the self-test measures. */
#ifndef FIRMWARE_SELFTEST_CHECKS_H
#define FIRMWARE_SELFTEST_CHECKS_H

#include <stdbool.h>
#include <stdint.h>

/* The clock that the fuses give, timed against the watchdog. Call it before interrupts are on. */
uint8_t check_clock_mhz(void);
/* Writes cells across the whole EEPROM, and restores each. */
bool check_eeprom(void);
/* 0 to 1023. */
uint16_t check_adc(uint8_t channel);

#endif
