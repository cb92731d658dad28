/* What every peripheral's register handlers share. */
#ifndef EMULATOR_CHIP_ACCESS_H
#define EMULATOR_CHIP_ACCESS_H

#include <stdbool.h>
#include <stdint.h>

#define NEVER UINT64_MAX

/* Protected registers stay open this long after their key is written. */
enum { UNLOCKED_CYCLES = 4 };

typedef struct Chip Chip;

typedef struct Write {
    uint64_t cycle; /* when it takes effect */
    uint8_t address;
    uint8_t value;
    uint8_t ones; /* the bits written as 1, without those that SBI and CBI leave alone */
} Write;

static inline uint64_t pack_bytes(const uint8_t bytes[8])
{
    uint64_t packed = 0;
#pragma GCC unroll 8
    for (uint32_t index = 0; index < sizeof packed; index++)
        packed |= (uint64_t)bytes[index] << 8 * index;
    return packed;
}

#endif
