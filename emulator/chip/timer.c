#include "emulator/chip/timer.h"

#include "emulator/chip/chip.h"
#include "emulator/chip/interrupts.h"

/* After this many returns to 0, buffered values are in force and every flag has been raised. */
enum { SETTLING_PERIODS = 3 };

static TimerSetup setup_of(const Chip *chip, TimerUnit unit)
{
    TimerSetup setup = unit == TIMER0 ? timer0_setup(chip) : timer1_setup(chip);
    setup.frozen |= chip->state.sleep.mode >= ADC_SLEEP;
    return setup;
}

static uint64_t source_at(const Chip *chip, const TimerSetup *setup, uint64_t cycle)
{
    return setup->pll_shift ? clock_time(&chip->state.clock, cycle) << setup->pll_shift : cycle;
}

static uint64_t cycle_of_tick(const Chip *chip, const TimerSetup *setup, const Timer *timer,
                              uint64_t tick)
{
    uint64_t source = timer->origin + (tick << setup->shift);
    if (!setup->pll_shift)
        return source;
    return clock_cycle(&chip->state.clock, ((source - 1) >> setup->pll_shift) + 1);
}

/* How many ticks can pass that neither reach nor leave a count where something happens. */
static uint32_t quiet_ticks(const Timer *timer, uint8_t limit)
{
    const uint8_t points[] = {0, 0xff, limit, timer->compare[CHANNEL_A], timer->compare[CHANNEL_B]};
    uint8_t nearest = timer->match_blocked ? 0 : 0xff;
    for (uint32_t index = 0; index < sizeof points; index++) {
        uint8_t distance =
            timer->down ? timer->count - points[index] : points[index] - timer->count;
        if (distance < nearest)
            nearest = distance;
    }
    return nearest ? nearest - 1U : 0;
}

static void count_quietly(Timer *timer, uint64_t ticks)
{
    timer->count = (uint8_t)(timer->down ? timer->count - ticks : timer->count + ticks);
}

void timer_tick(Chip *chip, TimerUnit unit, const TimerSetup *setup, uint64_t cycle)
{
    Timer *timer = &chip->state.timers[unit];
    uint8_t outputs = timer->outputs, flags = setup->tick(timer, chip->core.data);
    if (flags)
        interrupts_raise(chip, TIFR, flags, cycle);
    if ((flags & OCF0A) && usi_follows_timer(chip))
        usi_strobe(chip, cycle);
    if (timer->outputs != outputs)
        port_configure(chip, cycle);
}

static void count_ticks(Chip *chip, TimerUnit unit, const TimerSetup *setup, uint64_t done,
                        uint64_t last)
{
    Timer *timer = &chip->state.timers[unit];
    uint32_t periods = 0;
    for (uint32_t quiet; (quiet = quiet_ticks(timer, setup->limit)) < last - done;) {
        count_quietly(timer, quiet);
        done += quiet + 1;
        timer_tick(chip, unit, setup, cycle_of_tick(chip, setup, timer, done));
        if (!setup->connected && timer->count == 0 && ++periods == SETTLING_PERIODS)
            done = last - (last - done) % setup->period(timer, chip->core.data);
    }
    count_quietly(timer, last - done);
}

void timer_sync(Chip *chip, TimerUnit unit, uint64_t cycle)
{
    Timer *timer = &chip->state.timers[unit];
    TimerSetup setup = setup_of(chip, unit);
    uint64_t from = timer->synced, to = source_at(chip, &setup, cycle);
    if (to <= from)
        return;
    timer->synced = to;
    if (setup.frozen)
        timer->origin += to - from;
    else if (setup.counting)
        count_ticks(chip, unit, &setup, (from - timer->origin) >> setup.shift,
                    (to - timer->origin) >> setup.shift);
}

/* Counts ahead on a copy, to the first tick that something is waiting for. */
static uint64_t next_event(const Chip *chip, TimerUnit unit)
{
    const uint8_t *io = chip->core.data;
    TimerSetup setup = setup_of(chip, unit);
    uint8_t awaited = (io[TIMSK] | adc_trigger_flag(chip, TIFR)) & ~io[TIFR];
    awaited = (awaited | (usi_follows_timer(chip) ? OCF0A : 0)) & setup.flags;
    if (!setup.counting || setup.frozen || (!awaited && !setup.connected))
        return NEVER;
    Timer timer = chip->state.timers[unit];
    uint64_t tick = (timer.synced - timer.origin) >> setup.shift;
    for (uint32_t periods = 0; periods < SETTLING_PERIODS; periods += timer.count == 0) {
        uint32_t quiet = quiet_ticks(&timer, setup.limit);
        uint8_t outputs = timer.outputs;
        count_quietly(&timer, quiet);
        tick += quiet + 1;
        if ((setup.tick(&timer, io) & awaited) || timer.outputs != outputs)
            return cycle_of_tick(chip, &setup, &timer, tick);
    }
    /* Nothing will happen, but a connected timer must not fall far behind. */
    return setup.connected ? cycle_of_tick(chip, &setup, &timer, tick + UINT8_MAX) : NEVER;
}

