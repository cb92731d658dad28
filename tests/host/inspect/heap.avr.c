/* Allocates across 0x200 and frees again under interrupts, so that the heap's end is often seen
 * half written. Then it calls as deep as the first byte of the EEPROM says, and prints the damage.
 */
#include <avr/eeprom.h>
#include <avr/interrupt.h>
#include <stdlib.h>
#include <string.h>

enum { KEPT = 300, BORROWED = 108, FRAME = 40, MARK = 7 };

static void *volatile borrowed;
static uint8_t *volatile kept;

EMPTY_INTERRUPT(TIMER0_OVF_vect)

__attribute__((noinline)) static uint8_t descend(uint8_t levels)
{
    volatile uint8_t bytes[FRAME];
    for (uint8_t i = 0; i < FRAME; i++)
        bytes[i] = 0xee;
    return levels ? descend(levels - 1) + bytes[0] : 0;
}

int main(void)
{
    kept = memset(malloc(KEPT), MARK, KEPT);
    void *const below_the_border = malloc(90);
    TCCR0B = _BV(CS00);
    TIMSK = _BV(TOIE0);
    sei();
    for (uint16_t round = 0; round < 600; round++) {
        borrowed = malloc(BORROWED - 90 + round % 8);
        free(borrowed);
    }
    cli();
    borrowed = below_the_border;
    free(borrowed);
    descend(eeprom_read_byte(0) % 0xff);
    uint8_t damaged = 0;
    for (uint16_t i = 0; i < KEPT; i++)
        damaged += kept[i] != MARK;
    const uint8_t message[] = {1, damaged, 0, 0, 0, '\n'};
    for (uint8_t i = 0; i < sizeof message; i++)
        GPIOR1 = message[i];
    for (;;) {
    }
}
