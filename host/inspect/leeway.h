/* How far the CPU can run from each instruction, whichever way it branches, before it could
 * leave its scope or move the stack pointer. The profiler need not look in between. */
#ifndef HOST_INSPECT_LEEWAY_H
#define HOST_INSPECT_LEEWAY_H

#include "emulator/machine.h"
#include "host/inspect/symbols.h"

/* In cycles, by word. */
void leeway_find(const Machine *machine, const Symbols *symbols,
                 uint8_t leeway[BOARD_FLASH_BYTES / 2]);

#endif
