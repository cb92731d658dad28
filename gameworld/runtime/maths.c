#include "gameworld/runtime/maths.h"

#include "gameworld/runtime/state.h"

uint16_t scramble(uint16_t value)
{
    /* The 7, 9, 8 xorshift, in bytes. */
    uint8_t low = (uint8_t)value, high = (uint8_t)(value >> 8);
    high ^= (uint8_t)(value >> 1);
    if (low & 1)
        low ^= 0x80;
    low ^= high >> 1;
    high ^= low;
    return (uint16_t)((uint16_t)high << 8 | low);
}

uint16_t random_word(void)
{
    return runtime.random = scramble(runtime.random);
}

uint8_t random_below(Arg8 limit)
{
    return (uint8_t)(random_word() % (uint8_t)limit);
}

uint8_t noise(Arg8 position)
{
    /* Adding between the shuffles breaks up the patterns of a pure xorshift. */
    uint16_t mixed = (uint8_t)position;
    for (uint8_t round = 0; round < 3; round++)
        mixed = scramble((uint16_t)(mixed + 0x9e37U));
    return (uint8_t)mixed;
}

uint16_t multiply(Arg8 a, Arg8 b)
{
    uint16_t product = 0, addend = (uint8_t)a;
    for (uint8_t rest = (uint8_t)b; rest; rest >>= 1, addend += addend) {
        if (rest & 1)
            product += addend;
    }
    return product;
}

uint8_t distance(Arg8 a, Arg8 b)
{
    const uint8_t difference = (uint8_t)(a - b);
    return difference & 0x80 ? (uint8_t)-difference : difference;
}

int8_t scale(Arg8 value, Arg8 fraction)
{
    const uint8_t size = (uint8_t)(multiply(distance(fraction, 0), distance(value, 0)) >> 7);
    return (int8_t)((value ^ fraction) & 0x80 ? -size : size);
}

/* Bhaskara's approximation, worked out by the compiler: within 0.2% of the true sine. */
#define ARCH(i) ((i) * (128L - (i)))
#define SINE(i) ((2 * 508 * ARCH(i) / (20480 - ARCH(i)) + 1) / 2)
#define SINES_4(i) SINE(i), SINE((i) + 1), SINE((i) + 2), SINE((i) + 3)
#define SINES_16(i) SINES_4(i), SINES_4((i) + 4), SINES_4((i) + 8), SINES_4((i) + 12)
static ROM const uint8_t QUARTER_WAVE[] = {SINES_16(0), SINES_16(16), SINES_16(32), SINES_16(48),
                                           SINE(64)};

int8_t sine(Arg8 angle)
{
    uint8_t step = angle & 127;
    if (step > 64)
        step = 128 - step;
    const uint8_t size = QUARTER_WAVE[step];
    return (int8_t)(angle & 0x80 ? -size : size);
}

int8_t clamp(Arg8 value, Arg8 least, Arg8 most)
{
    if ((int8_t)value < (int8_t)least)
        value = least;
    if ((int8_t)value > (int8_t)most)
        value = most;
    return (int8_t)value;
}

static inline __attribute__((always_inline)) uint8_t bit_mask(uint8_t index)
{
    uint8_t mask = 1;
    for (index &= 7; index; index--)
        mask += mask;
    return mask;
}

bool bit_test(const uint8_t *bits, Arg8 index)
{
    uint8_t byte = bits[(uint8_t)index >> 3];
    if (index & 4)
        byte = (uint8_t)(byte << 4 | byte >> 4);
    if (index & 2)
        byte >>= 2;
    if (index & 1)
        byte >>= 1;
    return byte & 1;
}

void bit_flip(uint8_t *bits, Arg8 index)
{
    bits[(uint8_t)index >> 3] ^= bit_mask((uint8_t)index);
}

uint8_t map_cell(Map map, Arg8 column, Arg8 row)
{
    uint16_t stride = *map++;
    const uint8_t bits = *map++;
    for (uint8_t rest = (uint8_t)row; rest; rest >>= 1, stride += stride) {
        if (rest & 1)
            map += stride;
    }
    /* Each halving of the cell puts one more bit of the column within the byte. */
    uint8_t index = (uint8_t)column, skip = 0, mask = 0xff;
    for (uint8_t size = 8; size != bits; index >>= 1) {
        size >>= 1;
        mask >>= size;
        skip >>= 1;
        if (index & 1)
            skip |= 4;
    }
    return (uint8_t)(map[index] >> skip) & mask;
}
