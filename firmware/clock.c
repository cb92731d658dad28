#include "firmware/clock.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

#include "hw/board.h"

enum {
    PERIODS_PER_TICK = 2,
    PERIOD = BOARD_TICK_CYCLES / PERIODS_PER_TICK / 1024 / (BOARD_CLOCK_HZ / F_CPU),
    /* Longer than a switch bounces. */
    RELEASE_TICKS = 3,
};

/* Counted up by the interrupt in start.S. */
__attribute__((used, externally_visible)) volatile uint8_t clock_periods_due;

void clock_start(void)
{
    TCCR0A = _BV(WGM01);
    TCCR0B = _BV(CS02) | _BV(CS00);
    OCR0A = PERIOD - 1;
    TIMSK = _BV(OCIE0A);
    sei();
}

bool clock_tick_is_due(void)
{
    return clock_periods_due >= PERIODS_PER_TICK;
}

/* Entered and left with interrupts off. SLEEP runs before any interrupt that SEI lets in. */
static __attribute__((noinline)) void sleep_once(uint8_t control)
{
    MCUCR = control;
    sei();
    sleep_cpu();
    /* Unmodified simavr runs two instructions after SEI, so CLI must not be the second. */
    __asm__ volatile("nop");
    cli();
}

void clock_await_tick(void)
{
    cli();
    uint8_t due;
    while ((due = clock_periods_due) < PERIODS_PER_TICK)
        sleep_once(_BV(SE) | SLEEP_MODE_IDLE);
    clock_periods_due = due - PERIODS_PER_TICK;
    sei();
}

void clock_power_down(void)
{
    cli();
    /* A tap may be over before the clock has started again, so waking is the only proof of it.
     * Nothing else may wake the chip: no earlier press, nor Timer0, as on unmodified simavr. */
    TIMSK = 0;
    PCMSK = _BV(BOARD_PIN_FIRE);
    GIFR = _BV(PCIF);
    GIMSK = _BV(PCIE);
    sleep_once(_BV(SE) | SLEEP_MODE_PWR_DOWN);
    GIMSK = 0;
    TIMSK = _BV(OCIE0A);
    clock_periods_due = 0;
    for (uint8_t quiet = RELEASE_TICKS; quiet; quiet--) {
        if (bit_is_clear(PINB, BOARD_PIN_FIRE))
            quiet = RELEASE_TICKS;
        clock_await_tick();
    }
}
