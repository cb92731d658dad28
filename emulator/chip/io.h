/* Connects each I/O register to its peripheral. */
#ifndef EMULATOR_CHIP_IO_H
#define EMULATOR_CHIP_IO_H

#include "emulator/chip/access.h"

void io_attach(Chip *chip);
/* Whether the registers that leave `disturbed` alone had stopped changing by this cycle. */
bool io_settled(const Chip *chip, uint64_t cycle);
/* What an instruction would read, without the side effects. */
uint8_t io_peek(Chip *chip, uint8_t address);
/* Writes as an instruction would, now. */
void io_poke(Chip *chip, uint8_t address, uint8_t value);

#endif
