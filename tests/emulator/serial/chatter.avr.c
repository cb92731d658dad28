/* Prints on PB0 between the pages that it sends to the panel on the same pin. Like ATTinyCore it
 * counts out each bit with interrupts off, and selects the comparator's reference on opening. With
 * a 0 in the EEPROM it prints nothing, and with a 1 it prints quickly, in a loop without calls.
 * With a 3 SDA is an input meanwhile, as some drivers leave it. */
#include <avr/eeprom.h>
#include <avr/interrupt.h>
#include <util/delay_basic.h>

enum { SDA = _BV(PB0), SCL = _BV(PB2), SILENT = 0, QUICK = 1, RELEASED = 3 };

static uint8_t mode;

static void set(uint8_t pin, uint8_t high)
{
    PORTB = high ? PORTB | pin : PORTB & ~pin;
}

__attribute__((always_inline)) static inline void send_frame(uint8_t byte, uint16_t delay)
{
    uint16_t frame = byte << 1 | 1 << 9;
    for (uint8_t left = 10; left; left--, frame >>= 1) {
        PORTB = (frame & SDA) | (PORTB & ~SDA);
        _delay_loop_2(delay);
    }
}

static void print(const char *text)
{
    if (mode == RELEASED)
        DDRB = SCL;
    for (; *text && mode != SILENT; text++) {
        cli();
        if (mode == QUICK)
            send_frame(*text, 10);
        else
            send_frame(*text, 414);
        sei();
    }
    DDRB = SDA | SCL;
}

static void send(uint8_t byte)
{
    for (uint8_t bit = 0; bit < 9; bit++, byte = (uint8_t)(byte << 1 | 1)) {
        set(SDA, byte & 0x80);
        set(SCL, 1);
        set(SCL, 0);
    }
}

static void start(uint8_t control)
{
    set(SDA, 0);
    set(SCL, 0);
    send(0x3c << 1);
    send(control);
}

static void stop(void)
{
    set(SDA, 0);
    set(SCL, 1);
    set(SDA, 1);
}

int main(void)
{
    mode = eeprom_read_byte(0);
    ACSR = _BV(ACBG);
    DDRB = SDA | SCL;
    PORTB = SDA | SCL;
    start(0);
    for (const char *command = "\x8d\x14\xaf\xa1\xc8"; *command; command++)
        send(*command);
    stop();
    for (uint8_t page = 0; page < 8; page++) {
        start(0);
        send(0xb0 + page);
        stop();
        print("page ");
        start(0x40);
        for (uint8_t column = 0; column < 128; column++) {
            send(column == 64 ? '\n' : 'A' + column % 26);
            if (column == 40)
                print((char[]){'0' + page, '\r', '\n', '\0'});
        }
        stop();
    }
    print("no end");
    for (;;) {
    }
}
