/* Steps simavr through pure code, and makes a memo of the run. */
#ifndef EMULATOR_CHIP_SHORTCUTS_RECORDING_H
#define EMULATOR_CHIP_SHORTCUTS_RECORDING_H

#include "emulator/chip/shortcuts/loop.h"
#include "emulator/chip/shortcuts/memos.h"

/* Without a slot, it only learns what the code reads and how long it takes. */
Outcome recording_make(Chip *chip, Pure *pure, uint64_t limit, Slot *slot);

#endif