static void find_quiet_spell(Chip *chip, TimerUnit unit)
{
    Timer *timer = &chip->state.timers[unit];
    TimerSetup setup = setup_of(chip, unit);
    uint64_t tick = (timer->synced - timer->origin) >> setup.shift;
    timer->quiet_shift = setup.shift;
    timer->quiet_step = 0;
    timer->quiet_until = NEVER;
    if (setup.counting && !setup.frozen) {
        tick += quiet_ticks(timer, setup.limit) + 1;
        timer->quiet_step = timer->down ? -1 : 1;
        timer->quiet_until = setup.pll_shift ? 0 : cycle_of_tick(chip, &setup, timer, tick);
    }
}

/* Returns whether the timer had to be synced. */
static bool catch_up(Chip *chip, TimerUnit unit, uint64_t cycle)
{
    if (cycle < chip->state.timers[unit].quiet_until)
        return false;
    timer_sync(chip, unit, cycle);
    find_quiet_spell(chip, unit);
    return true;
}

uint8_t timer_read_count(Chip *chip, TimerUnit unit, uint64_t cycle)
{
    const Timer *timer = &chip->state.timers[unit];
    if (catch_up(chip, unit, cycle))
        return timer->count;
    uint64_t ticks = ((cycle - timer->origin) >> timer->quiet_shift) -
                     ((timer->synced - timer->origin) >> timer->quiet_shift);
    return (uint8_t)(timer->count + timer->quiet_step * (uint8_t)ticks);
}

void timer_schedule(Chip *chip, TimerUnit unit)
{
    find_quiet_spell(chip, unit);
    chip_schedule(chip, unit == TIMER0 ? EVENT_TIMER0 : EVENT_TIMER1, next_event(chip, unit));
}

void timer_event(Chip *chip, TimerUnit unit, uint64_t cycle)
{
    timer_sync(chip, unit, cycle);
    timer_schedule(chip, unit);
}

void timers_sync(Chip *chip, uint64_t cycle)
{
    timer_sync(chip, TIMER0, cycle);
    timer_sync(chip, TIMER1, cycle);
}

void timers_schedule(Chip *chip)
{
    timer_schedule(chip, TIMER0);
    timer_schedule(chip, TIMER1);
}

void timers_reset(Chip *chip)
{
    chip->core.data[OCR1C] = 0xff;
    for (TimerUnit unit = 0; unit < TIMER_COUNT; unit++) {
        chip->state.timers[unit] = (Timer){.synced = chip_cycle(chip), .origin = chip_cycle(chip)};
        find_quiet_spell(chip, unit);
    }
}

bool timer_resume(Chip *chip, TimerUnit unit)
{
    TimerSetup setup = setup_of(chip, unit);
    find_quiet_spell(chip, unit);
    return chip->state.timers[unit].synced <= source_at(chip, &setup, chip_cycle(chip)) &&
           next_event(chip, unit) > chip_cycle(chip);
}

void timer_restart_prescaler(Chip *chip, TimerUnit unit, uint64_t cycle)
{
    Timer *timer = &chip->state.timers[unit];
    TimerSetup setup = setup_of(chip, unit);
    timer->origin = timer->synced = source_at(chip, &setup, cycle);
}

void timer_output(Timer *timer, Channel channel, OutputMode action)
{
    uint8_t bit = (uint8_t)(1 << channel);
    if (action == OUTPUT_TOGGLE)
        timer->outputs ^= bit;
    else if (action == OUTPUT_CLEAR)
        timer->outputs &= (uint8_t)~bit;
    else if (action == OUTPUT_SET)
        timer->outputs |= bit;
}

void timer_connect(Override *override, uint8_t pin, bool high)
{
    override->pins |= pin;
    override->high = high ? override->high | pin : override->high & (uint8_t)~pin;
}

void timers_clear_flags(Chip *chip, uint8_t flags, uint64_t cycle)
{
    static const uint8_t flags_of[TIMER_COUNT] = {OCF0A | OCF0B | TOV0, OCF1A | OCF1B | TOV1};
    for (TimerUnit unit = 0; unit < TIMER_COUNT; unit++) {
        if (flags & flags_of[unit]) {
            timer_sync(chip, unit, cycle);
            chip->core.data[TIFR] &= (uint8_t) ~(flags & flags_of[unit]);
            timer_schedule(chip, unit);
        }
    }
}

uint8_t timers_read_flags(Chip *chip, uint64_t cycle)
{
    catch_up(chip, TIMER0, cycle);
    catch_up(chip, TIMER1, cycle);
    return chip->core.data[TIFR];
}

void timers_write_flags(Chip *chip, Write write)
{
    timers_clear_flags(chip, write.ones, write.cycle);
}

void timers_write_setting(Chip *chip, Write write)
{
    timers_sync(chip, write.cycle);
    chip->core.data[write.address] = write.value;
    timers_schedule(chip);
}
