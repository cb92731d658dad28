/* What a test leaves in SRAM for a fixture. */
#ifndef TESTS_EMULATOR_CHIP_PROTOCOL_H
#define TESTS_EMULATOR_CHIP_PROTOCOL_H

#include <stdint.h>

enum { SETTINGS_ADDRESS = 0x100, CASE_NAME_ADDRESS = 0x120 };

typedef struct TimerSettings {
    uint8_t tccr0a, tccr0b, tccr1, gtccr, pllcsr, timsk;
    uint8_t top;     /* OCR0A and OCR1C */
    uint8_t compare; /* OCR0B and OCR1B */
} TimerSettings;

#endif
