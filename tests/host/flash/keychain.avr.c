/* Lights a display on PB3 and PB4, as the ATtiny Arcade has it. */
#include <avr/io.h>

enum { SDA = 1 << PB3, SCL = 1 << PB4, PIEZO = 1 << PB1, ACKNOWLEDGE_BIT = 8 };

static void send(uint8_t byte)
{
    for (uint8_t bit = 0; bit <= ACKNOWLEDGE_BIT; bit++, byte <<= 1) {
        PORTB = byte & 0x80 ? SDA : 0;
        PORTB |= SCL;
        PORTB &= ~SCL;
    }
}

int main(void)
{
    PORTB = SDA | SCL;
    DDRB = SDA | SCL | PIEZO;
    PORTB = SCL;
    PORTB = 0;
    send(0x78);
    send(0x00);
    send(0x8d); /* the charge pump */
    send(0x14);
    send(0xa5); /* all lit */
    send(0xaf);
    for (;;)
        continue;
}
