/* Keeping numbers within bounds. */
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

#include <stdint.h>

static inline int32_t smaller(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t larger(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamped(int32_t value, int32_t least, int32_t most)
{
    return larger(least, smaller(value, most));
}

#endif
