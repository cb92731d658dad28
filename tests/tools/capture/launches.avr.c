/* Counts its launches in EEPROM and shows the count as the first byte of the screen.
 * While fire is held it shows a second byte and sounds 1 kHz. A count of 200 crashes it. */
#define F_CPU 16000000UL
#include <avr/eeprom.h>
#include <avr/io.h>
#include <util/delay.h>

#include "hw/board.h"

enum { FATAL_COUNT = 200 };

static void set_line(uint8_t pin, uint8_t high)
{
    DDRB = high ? DDRB & ~_BV(pin) : DDRB | _BV(pin);
}

static void send(uint8_t byte)
{
    for (uint8_t bit = 0; bit <= 8; bit++, byte = byte << 1 | 1) {
        set_line(BOARD_PIN_SDA, byte & 0x80);
        set_line(BOARD_PIN_SCL, 1);
        set_line(BOARD_PIN_SCL, 0);
    }
}

static void transact(const uint8_t *bytes, uint8_t size)
{
    set_line(BOARD_PIN_SDA, 0);
    set_line(BOARD_PIN_SCL, 0);
    send(BOARD_PANEL_ADDRESS << 1);
    while (size--)
        send(*bytes++);
    set_line(BOARD_PIN_SDA, 0);
    set_line(BOARD_PIN_SCL, 1);
    set_line(BOARD_PIN_SDA, 1);
}

int main(void)
{
    const uint8_t launches = eeprom_read_byte(0) + 2;
    eeprom_write_byte(0, launches - 1);
    DDRB = _BV(BOARD_PIN_PIEZO);
    transact((const uint8_t[]){0x00, 0x8d, 0x14, 0xa1, 0xc8, 0xaf}, 6);
    for (;;) {
        const uint8_t fire = PINB & _BV(BOARD_PIN_FIRE) ? 0 : 0xff;
        transact((const uint8_t[]){0x80, 0x00, 0x80, 0x10, 0x40, launches, fire}, 7);
        if (launches == FATAL_COUNT)
            __asm__ volatile(".word 0x9c00"); /* MUL */
        while ((PINB & _BV(BOARD_PIN_FIRE) ? 0 : 0xff) == fire) {
            PINB = fire & _BV(BOARD_PIN_PIEZO);
            _delay_us(499.5);
        }
    }
}
