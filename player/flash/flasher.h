/* Carries out the plan through an Arduino as ISP, without avrdude. It is a state machine: the port
 * opens the serial line at STK_BAUD, 8N1, starts a flasher, and until it stops running
 *
 *   - gives it each byte received, and the time that has passed, about every 10 to 50 ms;
 *   - after each of those calls, sends whatever flasher_output gives. */
#ifndef PLAYER_FLASH_FLASHER_H
#define PLAYER_FLASH_FLASHER_H

#include "emulator/isp/stk500_protocol.h"
#include "player/flash/plan.h"

typedef struct Flasher Flasher;

/* Copies the order. `store` is the user's, and must outlast the flasher. The chip is erased once
 * the store's `write` has returned true, so that must mean that the bytes are safe. */
Flasher *flasher_start(const Store *store, const FlashOrder *order);
/* Returns how many bytes to send, often 0. Time-outs count from here. */
size_t flasher_output(Flasher *flasher, uint8_t bytes[STK500_MAX_MESSAGE]);
void flasher_input(Flasher *flasher, const uint8_t *bytes, size_t size);
void flasher_elapse(Flasher *flasher, uint32_t ms);
/* It runs on until the programmer has let go of the chip, then fails as "Stopped". */
void flasher_cancel(Flasher *flasher);
/* The line is gone, so it stops at once. */
void flasher_unplugged(Flasher *flasher);
FlashProgress flasher_progress(const Flasher *flasher);
void flasher_free(Flasher *flasher);

#endif
