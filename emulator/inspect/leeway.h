/* How far the CPU can run from each instruction, whichever way it branches, before it could
 * leave its scope or move the stack pointer. The profiler need not look in between. */
#ifndef EMULATOR_INSPECT_LEEWAY_H
#define EMULATOR_INSPECT_LEEWAY_H

#include "emulator/inspect/symbols.h"
#include "emulator/machine.h"

/* In cycles, by word. */
void leeway_find(const Machine *machine, const Symbols *symbols,
                 uint8_t leeway[BOARD_FLASH_BYTES / 2]);

#endif
