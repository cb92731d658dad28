/* Numbers as every stored format has them, whatever this processor's own order. */
#ifndef BASE_LITTLE_ENDIAN_H
#define BASE_LITTLE_ENDIAN_H

#include <stddef.h>
#include <stdint.h>

static inline uint64_t little_endian_get(const uint8_t *bytes, size_t width)
{
    uint64_t number = 0;
    while (width)
        number = number << 8 | bytes[--width];
    return number;
}

/* Returns where the next bytes go. */
static inline uint8_t *little_endian_put(uint8_t *bytes, size_t width, uint64_t number)
{
    for (; width; width--, number >>= 8)
        *bytes++ = (uint8_t)number;
    return bytes;
}

#endif
