/* The ELF file of each bundled image, without its code. */
#ifndef HOST_INSPECT_BUNDLED_SYMBOLS_H
#define HOST_INSPECT_BUNDLED_SYMBOLS_H

#include <stddef.h>

typedef struct BundledSymbols {
    const char *id; /* NULL after the last */
    const char *bytes;
    size_t size;
} BundledSymbols;

extern const BundledSymbols BUNDLED_SYMBOLS[];

#endif
