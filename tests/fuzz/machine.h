/* The shape of machine.c's input, for the seeded test that also feeds it. */
#ifndef TESTS_FUZZ_MACHINE_H
#define TESTS_FUZZ_MACHINE_H

#include "tests/fuzz/fuzz.h"

enum { MACHINE_PROGRAM_BYTES = 24, MACHINE_PATCH_BYTES = 3 };

extern size_t machine_records_accepted;

#endif
