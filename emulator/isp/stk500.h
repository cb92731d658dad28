/* Arduino as ISP: takes STK500v1 requests a byte at a time and drives an IspChip.
 *
 * It has the sketch's habits: addresses count words, for the EEPROM too; the page size comes from
 * STK_SET_DEVICE; and RESET stays low until a client asks to leave. Unlike the sketch, it takes the
 * STK500's SCK parameter, and acts on a request only if that ends properly. */
#ifndef EMULATOR_ISP_STK500_H
#define EMULATOR_ISP_STK500_H

#include <stddef.h>

#include "emulator/isp/isp_chip.h"
#include "emulator/isp/stk500_protocol.h"

/* All zeros is a programmer that was just plugged in. */
typedef struct Stk500 {
    IspChip chip;
    uint8_t request[STK500_MAX_MESSAGE];
    size_t request_size; /* set it to 0 to forget a request that was cut short */
    uint16_t address, page_bytes, eeprom_bytes;
    uint8_t sck_duration;
    bool holds_reset; /* the chip cannot run */
    uint64_t busy_us; /* how long the sketch on an Uno would have taken, with its serial line */
} Stk500;

/* The Arduino's own reset, which lets go of the chip's. */
void stk500_restart(Stk500 *programmer);
/* Whether `byte` would begin a request to enter programming mode. */
bool stk500_starts_session(const Stk500 *programmer, uint8_t byte);
/* Returns the size of the reply, which is 0 until a request is complete. */
size_t stk500_receive(Stk500 *programmer, uint8_t byte, uint8_t reply[STK500_MAX_MESSAGE]);

#endif
