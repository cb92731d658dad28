/* Both timers. They are lazy: a counter catches up when it is touched, and is scheduled only for
 * a tick that raises an enabled interrupt or moves a pin. timer0.c and timer1.c hold the rules. */
#ifndef EMULATOR_CHIP_TIMER_H
#define EMULATOR_CHIP_TIMER_H

#include "emulator/chip/port.h"

typedef enum TimerUnit { TIMER0, TIMER1, TIMER_COUNT } TimerUnit;
typedef enum Channel { CHANNEL_A, CHANNEL_B, CHANNEL_COUNT } Channel;
/* The values of a COM field. */
typedef enum OutputMode { OUTPUT_OFF, OUTPUT_TOGGLE, OUTPUT_CLEAR, OUTPUT_SET } OutputMode;

/* `synced` and `origin` are in periods of the clock that feeds the prescaler. */
typedef struct Timer {
    uint64_t synced;
    uint64_t origin;
    uint64_t quiet_until; /* before this cycle it only counts, so a read needs no sync */
    int8_t quiet_step;
    uint8_t quiet_shift;
    uint8_t count;
    uint8_t compare[CHANNEL_COUNT]; /* in PWM modes the registers are only buffers for these */
    uint8_t outputs;                /* a bit for each channel */
    bool down;
    bool match_blocked;
} Timer;

/* What the registers make of a timer. */
typedef struct TimerSetup {
    /* Counts once. Returns the flags to raise. */
    uint8_t (*tick)(Timer *timer, const uint8_t *io);
    uint32_t (*period)(const Timer *timer, const uint8_t *io);
    uint8_t flags;
    uint8_t limit;     /* besides 0, 0xff and the compare values, the count where things happen */
    uint8_t shift;     /* the prescaler divides by 2 to this power */
    uint8_t pll_shift; /* if the PLL feeds it: by how much that outruns the board's clock */
    bool counting;
    bool frozen;    /* the prescaler stands still too */
    bool connected; /* it drives a pin or the USI, so that no period may be skipped */
} TimerSetup;

/* Sync before changing whatever a timer depends on, and schedule afterwards. */
void timer_sync(Chip *chip, TimerUnit unit, uint64_t cycle);
void timer_schedule(Chip *chip, TimerUnit unit);
void timers_sync(Chip *chip, uint64_t cycle);
void timers_schedule(Chip *chip);
void timers_reset(Chip *chip);
/* After a stored state was read. Returns false if the timer is ahead, or has missed an event. */
bool timer_resume(Chip *chip, TimerUnit unit);
void timer_event(Chip *chip, TimerUnit unit, uint64_t cycle);
void timer_restart_prescaler(Chip *chip, TimerUnit unit, uint64_t cycle);
void timer_tick(Chip *chip, TimerUnit unit, const TimerSetup *setup, uint64_t cycle);
void timer_output(Timer *timer, Channel channel, OutputMode action);
void timer_connect(Override *override, uint8_t pin, bool high);

void timers_clear_flags(Chip *chip, uint8_t flags, uint64_t cycle);
uint8_t timer_read_count(Chip *chip, TimerUnit unit, uint64_t cycle);
uint8_t timers_read_flags(Chip *chip, uint64_t cycle);
void timers_write_flags(Chip *chip, Write write);
/* TIMSK, PRR and ADCSRB. */
void timers_write_setting(Chip *chip, Write write);

TimerSetup timer0_setup(const Chip *chip);
void timer0_override(const Chip *chip, Override *override);
/* Whether it counts down as well as up. */
bool timer0_turns(const Chip *chip);
bool timer0_counts_pin(const Chip *chip);
void timer0_pin_edge(Chip *chip, bool rose, uint64_t cycle);
uint8_t timer0_read_count(Chip *chip, uint64_t cycle);
void timer0_write(Chip *chip, Write write);

TimerSetup timer1_setup(const Chip *chip);
void timer1_override(const Chip *chip, Override *override);
uint8_t timer1_read_count(Chip *chip, uint64_t cycle);
void timer1_write(Chip *chip, Write write);
/* The time between edges while it toggles PB4; otherwise 0. */
uint32_t timer1_toggle_time(const Chip *chip);

#endif
