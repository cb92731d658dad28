/* Timer0's rules (11). A match takes effect on the tick that leaves the compare value. */
#include "emulator/chip/chip.h"

enum { COUNT_PIN_FALLS = 6, COUNT_PIN_RISES = 7 };

typedef enum Waveform { NORMAL, PHASE_CORRECT, CLEAR_ON_MATCH, FAST_PWM } Waveform;

static Waveform waveform(const uint8_t *io)
{
    return io[TCCR0A] & 3;
}

static bool is_pwm(const uint8_t *io)
{
    return waveform(io) == PHASE_CORRECT || waveform(io) == FAST_PWM;
}

static uint8_t top(const Timer *timer, const uint8_t *io)
{
    bool at_match = is_pwm(io) ? io[TCCR0B] & WGM02 : waveform(io) == CLEAR_ON_MATCH;
    return at_match ? timer->compare[CHANNEL_A] : 0xff;
}

static uint32_t period(const Timer *timer, const uint8_t *io)
{
    uint32_t highest = top(timer, io);
    return waveform(io) == PHASE_CORRECT && highest ? 2 * highest : highest + 1;
}

static OutputMode output_mode(const uint8_t *io, Channel channel)
{
    OutputMode mode = io[TCCR0A] >> (channel == CHANNEL_A ? 6 : 4) & 3;
    bool can_toggle = !is_pwm(io) || (channel == CHANNEL_A && (io[TCCR0B] & WGM02));
    return mode == OUTPUT_TOGGLE && !can_toggle ? OUTPUT_OFF : mode;
}

static OutputMode opposite(OutputMode mode)
{
    return mode >= OUTPUT_CLEAR ? mode ^ 1 : mode;
}

static void load_compares(Timer *timer, const uint8_t *io)
{
    timer->compare[CHANNEL_A] = io[OCR0A];
    timer->compare[CHANNEL_B] = io[OCR0B];
}

static uint8_t match(Timer *timer, const uint8_t *io)
{
    uint8_t flags = 0;
    for (Channel channel = 0; channel < CHANNEL_COUNT && !timer->match_blocked; channel++) {
        if (timer->count == timer->compare[channel]) {
            OutputMode mode = output_mode(io, channel);
            timer_output(timer, channel, timer->down ? opposite(mode) : mode);
            flags |= channel == CHANNEL_A ? OCF0A : OCF0B;
        }
    }
    timer->match_blocked = false;
    return flags;
}

static uint8_t tick_both_ways(Timer *timer, const uint8_t *io)
{
    bool at_top = timer->count == top(timer, io);
    timer->down = timer->count != 0 && (timer->down || at_top);
    uint8_t flags = match(timer, io);
    if (at_top) {
        load_compares(timer, io);
        /* Below the top, a pulse starts as if the match on the way up had been met (11.7.4). */
        for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
            OutputMode mode = output_mode(io, channel);
            if (mode >= OUTPUT_CLEAR && timer->compare[channel] <= timer->count)
                timer_output(timer, channel,
                             timer->compare[channel] < timer->count ? mode : opposite(mode));
        }
    }
    if (timer->count != 0 || !at_top)
        timer->count = (uint8_t)(timer->count + (timer->down ? -1 : 1));
    return timer->count == 0 ? flags | TOV0 : flags;
}

static uint8_t tick(Timer *timer, const uint8_t *io)
{
    if (waveform(io) == PHASE_CORRECT)
        return tick_both_ways(timer, io);
    bool wraps = timer->count == 0xff || (timer->count == top(timer, io) && !timer->match_blocked);
    bool overflows = waveform(io) == FAST_PWM ? wraps : timer->count == 0xff;
    uint8_t flags = match(timer, io);
    timer->count = wraps ? 0 : timer->count + 1;
    if (wraps && waveform(io) == FAST_PWM) {
        load_compares(timer, io);
        for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
            if (output_mode(io, channel) >= OUTPUT_CLEAR)
                timer_output(timer, channel, opposite(output_mode(io, channel)));
    }
    return overflows ? flags | TOV0 : flags;
}

TimerSetup timer0_setup(const Chip *chip)
{
    static const uint8_t shifts[8] = {0, 0, 3, 6, 8, 10};
    const uint8_t *io = chip->core.data;
    uint8_t source = io[TCCR0B] & CS0;
    return (TimerSetup){
        .tick = tick,
        .period = period,
        .flags = OCF0A | OCF0B | TOV0,
        .shift = shifts[source],
        .counting = source != 0 && source < COUNT_PIN_FALLS,
        .frozen = (io[PRR] & PRTIM0) || ((io[GTCCR] & PSR0) && source != 1),
        .connected = io[TCCR0A] >> 4 || usi_follows_timer(chip),
    };
}

void timer0_override(const Chip *chip, Override *override)
{
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
        if (output_mode(chip->core.data, channel) != OUTPUT_OFF)
            timer_connect(override, channel == CHANNEL_A ? PB0 : PB1,
                          chip->state.timers[TIMER0].outputs >> channel & 1);
}

bool timer0_turns(const Chip *chip)
{
    return waveform(chip->core.data) == PHASE_CORRECT;
}

bool timer0_counts_pin(const Chip *chip)
{
    return (chip->core.data[TCCR0B] & CS0) >= COUNT_PIN_FALLS;
}

void timer0_pin_edge(Chip *chip, bool rose, uint64_t cycle)
{
    const uint8_t *io = chip->core.data;
    if ((io[TCCR0B] & CS0) == (rose ? COUNT_PIN_RISES : COUNT_PIN_FALLS) && !(io[PRR] & PRTIM0)) {
        TimerSetup setup = timer0_setup(chip);
        timer_tick(chip, TIMER0, &setup, cycle);
    }
}

uint8_t timer0_read_count(Chip *chip, uint64_t cycle)
{
    return timer_read_count(chip, TIMER0, cycle);
}

void timer0_write(Chip *chip, Write write)
{
    Timer *timer = &chip->state.timers[TIMER0];
    uint8_t *io = chip->core.data;
    timer_sync(chip, TIMER0, write.cycle);
    io[write.address] = write.value;
    if (write.address == TCNT0) {
        timer->count = write.value;
        timer->match_blocked = true;
    }
    if (!is_pwm(io)) {
        load_compares(timer, io);
        if (io[TCCR0B] & FOC0A)
            timer_output(timer, CHANNEL_A, output_mode(io, CHANNEL_A));
        if (io[TCCR0B] & FOC0B)
            timer_output(timer, CHANNEL_B, output_mode(io, CHANNEL_B));
    }
    io[TCCR0B] &= WGM02 | CS0;
    timer->down &= timer0_turns(chip);
    port_configure(chip, write.cycle);
    timer_schedule(chip, TIMER0);
}
