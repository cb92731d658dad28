#include "emulator/chip/sleep.h"

#include "emulator/chip/chip.h"
#include "emulator/chip/interrupts.h"

enum {
    WAKE_CYCLES = 4,
    RC_START_TIME = 6 * 2,
    RESET_TIME = BOARD_CLOCK_HZ / 1000 * 64,
    PLL_START_TIME = 14 + 16384 + RESET_TIME,
};

static const uint16_t wakers[] = {
    [IDLE] = UINT16_MAX,
    [ADC_SLEEP] = 1 << VECTOR_INT0 | 1 << VECTOR_PIN_CHANGE | 1 << VECTOR_EEPROM | 1 << VECTOR_ADC |
                  1 << VECTOR_WATCHDOG | 1 << VECTOR_USI_START,
    [POWER_DOWN] =
        1 << VECTOR_INT0 | 1 << VECTOR_PIN_CHANGE | 1 << VECTOR_WATCHDOG | 1 << VECTOR_USI_START,
    [CLOCK_STARTING] = 0,
};

static void set_mode(Chip *chip, SleepMode mode, uint64_t cycle)
{
    bool timers_affected = (mode >= ADC_SLEEP) != (chip->state.sleep.mode >= ADC_SLEEP);
    if (timers_affected)
        timers_sync(chip, cycle);
    chip->state.sleep.mode = mode;
    if (timers_affected)
        timers_schedule(chip);
}

static void start_clock(Chip *chip, uint64_t delay)
{
    set_mode(chip, CLOCK_STARTING, chip_cycle(chip));
    uint64_t started = clock_cycle(&chip->state.clock, chip_time(chip) + delay);
    chip_schedule(chip, EVENT_CLOCK_STARTED, started + WAKE_CYCLES);
}

void sleep_begin(Chip *chip)
{
    uint8_t control = chip->core.data[MCUCR];
    if (!(control & SE))
        return;
    SleepMode mode = control & SM1 ? POWER_DOWN : control & SM0 ? ADC_SLEEP : IDLE;
    set_mode(chip, mode, chip_cycle(chip));
    if (mode != POWER_DOWN)
        adc_start(chip, chip_cycle(chip));
}

void sleep_until(Chip *chip, uint64_t cycle)
{
    Sleep *sleep = &chip->state.sleep;
    if (!(interrupts_pending(chip) & wakers[sleep->mode])) {
        sleep->time_asleep += clock_time(&chip->state.clock, cycle) - chip_time(chip);
        core_spend(&chip->core, cycle - chip_cycle(chip));
    } else if (sleep->mode == POWER_DOWN) {
        start_clock(chip, clock_is_pll(&chip->state.clock) ? PLL_START_TIME : RC_START_TIME);
    } else {
        set_mode(chip, AWAKE, chip_cycle(chip));
        core_spend(&chip->core, WAKE_CYCLES);
    }
}

void sleep_through_reset(Chip *chip)
{
    start_clock(chip, clock_is_pll(&chip->state.clock) ? PLL_START_TIME : RESET_TIME);
}

void sleep_end(Chip *chip, uint64_t cycle)
{
    chip_schedule(chip, EVENT_CLOCK_STARTED, NEVER);
    set_mode(chip, AWAKE, cycle);
}
