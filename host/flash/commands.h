/* The avrdude command for each step of the plan. */
#ifndef HOST_FLASH_COMMANDS_H
#define HOST_FLASH_COMMANDS_H

#include "player/flash/avrdude.h"
#include "player/flash/plan.h"

/* FLASH_STEP_READ leaves these raw files in the work folder, beside one named after each fuse. */
#define COMMANDS_OLD_FLASH "old-flash.bin"
#define COMMANDS_OLD_EEPROM "old-eeprom.bin"
#define COMMANDS_LOCK "lock"

/* For an Arduino, the work folder must hold this text under this name. */
#define COMMANDS_PART_FILE "bytewise.conf"
extern const char COMMANDS_PART_TEXT[];

typedef struct Commands {
    Programmer programmer;
    uint8_t clock_mhz;
    const char *work;   /* a folder ending in a separator, or "" */
    const char *image;  /* Intel HEX or ELF */
    const char *eeprom; /* NULL to leave the EEPROM out */
    char eeprom_format; /* avrdude's letter for it */
    /* The EEPROM survives the erase, so an Arduino need only write what differs, and verify all. */
    bool only_changes;
    const char *eeprom_changes; /* Intel HEX; NULL if there are none */
} Commands;

Arguments commands_for_step(const Commands *commands, FlashStep step);
/* Enters programming mode and leaves it. A killed avrdude leaves the chip held in reset. */
Arguments commands_release(const Commands *commands);
/* Adds all the steps, as a shell script. */
void commands_describe(const Commands *commands, Buffer *script);

#endif
