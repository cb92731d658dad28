/* A program with a hot function, a slow round and, on request, a fault. */
#include "tests/host/inspect/planted.h"

#include <avr/eeprom.h>
#include <avr/interrupt.h>
#include <avr/pgmspace.h>
#include <avr/sleep.h>
#include <util/delay_basic.h>

#define APART __attribute__((noinline, noclone)) static

volatile uint16_t rounds, overflows;
volatile uint8_t ballast[200];
static volatile uint16_t nowhere = 0x2345;

ISR(TIMER0_OVF_vect)
{
    overflows++;
}

APART void hot_function(void)
{
    _delay_loop_2(PLANTED_HOT_CYCLES / 4);
}

APART void slow_once(void)
{
    _delay_loop_2(PLANTED_SLOW_CYCLES / 4);
}

APART void descend(uint8_t levels)
{
    if (levels)
        descend(levels - 1);
    ballast[0]++;
}

/* Its frame crosses 0x200, so that between the writes of SPH and SPL the stack pointer is among
 * the variables. */
APART uint8_t inner_frame(void)
{
    volatile uint8_t bytes[100];
    bytes[0] = 1;
    return bytes[0];
}

APART uint8_t outer_frame(void)
{
    volatile uint8_t bytes[60];
    bytes[0] = inner_frame();
    return bytes[0];
}

APART void misbehave(uint8_t how)
{
    if (how == PLANTED_OVERFLOW)
        descend(200);
    else if (how == PLANTED_WILD_WRITE)
        ballast[nowhere] = 1;
    else if (how == PLANTED_WILD_FLASH_READ)
        ballast[0] = pgm_read_byte(nowhere);
    else if (how == PLANTED_MULTIPLY)
        __asm__ volatile(".word 0x9c00");
    else if (how == PLANTED_WILD_JUMP)
        ((void (*)(void))(nowhere / 4))();
    ballast[1]++;
}

APART void play_round(void)
{
    hot_function();
    descend(10);
    outer_frame();
    if (++rounds == PLANTED_SLOW_ROUND)
        slow_once();
}

int main(void)
{
    for (const char *letter = "hello\n"; *letter; letter++)
        GPIOR1 = *letter;
    TCCR0B = _BV(CS02) | _BV(CS00);
    TIMSK = _BV(TOIE0);
    sei();
    for (;;) {
        play_round();
        misbehave(eeprom_read_byte(0));
        sleep_mode();
    }
}
