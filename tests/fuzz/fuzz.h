/* The entry point that libFuzzer calls, and what the targets share. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : abort())

/* With a NUL after it, for the caller to free. */
static inline char *fuzz_text(const uint8_t *data, size_t size)
{
    return memcpy(memory_zeroed(size + 1), data, size);
}

static inline void fuzz_write_file(const char *path, const uint8_t *data, size_t size)
{
    /* Rewriting a file in place waits for the disk. */
    remove(path);
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
}

#endif
