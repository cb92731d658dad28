#include "emulator/chip/eeprom.h"

#include "emulator/chip/chip.h"

enum { ERASE_ONLY = EEPM0, WRITE_ONLY = EEPM1, MODE = EEPM1 | EEPM0 };
enum { ATOMIC_TIME = BOARD_CLOCK_HZ / 10000 * 34, SPLIT_TIME = BOARD_CLOCK_HZ / 10000 * 18 };
enum { WRITE_STALL = 2, READ_STALL = 4 };

void eeprom_schedule(Chip *chip)
{
    uint64_t ready = clock_cycle(&chip->state.clock, chip->state.eeprom.ready_time);
    chip_schedule(chip, EVENT_EEPROM, chip->core.data[EECR] & EEPE ? ready : NEVER);
}

/* A write goes on through a reset. */
void eeprom_reset(Chip *chip)
{
    chip->state.eeprom.locks_at = 0;
    chip->core.data[EECR] = chip->state.eeprom.ready_time > chip_time(chip) ? EEPE : 0;
    eeprom_schedule(chip);
}

void eeprom_event(Chip *chip)
{
    chip->core.data[EECR] &= (uint8_t)~EEPE;
    eeprom_schedule(chip);
}

uint8_t eeprom_read_control(Chip *chip, uint64_t cycle)
{
    uint8_t value = chip->core.data[EECR] & (MODE | EERIE | EEPE);
    return cycle + 1 < chip->state.eeprom.locks_at ? value | EEMPE : value;
}

static void stall(Chip *chip, uint32_t cycles)
{
    core_spend(&chip->core, cycles);
    core_end_batch(&chip->core);
}

static void program(Chip *chip, uint8_t *cell, uint64_t cycle)
{
    uint8_t *io = chip->core.data, mode = io[EECR] & MODE;
    *cell = mode == ERASE_ONLY ? 0xff : mode == WRITE_ONLY ? *cell & io[EEDR] : io[EEDR];
    chip->state.eeprom.ready_time =
        clock_time(&chip->state.clock, cycle) + (mode ? SPLIT_TIME : ATOMIC_TIME);
    io[EECR] |= EEPE;
    eeprom_schedule(chip);
    stall(chip, WRITE_STALL);
}

void eeprom_write_control(Chip *chip, Write write)
{
    Eeprom *eeprom = &chip->state.eeprom;
    uint8_t *io = chip->core.data;
    uint8_t *cell = &eeprom->bytes[(io[EEARH] << 8 | io[EEARL]) % BOARD_EEPROM_BYTES];
    if (io[EECR] & EEPE) {
        io[EECR] = (io[EECR] & (MODE | EEPE)) | (write.value & EERIE);
        return;
    }
    io[EECR] = write.value & (MODE | EERIE);
    if ((write.ones & EEPE) && write.cycle < eeprom->locks_at) {
        eeprom->locks_at = 0;
        program(chip, cell, write.cycle);
        return;
    }
    if (write.ones & EEMPE)
        eeprom->locks_at = write.cycle + UNLOCKED_CYCLES + 1;
    if (write.ones & EERE) {
        io[EEDR] = *cell;
        stall(chip, READ_STALL);
    }
}

void eeprom_write_address(Chip *chip, Write write)
{
    if (!(chip->core.data[EECR] & EEPE))
        chip->core.data[write.address] = write.value;
}
