/* What a run has read and written so far, followed an instruction at a time. */
#ifndef EMULATOR_CHIP_SHORTCUTS_FOOTPRINT_H
#define EMULATOR_CHIP_SHORTCUTS_FOOTPRINT_H

#include "emulator/chip/shortcuts/actions.h"
#include "emulator/chip/shortcuts/memos.h"

/* All zeros at the start of a run. */
typedef struct Footprint {
    Places inputs, outputs;
    uint32_t load_count, store_count;
    uint8_t uses[RAM_END];
    uint8_t saved[RAM_END]; /* 1 more than the register whose first value was pushed there */
    Cell cells[MOST_LOADS + MOST_STORES];
    uint16_t stored[MOST_STORES];
} Footprint;

/* The address that the instruction at the PC would load or store. */
uint32_t footprint_address(const Core *core, const Action *action);
static inline bool footprint_has(const Footprint *footprint, uint32_t address)
{
    return address < RAM_END && footprint->uses[address];
}

/* Call before the instruction at the PC runs. Returns false, and adds nothing, if it is not pure
 * or there is no room. */
bool footprint_add(Footprint *footprint, const Core *core, const Action *action);
/* Call after the last. The memo points into the footprint. */
void footprint_finish(Footprint *footprint, const Core *core, Memo *memo);

#endif
