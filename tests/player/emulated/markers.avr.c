/* Speaks our firmware's protocol at its most awkward: it boots slowly, skips frames, powers down
 * and finally hangs. Asked to save, it stores its count of ticks. */
#define F_CPU 16000000UL
#include <avr/eeprom.h>
#include <avr/interrupt.h>
#include <avr/sleep.h>
#include <util/delay.h>

#include "hw/board.h"
#include "tests/player/emulated/markers.h"

EMPTY_INTERRUPT(PCINT0_vect)

static void power_down(void)
{
    PCMSK = _BV(BOARD_PIN_FIRE);
    GIMSK = _BV(PCIE);
    MCUCR = _BV(SE) | _BV(SM1);
    sei();
    sleep_cpu();
}

int main(void)
{
    volatile uint8_t *count = (volatile uint8_t *)COUNT_ADDRESS;
    *count = 0;
    _delay_ms(BOOT_MS);
    while (*count < HANGS_AFTER) {
        if (*count == POWERS_DOWN_AFTER)
            power_down();
        _delay_ms(10);
        if (GPIOR2) {
            _delay_ms(100);
            eeprom_write_byte(0, *count);
            GPIOR2 = 0;
        }
        ((volatile uint8_t *)LOG_ADDRESS)[(*count)++] = !(PINB & _BV(BOARD_PIN_FIRE));
        GPIOR0 = BOARD_MARK_INPUT_LATCHED;
        if (*count % DRAWS_EVERY == 0)
            GPIOR0 = BOARD_MARK_FRAME_SENT;
    }
    for (;;)
        ;
}
