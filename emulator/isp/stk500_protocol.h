/* The bytes of STK500 version 1, as far as Arduino's ArduinoISP sketch speaks it. A request is a
 * command, its arguments and STK_END; a reply is STK_IN_SYNC, any data, and a status. */
#ifndef EMULATOR_ISP_STK500_PROTOCOL_H
#define EMULATOR_ISP_STK500_PROTOCOL_H

enum {
    STK_OK = 0x10,
    STK_FAILED = 0x11,
    STK_UNKNOWN = 0x12,
    STK_IN_SYNC = 0x14,
    STK_NO_SYNC = 0x15,
    STK_END = 0x20,
};

enum {
    STK_GET_SYNC = 0x30,
    STK_SET_PARAMETER = 0x40,
    STK_GET_PARAMETER = 0x41,
    STK_SET_DEVICE = 0x42,
    STK_SET_DEVICE_EXTENDED = 0x45,
    STK_ENTER_PROGRAMMING = 0x50,
    STK_LEAVE_PROGRAMMING = 0x51,
    STK_LOAD_ADDRESS = 0x55, /* in words, for the EEPROM too */
    STK_UNIVERSAL = 0x56,
    STK_WRITE_BLOCK = 0x64,
    STK_READ_BLOCK = 0x74,
    STK_READ_SIGNATURE = 0x75,
};

enum {
    STK_HARDWARE_VERSION = 0x80,
    STK_MAJOR_VERSION = 0x81,
    STK_MINOR_VERSION = 0x82,
    STK_SCK_DURATION = 0x89,
    STK_PROGRAMMER_TYPE = 0x93, /* the sketch says 'S'; bootloaders do not */
};

/* STK_SET_DEVICE's arguments, and where its big-endian sizes lie among them. */
enum { STK_DEVICE_BYTES = 20, STK_DEVICE_PAGE = 12, STK_DEVICE_EEPROM = 14, STK_DEVICE_FLASH = 16 };

/* The sketch holds a block that is written, but sends one that is read as it goes. */
enum { STK500_MAX_BLOCK = 256, STK500_MAX_READ = 512, STK500_MAX_MESSAGE = STK500_MAX_READ + 5 };
enum { STK_BAUD = 19200 };
/* The sketch sleeps after each EEPROM byte of a block, after each flash page, and on entering. */
enum { STK_EEPROM_BYTE_MS = 45, STK_FLASH_PAGE_MS = 30, STK_ENTER_MS = 70 };

#endif
