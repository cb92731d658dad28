#include "firmware/selftest/checks.h"

#include <avr/io.h>
#include <avr/wdt.h>
#include <util/delay_basic.h>

#include "gameworld/machineDependent.h"
#include "hw/board.h"

/* The watchdog's shortest period is 16 ms, so it lasts one step for each MHz. */
enum { STEP_CYCLES = 16000, DELAY_LOOP_CYCLES = 4, QUARTERS = 4 };
/* Few cells, so that a power cut is unlikely to catch one before it is restored. */
enum { CELL_SPACING = 32 };

uint8_t check_clock_mhz(void)
{
    uint8_t quarter_steps = 0;
    wdt_reset();
    WDTCR = _BV(WDIF) | _BV(WDIE);
    for (; bit_is_clear(WDTCR, WDIF) && quarter_steps < UINT8_MAX; quarter_steps++)
        _delay_loop_2(STEP_CYCLES / QUARTERS / DELAY_LOOP_CYCLES);
    WDTCR = _BV(WDIF);
    /* Both oscillators are rough, and the fuses offer only powers of two. */
    uint8_t mhz = 1;
    while (quarter_steps > mhz * QUARTERS * 3 / 2)
        mhz *= 2;
    return mhz;
}

static bool cell_holds(uint16_t address, uint8_t value)
{
    md_eeprom_read(address >> 8, address);
    md_eeprom_write(address >> 8, address, value);
    return md_eeprom_read(address >> 8, address) == value;
}

bool check_eeprom(void)
{
    bool sound = true;
    for (uint16_t address = CELL_SPACING - 1; address < BOARD_EEPROM_BYTES;
         address += CELL_SPACING) {
        const uint8_t found = md_eeprom_read(address >> 8, address);
        sound &= cell_holds(address, (uint8_t)~found);
        sound &= cell_holds(address, found);
    }
    return sound;
}

uint16_t check_adc(uint8_t channel)
{
    ADMUX = channel;
    ADCSRA = _BV(ADEN) | _BV(ADSC) | _BV(ADPS2) | _BV(ADPS1) | _BV(ADPS0);
    loop_until_bit_is_clear(ADCSRA, ADSC);
    const uint16_t count = ADC;
    ADCSRA = 0;
    return count;
}
