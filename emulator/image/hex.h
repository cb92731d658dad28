/* Intel HEX. */
#ifndef EMULATOR_IMAGE_HEX_H
#define EMULATOR_IMAGE_HEX_H

#include <stdio.h>

#include "emulator/image/sink.h"
#include "emulator/support/error.h"

/* `text` has a NUL after its `size` bytes, and is overwritten. `name` is for messages. */
bool hex_parse(Sink *sink, const char *name, char *text, size_t size, Error *error);
/* Writes at most 64 KiB, from address 0. */
bool hex_save(const uint8_t *bytes, size_t size, const char *path, Error *error);
void hex_write(FILE *stream, const uint8_t *bytes, size_t size);

#endif
