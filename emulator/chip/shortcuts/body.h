/* The words of a loop: those from which its head can be reached without going below it. */
#ifndef EMULATOR_CHIP_SHORTCUTS_BODY_H
#define EMULATOR_CHIP_SHORTCUTS_BODY_H

#include "emulator/chip/core.h"

enum { BODY_WORDS = 256 };

/* A bit for each word, from the head on. */
typedef struct Body {
    uint8_t bits[BODY_WORDS / 8];
} Body;

/* Only the first `span` words may jump to the head. Returns false, and leaves it empty, if there is
 * no way back. */
bool body_find(const Core *core, uint32_t head, uint32_t span, Body *body);

static inline bool body_has(const Body *body, int32_t word)
{
    return word >= 0 && word < BODY_WORDS && (body->bits[word / 8] >> word % 8 & 1);
}

#endif
