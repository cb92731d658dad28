/* Sends screens, and between them waits for the button, waits for the stick, and thinks. */
#include <avr/io.h>
#include <stdbool.h>
#include <util/delay_basic.h>

#define APART __attribute__((noinline, noclone)) static

static void send(uint8_t byte)
{
    for (uint8_t bit = 0; bit < 9; bit++, byte = (uint8_t)(byte << 1 | 1)) {
        DDRB = byte & 0x80 ? _BV(PB2) : _BV(PB2) | _BV(PB0);
        DDRB &= ~_BV(PB2);
        DDRB |= _BV(PB2);
    }
}

APART void send_screen(void)
{
    DDRB = _BV(PB0);
    DDRB |= _BV(PB2);
    send(0x3c << 1);
    send(0x40);
    for (uint16_t left = 1024; left; left--)
        send(0x55);
    DDRB |= _BV(PB0);
    DDRB = _BV(PB0);
    DDRB = 0;
}

/* Through a pointer, as Arduino's digitalRead does it. */
APART bool is_low(const volatile uint8_t *port, uint8_t mask)
{
    return !(*port & mask);
}

APART bool stick_is_moved(void)
{
    ADMUX = 3;
    ADCSRA = _BV(ADEN) | _BV(ADSC) | 7;
    loop_until_bit_is_clear(ADCSRA, ADSC);
    return ADC < 900;
}

APART void wait_for_fire(void)
{
    while (!is_low(&PINB, _BV(PB1))) {
    }
}

APART void wait_for_stick(void)
{
    while (!stick_is_moved())
        _delay_loop_2(40000);
}

/* 2,000,000 cycles. */
APART void think(void)
{
    for (uint8_t left = 10; left; left--)
        _delay_loop_2(50000);
}

int main(void)
{
    send_screen();
    wait_for_fire();
    send_screen();
    is_low(&PINB, _BV(PB1));
    GPIOR2 = is_low(&PINB, _BV(PB1));
    think();
    GPIOR2 = is_low(&PINB, _BV(PB1));
    wait_for_stick();
    for (;;)
        send_screen();
}
