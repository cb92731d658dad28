/* The piezo and the EEPROM, for the runtime. */
#include "gameworld/machineDependent.h"

#include <avr/interrupt.h>
#include <avr/io.h>

#include "hw/board.h"

void md_tone(uint8_t shift, uint8_t top)
{
    OCR1C = top;
    /* Past the new top, the counter would run on to 255 and click. */
    if (TCNT1 > top)
        TCNT1 = 0;
    uint8_t output = 0;
    if (shift) {
        /* Clock select n divides by 2 to the n - 1. */
        shift += _BV(CTC1) + (F_CPU == BOARD_CLOCK_HZ);
        output = _BV(COM1B0);
    }
    TCCR1 = shift;
    GTCCR = output;
}

__attribute__((noinline)) uint8_t md_eeprom_read(uint16_t address)
{
    loop_until_bit_is_clear(EECR, EEPE);
    EEAR = address;
    EECR |= _BV(EERE);
    return EEDR;
}

void md_eeprom_write(uint16_t address, uint8_t value)
{
    if (md_eeprom_read(address) == value)
        return;
    EEDR = value;
    cli();
    EECR = _BV(EEMPE);
    EECR |= _BV(EEPE);
    sei();
}
