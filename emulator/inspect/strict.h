/* Mistakes that the chip itself would let pass. */
#ifndef EMULATOR_INSPECT_STRICT_H
#define EMULATOR_INSPECT_STRICT_H

#include "emulator/inspect/access.h"
#include "emulator/inspect/tracer.h"

/* Judges the tracer's last step. `access` is what access_next gave before it. */
bool strict_allows(const Tracer *tracer, Access access, const Symbols *symbols, Error *error);
/* Adds the function, the line and the calls that led there to a fault's message. */
void strict_locate(const Tracer *tracer, const Symbols *symbols, Error *error);

#endif
