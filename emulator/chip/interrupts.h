/* Interrupts are read off the flags and enables, so a flag waits until it is enabled (4.8, 9.1). */
#ifndef EMULATOR_CHIP_INTERRUPTS_H
#define EMULATOR_CHIP_INTERRUPTS_H

#include "emulator/chip/access.h"

typedef enum Vector {
    VECTOR_RESET,
    VECTOR_INT0,
    VECTOR_PIN_CHANGE,
    VECTOR_TIMER1_A,
    VECTOR_TIMER1_OVERFLOW,
    VECTOR_TIMER0_OVERFLOW,
    VECTOR_EEPROM,
    VECTOR_COMPARATOR,
    VECTOR_ADC,
    VECTOR_TIMER1_B,
    VECTOR_TIMER0_A,
    VECTOR_TIMER0_B,
    VECTOR_WATCHDOG,
    VECTOR_USI_START,
    VECTOR_USI_OVERFLOW,
    VECTOR_COUNT,
} Vector;

/* A bit for each vector that is flagged and enabled, whatever SREG says. */
uint32_t interrupts_pending(const Chip *chip);
/* Enters the lowest pending vector. */
void interrupts_enter(Chip *chip);
/* Sets flags in TIFR or GIFR. */
void interrupts_raise(Chip *chip, uint8_t address, uint8_t flags, uint64_t cycle);
/* Ends the batch if an interrupt is due after the current instruction. */
void interrupts_check(Chip *chip);

#endif
