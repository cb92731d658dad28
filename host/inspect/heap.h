/* The heap of avr-libc, which grows up from the variables for malloc, new and Arduino's String. */
#ifndef HOST_INSPECT_HEAP_H
#define HOST_INSPECT_HEAP_H

#include "host/inspect/tracer.h"

/* Where malloc keeps the heap's end, found from its code; 0 if the image has no malloc. */
uint16_t heap_find_pointer(const Image *image);
/* The first address past the heap, or past the variables while there is none. `before` is the last
 * answer, or 0. It stands while the pointer is half written, or has been overwritten. */
uint16_t heap_end(const Tracer *tracer, const Symbols *symbols, uint16_t before);

#endif
