/* An ATtiny85 as a programmer sees it: the serial programming instructions of the datasheet's
 * section 20.5. Writes take no time. A chip that is not listening answers zeros. */
#ifndef EMULATOR_ISP_ISP_CHIP_H
#define EMULATOR_ISP_ISP_CHIP_H

#include <stdbool.h>
#include <stdint.h>

#include "hw/board.h"

enum { ISP_FLASH_PAGE_BYTES = 64, ISP_EEPROM_PAGE_BYTES = 4 };

typedef enum Fuse { FUSE_LOW, FUSE_HIGH, FUSE_EXTENDED, FUSE_LOCK, FUSE_COUNT } Fuse;

/* An instruction's first byte. The fuse reads share two, and the second byte chooses. */
typedef enum Instruction {
    ISP_READ_FLASH_LOW = 0x20,
    ISP_READ_FLASH_HIGH = 0x28,
    ISP_READ_SIGNATURE = 0x30,
    ISP_READ_CALIBRATION = 0x38,
    ISP_LOAD_FLASH_LOW = 0x40,
    ISP_LOAD_FLASH_HIGH = 0x48,
    ISP_WRITE_FLASH_PAGE = 0x4c,
    ISP_READ_LOW_OR_EXTENDED = 0x50,
    ISP_READ_LOCK_OR_HIGH = 0x58,
    ISP_READ_EEPROM = 0xa0,
    ISP_CONTROL = 0xac,
    ISP_WRITE_EEPROM = 0xc0,
    ISP_LOAD_EEPROM = 0xc1,
    ISP_WRITE_EEPROM_PAGE = 0xc2,
} Instruction;

/* In the middle bytes of a fuse read, this chooses the extended or the high fuse. */
enum { ISP_SECOND_OF_PAIR = 0x0800 };

/* The second byte of ISP_CONTROL. */
typedef enum Control {
    ISP_ENABLE = 0x53,
    ISP_ERASE = 0x80,
    ISP_WRITE_LOW = 0xa0,
    ISP_WRITE_EXTENDED = 0xa4,
    ISP_WRITE_HIGH = 0xa8,
    ISP_WRITE_LOCK = 0xe0,
} Control;

/* What survives without power. */
typedef struct IspMemory {
    uint8_t flash[BOARD_FLASH_BYTES];
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    uint8_t fuses[FUSE_COUNT];
} IspMemory;

typedef struct IspChip {
    IspMemory memory;
    uint32_t fastest_sck_hz; /* from the fuses at the last reset; 0 if they rule ISP out */
    bool enabled;
    uint8_t flash_page[ISP_FLASH_PAGE_BYTES];
    uint8_t low_byte;
    uint8_t eeprom_page[ISP_EEPROM_PAGE_BYTES];
    bool eeprom_loaded[ISP_EEPROM_PAGE_BYTES];
} IspChip;

void isp_chip_factory_fresh(IspMemory *memory);
/* A pulse on RESET: leaves programming mode, and the fuses take effect. */
void isp_chip_reset(IspChip *chip);
/* Shifts an instruction in; `address` is its two middle bytes. Returns the last byte out. */
uint8_t isp_chip_execute(IspChip *chip, uint32_t sck_hz, uint8_t code, uint16_t address,
                         uint8_t data);

#endif
