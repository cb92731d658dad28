#include "emulator/isp/isp_chip.h"

#include <string.h>

/* A fuse is programmed when its bit is 0. */
enum {
    LOW_CKDIV8 = 0x80,
    LOW_CKSEL = 0x0f,
    HIGH_RSTDISBL = 0x80,
    HIGH_DWEN = 0x40,
    HIGH_SPIEN = 0x20,
    HIGH_EESAVE = 0x08,
    EXTENDED_UNUSED = 0xfe,
    LOCK_WRITING = 0x01,
    LOCK_READING = 0x02,
    LOCK_UNUSED = 0xfc,
};

enum { CALIBRATION = 0x80 };

void isp_chip_factory_fresh(IspMemory *memory)
{
    memset(memory, 0xff, sizeof *memory);
    memory->fuses[FUSE_LOW] = 0x62;
    memory->fuses[FUSE_HIGH] = 0xdf;
}

/* The other sources need a crystal or a clock on PB3, and the board has neither. */
static uint32_t clock_hz(uint8_t low_fuse)
{
    static const uint32_t SOURCES[LOW_CKSEL + 1] = {
        [1] = 16000000, [2] = 8000000, [3] = 1600000, [4] = 128000};
    return SOURCES[low_fuse & LOW_CKSEL] / (low_fuse & LOW_CKDIV8 ? 1 : 8);
}

void isp_chip_reset(IspChip *chip)
{
    const uint8_t *fuses = chip->memory.fuses;
    const uint32_t clock = clock_hz(fuses[FUSE_LOW]);
    const bool reachable = (fuses[FUSE_HIGH] & (HIGH_RSTDISBL | HIGH_DWEN | HIGH_SPIEN)) ==
                           (HIGH_RSTDISBL | HIGH_DWEN);
    /* Each half of SCK must outlast two CPU cycles, or three from 12 MHz. */
    chip->fastest_sck_hz = reachable && clock ? (clock - 1) / (clock < 12000000 ? 4 : 6) : 0;
    chip->enabled = false;
    memset(chip->flash_page, 0xff, sizeof chip->flash_page);
    memset(chip->eeprom_loaded, 0, sizeof chip->eeprom_loaded);
}

static bool allows(const IspChip *chip, uint8_t lock_bit)
{
    return chip->memory.fuses[FUSE_LOCK] & lock_bit;
}

/* Unlike the other fuses, EESAVE counts as soon as it is written. */
static void erase(IspMemory *memory)
{
    memset(memory->flash, 0xff, sizeof memory->flash);
    if (memory->fuses[FUSE_HIGH] & HIGH_EESAVE)
        memset(memory->eeprom, 0xff, sizeof memory->eeprom);
    memory->fuses[FUSE_LOCK] = 0xff;
}

static void control(IspChip *chip, uint8_t what, uint8_t data)
{
    uint8_t *fuses = chip->memory.fuses;
    if ((what & 0xe0) == ISP_ERASE)
        erase(&chip->memory);
    else if ((what & 0xe0) == ISP_WRITE_LOCK)
        fuses[FUSE_LOCK] &= data | LOCK_UNUSED;
    else if (!allows(chip, LOCK_WRITING))
        return;
    else if (what == ISP_WRITE_LOW)
        fuses[FUSE_LOW] = data;
    else if (what == ISP_WRITE_HIGH)
        fuses[FUSE_HIGH] = (uint8_t)(data & ~HIGH_SPIEN);
    else if (what == ISP_WRITE_EXTENDED)
        fuses[FUSE_EXTENDED] = data | EXTENDED_UNUSED;
}

/* Without an erase, writing flash can only clear bits. */
static void write_flash_page(IspChip *chip, uint32_t byte_address)
{
    uint8_t *page = chip->memory.flash + byte_address - byte_address % ISP_FLASH_PAGE_BYTES;
    for (size_t i = 0; allows(chip, LOCK_WRITING) && i < ISP_FLASH_PAGE_BYTES; i++)
        page[i] &= chip->flash_page[i];
    memset(chip->flash_page, 0xff, sizeof chip->flash_page);
}

static void write_eeprom(IspChip *chip, uint32_t address, uint8_t data)
{
    if (allows(chip, LOCK_WRITING))
        chip->memory.eeprom[address % BOARD_EEPROM_BYTES] = data;
}

static void write_eeprom_page(IspChip *chip, uint32_t address)
{
    for (uint32_t i = 0; i < ISP_EEPROM_PAGE_BYTES; i++) {
        if (chip->eeprom_loaded[i])
            write_eeprom(chip, address - address % ISP_EEPROM_PAGE_BYTES + i, chip->eeprom_page[i]);
        chip->eeprom_loaded[i] = false;
    }
}

static uint8_t execute(IspChip *chip, uint8_t code, uint16_t address, uint8_t data)
{
    static const uint8_t SIGNATURE[] = {0x1e, 0x93, 0x0b, 0xff};
    const IspMemory *memory = &chip->memory;
    const uint32_t flash_address = address * 2U % BOARD_FLASH_BYTES;
    /* An instruction with nothing to say echoes the byte before. */
    const uint8_t echo = (uint8_t)address;
    switch (code) {
    case ISP_READ_FLASH_LOW:
    case ISP_READ_FLASH_HIGH:
        return allows(chip, LOCK_READING)
                   ? memory->flash[flash_address + (code == ISP_READ_FLASH_HIGH)]
                   : echo;
    case ISP_READ_EEPROM:
        return allows(chip, LOCK_READING) ? memory->eeprom[address % BOARD_EEPROM_BYTES] : echo;
    case ISP_READ_SIGNATURE:
        return SIGNATURE[address % sizeof SIGNATURE];
    case ISP_READ_CALIBRATION:
        return CALIBRATION;
    case ISP_READ_LOW_OR_EXTENDED:
        return memory->fuses[address & ISP_SECOND_OF_PAIR ? FUSE_EXTENDED : FUSE_LOW];
    case ISP_READ_LOCK_OR_HIGH:
        return memory->fuses[address & ISP_SECOND_OF_PAIR ? FUSE_HIGH : FUSE_LOCK];
    case ISP_LOAD_FLASH_LOW:
        chip->low_byte = data;
        break;
    case ISP_LOAD_FLASH_HIGH:
        chip->flash_page[flash_address % ISP_FLASH_PAGE_BYTES] = chip->low_byte;
        chip->flash_page[flash_address % ISP_FLASH_PAGE_BYTES + 1] = data;
        break;
    case ISP_WRITE_FLASH_PAGE:
        write_flash_page(chip, flash_address);
        break;
    case ISP_WRITE_EEPROM:
        write_eeprom(chip, address, data);
        break;
    case ISP_LOAD_EEPROM:
        chip->eeprom_page[address % ISP_EEPROM_PAGE_BYTES] = data;
        chip->eeprom_loaded[address % ISP_EEPROM_PAGE_BYTES] = true;
        break;
    case ISP_WRITE_EEPROM_PAGE:
        write_eeprom_page(chip, address);
        break;
    case ISP_CONTROL:
        control(chip, (uint8_t)(address >> 8), data);
        break;
    default:
        break;
    }
    return echo;
}

uint8_t isp_chip_execute(IspChip *chip, uint32_t sck_hz, uint8_t code, uint16_t address,
                         uint8_t data)
{
    if (sck_hz > chip->fastest_sck_hz)
        chip->enabled = false;
    else if (code == ISP_CONTROL && address >> 8 == ISP_ENABLE)
        chip->enabled = true;
    return chip->enabled ? execute(chip, code, address, data) : 0;
}
