#include "emulator/chip/interrupts.h"

#include "emulator/chip/chip.h"

enum { ENTRY_CYCLES = 4 };

/* The flag that entering a vector clears. */
static const struct {
    uint8_t address, flag;
} cleared[VECTOR_COUNT] = {
    [VECTOR_INT0] = {GIFR, INTF0},           [VECTOR_PIN_CHANGE] = {GIFR, PCIF},
    [VECTOR_TIMER1_A] = {TIFR, OCF1A},       [VECTOR_TIMER1_OVERFLOW] = {TIFR, TOV1},
    [VECTOR_TIMER0_OVERFLOW] = {TIFR, TOV0}, [VECTOR_ADC] = {ADCSRA, ADIF},
    [VECTOR_TIMER1_B] = {TIFR, OCF1B},       [VECTOR_TIMER0_A] = {TIFR, OCF0A},
    [VECTOR_TIMER0_B] = {TIFR, OCF0B},       [VECTOR_WATCHDOG] = {WDTCR, WDIF},
};

static uint32_t when(int32_t condition, Vector vector)
{
    return (uint32_t)(condition != 0) << vector;
}

uint32_t interrupts_pending(const Chip *chip)
{
    const uint8_t *io = chip->core.data;
    uint8_t timers = io[TIFR] & io[TIMSK], usi = io[USISR] & io[USICR];
    uint32_t pending = 0;
    if (io[GIMSK]) {
        bool held_low = !(io[MCUCR] & ISC0) && !(chip->state.port.levels & PB2);
        uint8_t pins = io[GIMSK] & (io[GIFR] | (held_low ? INTF0 : 0));
        pending |= when(pins & INTF0, VECTOR_INT0) | when(pins & PCIF, VECTOR_PIN_CHANGE);
    }
    if (timers)
        pending |= when(timers & OCF1A, VECTOR_TIMER1_A) | when(timers & OCF1B, VECTOR_TIMER1_B) |
                   when(timers & OCF0A, VECTOR_TIMER0_A) | when(timers & OCF0B, VECTOR_TIMER0_B) |
                   when(timers & TOV1, VECTOR_TIMER1_OVERFLOW) |
                   when(timers & TOV0, VECTOR_TIMER0_OVERFLOW);
    if (usi & (USISIF | USIOIF))
        pending |= when(usi & USISIF, VECTOR_USI_START) | when(usi & USIOIF, VECTOR_USI_OVERFLOW);
    if (!((io[EECR] & EERIE) | (io[ADCSRA] & ADIE) | (io[WDTCR] & WDIE)))
        return pending;
    return pending | when((io[EECR] & (EERIE | EEPE)) == EERIE, VECTOR_EEPROM) |
           when((io[ADCSRA] & (ADIF | ADIE)) == (ADIF | ADIE), VECTOR_ADC) |
           when((io[WDTCR] & (WDIF | WDIE)) == (WDIF | WDIE), VECTOR_WATCHDOG);
}

void interrupts_enter(Chip *chip)
{
    Vector vector = (Vector)(__builtin_ffs((int)interrupts_pending(chip)) - 1);
    if (cleared[vector].address == TIFR)
        timers_clear_flags(chip, cleared[vector].flag, chip_cycle(chip));
    else
        chip->core.data[cleared[vector].address] &= (uint8_t)~cleared[vector].flag;
    if (vector == VECTOR_WATCHDOG)
        watchdog_acknowledge(chip);
    core_interrupt(&chip->core, vector * 2);
    core_spend(&chip->core, ENTRY_CYCLES);
}

void interrupts_raise(Chip *chip, uint8_t address, uint8_t flags, uint64_t cycle)
{
    uint8_t risen = flags & ~chip->core.data[address];
    chip->core.data[address] |= flags;
    if (risen & adc_trigger_flag(chip, address))
        adc_trigger(chip, cycle);
}

void interrupts_check(Chip *chip)
{
    if (chip->core.flags[FLAG_I] && interrupts_pending(chip))
        core_end_batch(&chip->core);
}
