/* The piezo, the EEPROM and debug printing, for the runtime. */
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

uint8_t md_eeprom_read(uint8_t half, uint8_t index)
{
    loop_until_bit_is_clear(EECR, EEPE);
    EEARH = half;
    EEARL = index;
    EECR |= _BV(EERE);
    return EEDR;
}

void md_eeprom_write(uint8_t half, uint8_t index, uint8_t value)
{
    /* The read before it has waited for the last write, and set the address. */
    (void)half, (void)index;
    EEDR = value;
    cli();
    /* The second write must come within four cycles, whatever a game's compiler options. */
    __asm__ volatile("out %0, %1\n\tsbi %0, %2"
                     :
                     : "I"(_SFR_IO_ADDR(EECR)), "r"((uint8_t)_BV(EEMPE)), "I"(EEPE));
    sei();
}

void md_debug(uint8_t byte)
{
    GPIOR1 = byte;
}
