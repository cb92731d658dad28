#include "gameworld/runtime/maths.h"

#include "gameworld/runtime/rom.h"
#include "gameworld/runtime/state.h"

uint16_t scramble(uint16_t value)
{
    /* The 7, 9, 8 xorshift, in bytes. */
    Word word = {value};
    word.high ^= (uint8_t)(value >> 1);
    word.low ^= word.high >> 1;
    if (value & 1)
        word.low += 0x80;
    word.high ^= word.low;
    return word.whole;
}

OUT_OF_LINE uint16_t scramble_in(LooseWord *word, uint8_t byte)
{
    return *word = scramble(*word ^ byte);
}

uint16_t random_word(void)
{
    return scramble_in(&runtime.random, 0);
}

uint8_t random_below(Arg8 limit)
{
    return (uint8_t)(random_word() % (uint8_t)limit);
}

/* Adding between the shuffles breaks up the patterns of a pure xorshift. */
static OUT_OF_LINE uint16_t stirred(uint16_t value)
{
    return scramble((uint16_t)(value + 0x9e37U));
}

uint8_t noise(Arg8 position)
{
    return (uint8_t)stirred(stirred(stirred((uint8_t)position)));
}

OUT_OF_LINE uint16_t multiply(Arg8 a, Arg8 b)
{
    uint16_t product = 0, addend = (uint8_t)a;
    uint8_t rest = (uint8_t)b;
    do {
        if (rest & 1)
            product += addend;
        addend += addend;
    } while (rest >>= 1);
    return product;
}

uint8_t distance(Arg8 a, Arg8 b)
{
    const uint8_t difference = (uint8_t)(a - b);
    return difference & 0x80 ? (uint8_t)-difference : difference;
}

int8_t scale(Arg8 value, Arg8 fraction)
{
    const uint8_t signs = (uint8_t)(value ^ fraction);
    const Word doubled = {(uint16_t)(multiply(distance(fraction, 0), distance(value, 0)) << 1)};
    return (int8_t)(signs & 0x80 ? -doubled.high : doubled.high);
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
    uint8_t step = (uint8_t)angle;
    if (step & 64)
        step = (uint8_t)-step;
    const uint8_t size = QUARTER_WAVE[(uint8_t)(step & 127)];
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

/* The bits of `mask` in a byte shifted down by `skip` modulo 8. They must lie within the byte. */
static IN_LINE uint8_t bit_field(uint8_t byte, uint8_t skip, uint8_t mask)
{
    if (skip & 4)
        byte = (uint8_t)(byte << 4 | byte >> 4);
    if (skip & 2)
        byte >>= 2;
    if (skip & 1)
        byte >>= 1;
    return byte & mask;
}

bool bit_test(const uint8_t *bits, Arg8 index)
{
    return bit_field(bits[(uint8_t)index >> 3], (uint8_t)index, 1);
}

void bit_flip(uint8_t *bits, Arg8 index)
{
    bits += (uint8_t)index >> 3;
    uint8_t mask = 1;
    for (; index & 7; index--)
        mask += mask;
    *bits ^= mask;
}

uint8_t map_cell(Map map, Arg8 column, Arg8 row)
{
    const uint8_t row_bytes = ROM_NEXT(map);
    uint8_t bits = ROM_NEXT(map);
    const uint8_t mask = ROM_NEXT(map);
    map = rom_element(map, row_bytes, (uint8_t)row);
    /* Each halving of the cell puts one more bit of the column within the byte. */
    uint8_t index = (uint8_t)column, skip = 0;
    for (; !(bits & 8); bits += bits, index >>= 1) {
        skip >>= 1;
        if (index & 1)
            skip |= 4;
    }
    return bit_field(map[index], skip, mask);
}
