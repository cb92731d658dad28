/* The files that avrdude leaves after FLASH_STEP_READ. */
#ifndef HOST_FLASH_READOUT_H
#define HOST_FLASH_READOUT_H

#include "host/flash/commands.h"

/* Removes an earlier run's files, so that none can be taken for this chip's. */
bool readout_clear(const Commands *commands, Error *error);
bool readout_load(IspMemory *chip, const Commands *commands, Error *error);

#endif
