/* Stands for anybody's game: each press of the button adds one to a score in the EEPROM. */
#include <avr/eeprom.h>
#include <avr/io.h>

int main(void)
{
    uint8_t *const cell = (uint8_t *)7;
    uint8_t score = (uint8_t)~eeprom_read_byte(cell);
    for (;;) {
        loop_until_bit_is_clear(PINB, PB1);
        eeprom_write_byte(cell, (uint8_t) ~++score);
        loop_until_bit_is_set(PINB, PB1);
    }
}
