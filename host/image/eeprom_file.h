/* The EEPROM as a file. */
#ifndef HOST_IMAGE_EEPROM_FILE_H
#define HOST_IMAGE_EEPROM_FILE_H

#include "emulator/image/eeprom_format.h"

typedef struct EepromFile {
    uint8_t bytes[BOARD_EEPROM_BYTES];
    EepromFormat format;
    bool exists;
} EepromFile;

/* A missing file reads as blank, and is Intel HEX if its name ends in .eep or .hex. */
bool eeprom_file_load(EepromFile *file, const char *path, Error *error);
/* As eeprom_file_load, but a missing file is an error. */
bool eeprom_file_require(EepromFile *file, const char *path, Error *error);
/* Writes `bytes` in the format that was loaded. Leaves alone a file that already holds them. */
bool eeprom_file_update(const EepromFile *file, const uint8_t *bytes, const char *path,
                        Error *error);

#endif
