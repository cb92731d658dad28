/* Why a screen has stayed dark. */
#ifndef EMULATOR_DARKNESS_H
#define EMULATOR_DARKNESS_H

#include "emulator/machine.h"

/* Whether firmware has used the bus and nothing has ever answered; `advice` then says so. */
bool darkness_unanswered(const Machine *machine, Error *advice);
/* Says what the firmware has done instead of drawing. */
void darkness_explain(const Machine *machine, const Image *image, Error *advice);

#endif
