#include "emulator/chip/clock.h"

#include "emulator/chip/chip.h"

enum { LARGEST_PRESCALE = 8, CKDIV8_PRESCALE = 3, PLL_LOCK_TIME = BOARD_CLOCK_HZ / 10000 };

/* Centuries away, and far enough from overflow. */
#define LATEST_TIME (UINT64_C(1) << 60)

uint64_t clock_cycle(const Clock *clock, uint64_t time)
{
    uint64_t periods = (time < LATEST_TIME ? time : LATEST_TIME) - clock->offset;
    return (int64_t)periods <= 0 ? 0 : ((periods - 1) >> clock->shift) + 1;
}

bool clock_is_pll(const Clock *clock)
{
    return clock->fused_mhz == 16;
}

static void set_prescale(Chip *chip, uint8_t prescale, uint64_t cycle)
{
    Clock *clock = &chip->state.clock;
    uint64_t time = clock_time(clock, cycle);
    clock->shift = (uint8_t)(prescale + !clock_is_pll(clock));
    clock->offset = time - (cycle << clock->shift);
    chip->core.data[CLKPR] = prescale;
}

void clock_reset(Chip *chip)
{
    Clock *clock = &chip->state.clock;
    clock->locks_at = 0;
    set_prescale(chip, clock->fused_mhz == 1 ? CKDIV8_PRESCALE : 0, chip_cycle(chip));
    chip->core.data[PLLCSR] = clock_is_pll(clock) ? PLLE : 0;
}

void clock_write_prescaler(Chip *chip, Write write)
{
    Clock *clock = &chip->state.clock;
    bool unlocked = write.cycle < clock->locks_at;
    if (write.value == CLKPCE && !unlocked)
        clock->locks_at = write.cycle + UNLOCKED_CYCLES + 1;
    if ((write.value & CLKPCE) || !unlocked)
        return;
    clock->locks_at = 0;
    if ((write.value & CLKPS) > LARGEST_PRESCALE)
        return;
    timers_sync(chip, write.cycle);
    set_prescale(chip, write.value & CLKPS, write.cycle);
    timers_schedule(chip);
    eeprom_schedule(chip);
    watchdog_schedule(chip);
    core_end_batch(&chip->core);
}

uint8_t clock_read_prescaler(Chip *chip, uint64_t cycle)
{
    return (chip->core.data[CLKPR] & CLKPS) | (cycle + 1 < chip->state.clock.locks_at ? CLKPCE : 0);
}

void clock_write_pll(Chip *chip, Write write)
{
    Clock *clock = &chip->state.clock;
    uint8_t *io = chip->core.data, value = write.value & (LSM | PCKE | PLLE);
    if (clock_is_pll(clock))
        value = (value & PCKE) | PLLE;
    if (!(value & PLLE))
        value &= LSM;
    if (value & ~io[PLLCSR] & PLLE)
        clock->pll_ready_time = clock_time(clock, write.cycle) + PLL_LOCK_TIME;
    bool switched = (value ^ io[PLLCSR]) & (LSM | PCKE);
    timers_sync(chip, write.cycle);
    io[PLLCSR] = value;
    if (switched)
        timer_restart_prescaler(chip, TIMER1, write.cycle);
    timers_schedule(chip);
}

uint8_t clock_read_pll(Chip *chip, uint64_t cycle)
{
    const Clock *clock = &chip->state.clock;
    uint8_t value = chip->core.data[PLLCSR] & (LSM | PCKE | PLLE);
    return (value & PLLE) && clock_time(clock, cycle) >= clock->pll_ready_time ? value | PLOCK
                                                                               : value;
}
