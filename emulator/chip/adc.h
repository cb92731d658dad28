/* The analog to digital converter (17). */
#ifndef EMULATOR_CHIP_ADC_H
#define EMULATOR_CHIP_ADC_H

#include "emulator/chip/access.h"

typedef struct Adc {
    uint64_t enabled_at, begins_at, ends_at; /* cycles */
    uint16_t sample;
    uint16_t result;
    uint8_t selection; /* ADMUX, as the conversion locked it */
    bool warm;         /* it has converted since it was enabled */
    bool sampled;
    bool result_locked; /* between reads of ADCL and ADCH */
} Adc;

/* Starts a conversion, if the ADC is enabled and free. */
void adc_start(Chip *chip, uint64_t cycle);
/* The flag in TIFR or GIFR that is chosen to start conversions, or 0. */
uint8_t adc_trigger_flag(const Chip *chip, uint8_t address);
void adc_trigger(Chip *chip, uint64_t cycle);
void adc_event(Chip *chip, uint64_t cycle);

void adc_write_control(Chip *chip, Write write);
void adc_write_selection(Chip *chip, Write write);
uint8_t adc_read_low(Chip *chip, uint64_t cycle);
uint8_t adc_read_high(Chip *chip, uint64_t cycle);

#endif
