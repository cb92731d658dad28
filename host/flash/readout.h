/* The files that avrdude leaves after STEP_READ. */
#ifndef HOST_FLASH_READOUT_H
#define HOST_FLASH_READOUT_H

#include "host/flash/plan.h"
#include "host/flash/vault.h"

typedef struct Readout {
    ChipContents chip;
    bool fuses_right;
    bool locked;
} Readout;

/* Removes an earlier run's files, so that none can be taken for this chip's. */
bool readout_clear(const Plan *plan, Error *error);
bool readout_load(Readout *readout, const Plan *plan, Error *error);

#endif
