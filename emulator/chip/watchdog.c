#include "emulator/chip/watchdog.h"

#include "emulator/chip/chip.h"

enum { SHORTEST_TIME = BOARD_CLOCK_HZ / 128000 * 2048, LARGEST_PRESCALE = 9 };

static uint64_t timeout(uint8_t control)
{
    uint32_t prescale = (control & WDP_LOW) | (control & WDP3 ? 8U : 0);
    return (uint64_t)SHORTEST_TIME << (prescale < LARGEST_PRESCALE ? prescale : LARGEST_PRESCALE);
}

void watchdog_schedule(Chip *chip)
{
    uint8_t control = chip->core.data[WDTCR];
    uint64_t end = chip->state.watchdog.start_time + timeout(control);
    chip_schedule(chip, EVENT_WATCHDOG,
                  control & (WDE | WDIE) ? clock_cycle(&chip->state.clock, end) : NEVER);
}

void watchdog_restart(Chip *chip, uint64_t cycle)
{
    chip->state.watchdog.start_time = clock_time(&chip->state.clock, cycle);
    watchdog_schedule(chip);
}

void watchdog_reset(Chip *chip)
{
    chip->state.watchdog.locks_at = 0;
    chip->core.data[WDTCR] = chip->core.data[MCUSR] & WDRF ? WDE : 0;
    watchdog_restart(chip, chip_cycle(chip));
}

void watchdog_event(Chip *chip)
{
    uint8_t *control = &chip->core.data[WDTCR];
    if ((*control & WDE) && (*control & (WDIE | WDIF)) != WDIE) {
        chip_reset(chip, WDRF);
        sleep_through_reset(chip);
        watchdog_restart(chip, chip->state.due[EVENT_CLOCK_STARTED]);
        return;
    }
    *control |= WDIF;
    chip->state.watchdog.start_time += timeout(*control);
    watchdog_schedule(chip);
}

void watchdog_acknowledge(Chip *chip)
{
    if (chip->core.data[WDTCR] & WDE)
        chip->core.data[WDTCR] &= (uint8_t)~WDIE;
}

uint8_t watchdog_read_control(Chip *chip, uint64_t cycle)
{
    uint8_t value = chip->core.data[WDTCR] & (uint8_t)~WDCE;
    return cycle + 1 < chip->state.watchdog.locks_at ? value | WDCE : value;
}

void watchdog_write_control(Chip *chip, Write write)
{
    Watchdog *watchdog = &chip->state.watchdog;
    uint8_t *io = chip->core.data, before = io[WDTCR];
    bool can_stop = write.cycle < watchdog->locks_at && !(io[MCUSR] & WDRF);
    io[WDTCR] = (write.value & (WDIE | WDP3 | WDE | WDP_LOW)) | (before & ~write.ones & WDIF) |
                (can_stop ? 0 : before & WDE);
    if ((write.value & (WDCE | WDE)) == (WDCE | WDE))
        watchdog->locks_at = write.cycle + UNLOCKED_CYCLES + 1;
    /* The counter runs on, so a shorter period ends at its next multiple. */
    uint64_t now = clock_time(&chip->state.clock, write.cycle);
    watchdog->start_time =
        before & (WDE | WDIE) ? now - (now - watchdog->start_time) % timeout(io[WDTCR]) : now;
    watchdog_schedule(chip);
}

void watchdog_write_reset_flags(Chip *chip, Write write)
{
    chip->core.data[MCUSR] &= write.value;
}
