/* Timer1's rules (12). A match takes effect on the tick that reaches the compare value. */
#include "emulator/chip/chip.h"

static const struct {
    uint8_t control, compare, flag, force, pin, inverted_pin;
} channels[CHANNEL_COUNT] = {
    {TCCR1, OCR1A, OCF1A, FOC1A, PB1, PB0},
    {GTCCR, OCR1B, OCF1B, FOC1B, PB4, PB3},
};

/* PWM1A and PWM1B, like the COM fields, have the same place in their registers. */
static bool is_pwm(const uint8_t *io, Channel channel)
{
    return io[channels[channel].control] & PWM1A;
}

static OutputMode output_mode(const uint8_t *io, Channel channel)
{
    return io[channels[channel].control] >> 4 & 3;
}

static bool any_pwm(const uint8_t *io)
{
    return is_pwm(io, CHANNEL_A) || is_pwm(io, CHANNEL_B);
}

static uint8_t top(const uint8_t *io)
{
    return (io[TCCR1] & CTC1) || any_pwm(io) ? io[OCR1C] : 0xff;
}

static uint32_t period(const Timer *timer, const uint8_t *io)
{
    (void)timer;
    return top(io) + 1U;
}

/* A compare value of 0 holds the pulse off, and one of OCR1C holds it on (Table 12-2). */
static void shape_pulse(Timer *timer, const uint8_t *io, Channel channel)
{
    OutputMode mode = output_mode(io, channel);
    uint8_t compare = timer->compare[channel];
    bool matched = timer->count == compare;
    if (mode == OUTPUT_OFF || (!matched && timer->count != 0))
        return;
    bool on = !matched || (compare == top(io) && compare != 0);
    timer_output(timer, channel, on != (mode == OUTPUT_SET) ? OUTPUT_SET : OUTPUT_CLEAR);
}

static uint8_t tick(Timer *timer, const uint8_t *io)
{
    bool at_top = timer->count == top(io);
    uint8_t flags = timer->count == 0xff || (at_top && any_pwm(io)) ? TOV1 : 0;
    timer->count = at_top ? 0 : timer->count + 1;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (at_top)
            timer->compare[channel] = io[channels[channel].compare];
        bool matched = timer->count == timer->compare[channel];
        flags |= matched ? channels[channel].flag : 0;
        if (is_pwm(io, channel))
            shape_pulse(timer, io, channel);
        else if (matched)
            timer_output(timer, channel, output_mode(io, channel));
    }
    return flags;
}

TimerSetup timer1_setup(const Chip *chip)
{
    const uint8_t *io = chip->core.data;
    uint8_t source = io[TCCR1] & CS1, pll_shift = io[PLLCSR] & LSM ? 1 : 2;
    return (TimerSetup){
        .tick = tick,
        .period = period,
        .flags = OCF1A | OCF1B | TOV1,
        .limit = top(io),
        .shift = source ? source - 1 : 0,
        .pll_shift = io[PLLCSR] & PCKE ? pll_shift : 0,
        .counting = source != 0,
        .frozen = (io[PRR] & PRTIM1) || (io[GTCCR] & PSR1),
        .connected = output_mode(io, CHANNEL_A) || output_mode(io, CHANNEL_B),
    };
}

void timer1_override(const Chip *chip, Override *override)
{
    const uint8_t *io = chip->core.data;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        bool high = chip->state.timers[TIMER1].outputs >> channel & 1;
        if (output_mode(io, channel) != OUTPUT_OFF)
            timer_connect(override, channels[channel].pin, high);
        if (output_mode(io, channel) == OUTPUT_TOGGLE && is_pwm(io, channel))
            timer_connect(override, channels[channel].inverted_pin, !high);
    }
}

uint8_t timer1_read_count(Chip *chip, uint64_t cycle)
{
    return timer_read_count(chip, TIMER1, cycle);
}

/* GTCCR's strobes read as 0, except that TSM holds the prescalers in reset (11.9.1). */
static void apply_strobes(Chip *chip, uint64_t cycle)
{
    uint8_t *io = chip->core.data;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
        if ((io[GTCCR] & channels[channel].force) && !is_pwm(io, channel))
            timer_output(&chip->state.timers[TIMER1], channel, output_mode(io, channel));
    if (io[GTCCR] & PSR0)
        timer_restart_prescaler(chip, TIMER0, cycle);
    if (io[GTCCR] & PSR1)
        timer_restart_prescaler(chip, TIMER1, cycle);
    io[GTCCR] &= (uint8_t) ~(FOC1A | FOC1B | (io[GTCCR] & TSM ? 0 : PSR0 | PSR1));
}

void timer1_write(Chip *chip, Write write)
{
    Timer *timer = &chip->state.timers[TIMER1];
    uint8_t *io = chip->core.data;
    timers_sync(chip, write.cycle);
    io[write.address] = write.value;
    if (write.address == TCNT1)
        timer->count = write.value;
    if (write.address == GTCCR)
        apply_strobes(chip, write.cycle);
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
        if (!is_pwm(io, channel))
            timer->compare[channel] = io[channels[channel].compare];
    port_configure(chip, write.cycle);
    timers_schedule(chip);
}

uint32_t timer1_toggle_time(const Chip *chip)
{
    const uint8_t *io = chip->core.data;
    TimerSetup setup = timer1_setup(chip);
    if (!setup.counting || setup.frozen || chip->state.sleep.mode >= ADC_SLEEP ||
        output_mode(io, CHANNEL_B) != OUTPUT_TOGGLE || is_pwm(io, CHANNEL_B) || !(io[DDRB] & PB4) ||
        io[OCR1B] > top(io))
        return 0;
    uint32_t periods = (top(io) + 1U) << setup.shift;
    return setup.pll_shift ? periods >> setup.pll_shift : periods << chip->state.clock.shift;
}
