/* Arduino as ISP: takes STK500v1 requests a byte at a time and drives an IspChip.
 *
 * It goes beyond the Arduino sketch in two ways. The STK500's SCK parameter changes the clock.
 * EEPROM addresses count bytes, as avrdude's `stk500v1` sends them, until the client asks for the
 * signature as only `arduino` does; from then on they count words, as they always do in the
 * sketch. */
#ifndef EMULATOR_ISP_STK500_H
#define EMULATOR_ISP_STK500_H

#include <stddef.h>

#include "emulator/isp/isp_chip.h"

enum { STK500_MAX_BLOCK = 256, STK500_MAX_MESSAGE = STK500_MAX_BLOCK + 5 };

/* All zeros is a programmer that was just plugged in. */
typedef struct Stk500 {
    IspChip chip;
    uint8_t request[STK500_MAX_MESSAGE];
    size_t request_size; /* set it to 0 to forget a request that was cut short */
    uint16_t address;
    uint8_t sck_duration;
    bool eeprom_in_words;
} Stk500;

/* Whether `byte` would begin a request to enter programming mode. */
bool stk500_starts_session(const Stk500 *programmer, uint8_t byte);
/* Returns the size of the reply, which is 0 until a request is complete. */
size_t stk500_receive(Stk500 *programmer, uint8_t byte, uint8_t reply[STK500_MAX_MESSAGE]);

#endif
