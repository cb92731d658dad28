/* The avrdude command for each step of flashing. */
#ifndef HOST_FLASH_PLAN_H
#define HOST_FLASH_PLAN_H

#include "host/flash/arguments.h"
#include "host/flash/programmer.h"

typedef enum Step { STEP_READ, STEP_FUSES, STEP_WRITE, STEP_COUNT } Step;

/* STEP_READ leaves these raw files in the work folder, beside one for each fuse. */
#define PLAN_OLD_FLASH "old-flash.bin"
#define PLAN_OLD_EEPROM "old-eeprom.bin"
#define PLAN_LOCK "lock"

typedef struct PlanFuse {
    const char *name; /* avrdude's, and that of its file */
    uint8_t value;
    uint8_t used_bits;
} PlanFuse;

enum { PLAN_FUSE_COUNT = 3 };

/* The only fuses ever written: for 16 MHz, unless the image is stamped as an 8 MHz build. */
const PlanFuse *plan_fuses(const Image *image);

typedef struct Plan {
    Programmer programmer;
    const PlanFuse *fuses;
    const char *work;   /* a folder ending in a separator, or "" */
    const char *image;  /* Intel HEX or ELF */
    const char *eeprom; /* NULL to leave the EEPROM out */
    char eeprom_format; /* avrdude's letter for it */
} Plan;

Arguments plan_arguments(const Plan *plan, Step step);

#endif
