/* The universal serial interface, in two-wire and three-wire modes (15). */
#ifndef EMULATOR_CHIP_USI_H
#define EMULATOR_CHIP_USI_H

#include "emulator/chip/port.h"

typedef struct Usi {
    bool latch;      /* between bit 7 of USIDR and the pin */
    bool start_hold; /* SCL has fallen since a start condition */
} Usi;

void usi_override(const Chip *chip, Override *override);
void usi_pins_changed(Chip *chip, uint8_t changed, uint64_t cycle);
/* Whether Timer0's match is its clock. */
bool usi_follows_timer(const Chip *chip);
/* One period of an internal clock. */
void usi_strobe(Chip *chip, uint64_t cycle);

void usi_write_control(Chip *chip, Write write);
void usi_write_status(Chip *chip, Write write);
uint8_t usi_read_status(Chip *chip, uint64_t cycle);
void usi_write_data(Chip *chip, Write write);

#endif
