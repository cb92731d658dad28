/* The memory that an instruction is about to touch. */
#ifndef HOST_INSPECT_ACCESS_H
#define HOST_INSPECT_ACCESS_H

#include "emulator/machine.h"

enum { ACCESS_READ = 1, ACCESS_WRITE = 2, ACCESS_FLASH = 4 };

typedef struct Access {
    uint8_t kind; /* 0 for none. Calls and returns count as none */
    uint16_t address;
} Access;

Access access_next(const Machine *machine);
/* That of the last instruction, if it went past the end of SRAM. */
Access access_strayed(const Machine *machine);

#endif
