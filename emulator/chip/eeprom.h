/* The EEPROM (5.3). */
#ifndef EMULATOR_CHIP_EEPROM_H
#define EMULATOR_CHIP_EEPROM_H

#include "emulator/chip/access.h"
#include "hw/board.h"

typedef struct Eeprom {
    uint64_t locks_at; /* the cycle from which EEPE is protected again */
    uint64_t ready_time;
    uint8_t bytes[BOARD_EEPROM_BYTES];
} Eeprom;

void eeprom_reset(Chip *chip);
void eeprom_schedule(Chip *chip);
void eeprom_event(Chip *chip);
uint8_t eeprom_read_control(Chip *chip, uint64_t cycle);
void eeprom_write_control(Chip *chip, Write write);
void eeprom_write_address(Chip *chip, Write write);

#endif
