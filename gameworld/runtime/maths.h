/* Small arithmetic that games share. The chip has no multiply or divide instruction. */
#ifndef GAMEWORLD_RUNTIME_MATHS_H
#define GAMEWORLD_RUNTIME_MATHS_H

#include "gameworld/machineDependent.h"

#define LENGTH_OF(array) ((uint8_t)(sizeof(array) / sizeof((array)[0])))
/* FOR_EACH(Ghost, ghost, state.ghosts): a pointer makes smaller code than an index. */
#define FOR_EACH(Type, item, array)                                                                \
    for (Type *item = (array); item != (array) + LENGTH_OF(array); item++) /* NOLINT */

/* The halves of a word, without shifts. */
typedef union Word {
    uint16_t whole;
    struct {
#if HIGH_BYTE_FIRST
        uint8_t high, low;
#else
        uint8_t low, high;
#endif
    };
} Word;
#define WORD(low_, high_) ((Word){.low = (uint8_t)(low_), .high = (uint8_t)(high_)}.whole)

/* A fixed shuffle of the 16-bit numbers that keeps only 0 in place. */
uint16_t scramble(uint16_t value);
/* Only `enter` and `update` may draw random numbers. */
uint16_t random_word(void);
/* From 0 to limit - 1; the limit is 1 to 255. */
uint8_t random_below(Arg8 limit);
/* Restarts the sequence, so that a level can be made again. The seed must not be 0. */
#define random_seed(seed) ((void)(runtime.random = (seed)))
/* A steady pseudo-random byte for each argument, for scenery. */
uint8_t noise(Arg8 position);

/* Quickest when `b` is the smaller. */
uint16_t multiply(Arg8 a, Arg8 b);
/* value * fraction / 128, rounded towards zero; both are signed bytes. */
int8_t scale(Arg8 value, Arg8 fraction);
/* A turn is 256; the result is -127 to 127. */
int8_t sine(Arg8 angle);
#define cosine(angle) sine((angle) + 64)
/* How far apart two bytes are, the short way round. */
uint8_t distance(Arg8 a, Arg8 b);
/* Limits a signed byte. */
int8_t clamp(Arg8 value, Arg8 least, Arg8 most);

/* Sets of up to 256 flags, eight to a byte. */
bool bit_test(const uint8_t *bits, Arg8 index);
void bit_flip(uint8_t *bits, Arg8 index);

/* A baked map: its cells are packed in 1, 2, 4 or 8 bits, and its levels are stacked. */
typedef ROM const uint8_t *Map;
enum { MAP_ROW_BYTES, MAP_CELL_BITS, MAP_CELL_MASK, MAP_CELLS };
/* Level n starts at row n * NAME_HEIGHT. The cell must be inside the map. */
uint8_t map_cell(Map map, Arg8 column, Arg8 row);

#endif
