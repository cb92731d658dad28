#include "firmware/stick.h"

#include <avr/io.h>

#include "firmware/clock.h"
#include "hw/board.h"

/* In quarters of an ADC count, midway between the worst cases of 5% resistors, 82k to 91k and 20
 * counts of noise. RESET's pull-up lifts the x axis: right reads up to 755 with a strong one, and
 * left down to 789 with next to none. */
enum { RELEASED_FROM = 964 / 4, X_LEFT_FROM = 776 / 4, Y_DOWN_FROM = 716 / 4 };
/* Up reads at least 589, and up with down at most 562. */
enum { Y_UP_FROM = 576 / 4 };
/* A moving contact sweeps through the other levels, so two readings must agree this closely. */
enum { SETTLED_WITHIN = 12, MOST_READINGS = 8 };

static __attribute__((noinline)) uint8_t settled_level(uint8_t input)
{
    ADMUX = input;
    uint8_t level = 0, before, readings = MOST_READINGS;
    do {
        before = level;
        ADCSRA = _BV(ADEN) | _BV(ADSC) | _BV(ADPS2) | _BV(ADPS1);
        loop_until_bit_is_clear(ADCSRA, ADSC);
        /* Unmodified simavr converts only when ADCL is read. */
        (void)ADCL;
        level = ADCH;
    } while (--readings &&
             (!before || (uint8_t)(before - level + SETTLED_WITHIN) > 2 * SETTLED_WITHIN));
    /* The mean of the two, which lessens the noise. */
    return (uint8_t)((before + level + 1) / 2);
}

/* The tick waits while up and down might become the gesture, so that it takes one tick of the game
 * here as on any other platform. */
static uint8_t read_switches(void)
{
    static uint8_t both_ticks;
    uint8_t level;
    while ((level = settled_level(_BV(ADLAR) | BOARD_ADC_STICK_Y)) < Y_UP_FROM) {
        if (both_ticks == BOARD_GESTURE_TICKS)
            return BOARD_GESTURE_PAUSE;
        both_ticks++;
        clock_await_tick();
    }
    both_ticks = 0;
    uint8_t switches = level < RELEASED_FROM ? BOARD_SWITCH_DOWN : 0;
    if (level < Y_DOWN_FROM)
        switches = BOARD_SWITCH_UP;
    level = settled_level(_BV(ADLAR) | BOARD_ADC_STICK_X);
    if (level < RELEASED_FROM)
        switches += BOARD_SWITCH_LEFT;
    if (level < X_LEFT_FROM)
        switches += BOARD_SWITCH_RIGHT - BOARD_SWITCH_LEFT;
    if (bit_is_clear(PINB, BOARD_PIN_FIRE))
        switches |= BOARD_SWITCH_FIRE;
    return switches;
}

uint8_t stick_read(void)
{
    const uint8_t switches = read_switches();
    ADCSRA = 0;
    return switches;
}
