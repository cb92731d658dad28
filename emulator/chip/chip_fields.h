/* The chip's part of a stored state. These names are stored data: keep each, with its meaning. */
#ifndef EMULATOR_CHIP_CHIP_FIELDS_H
#define EMULATOR_CHIP_CHIP_FIELDS_H

#include "base/fields.h"
#include "emulator/chip/chip.h"

/* Leaves out what follows from the rest. */
void chip_fields(Fields *fields, CoreState *core, ChipState *state);
/* For a chip that was given such fields: works out what they leave out. Fails the reader if they
 * contradict each other, and then the chip must not run. */
void chip_resume(Chip *chip, Fields *reader);

#endif
