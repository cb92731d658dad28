/* Writes random programs, a word at a time, and checks how they run. */
#ifndef TESTS_EMULATOR_CHIP_WRITER_H
#define TESTS_EMULATOR_CHIP_WRITER_H

#include "tests/emulator/chip/bench.h"

#ifndef SEEDS
#define SEEDS 100
#endif

enum { VECTORS = 15 };

typedef struct Writer {
    Image image;
    uint32_t seed;
} Writer;

uint32_t below(Writer *writer, uint32_t limit);
void emit(Writer *writer, uint32_t word);
void emit_ldi(Writer *writer, uint32_t number, uint32_t value);
void emit_io(Writer *writer, bool out, uint32_t address, uint32_t number);
/* Through r21. */
void emit_setting(Writer *writer, uint32_t address, uint32_t value);
/* The offset of a jump from the next word to `head`. */
uint32_t words_back(const Writer *writer, uint32_t head);
/* On r16 to r19, the port and the first two variables. */
void emit_pure(Writer *writer);
/* Each interrupt counts in r22, without touching a flag that a loop tests. */
void emit_vectors(Writer *writer);

/* Asserts that a run equals stepping and a relay. The machine is valid until the next check. */
const Machine *check_program(Writer *writer);

#endif
