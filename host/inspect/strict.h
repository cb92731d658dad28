/* Mistakes that the chip itself would let pass. */
#ifndef HOST_INSPECT_STRICT_H
#define HOST_INSPECT_STRICT_H

#include "host/inspect/access.h"
#include "host/inspect/tracer.h"

/* Judges the tracer's last step. `access` is what access_next gave before it, and `heap_end`
 * what heap.h gives after it. */
bool strict_allows(const Tracer *tracer, Access access, uint16_t heap_end, const Symbols *symbols,
                   Error *error);
/* Adds the function, the line and the calls that led there to a fault's message. */
void strict_locate(const Tracer *tracer, const Symbols *symbols, Error *error);

/* Guards each instruction that could be at fault, except by straying, or that makes or ends a call.
 */
void strict_place_guards(Machine *machine, const Symbols *symbols);

#endif
