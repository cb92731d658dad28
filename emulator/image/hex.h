/* Intel HEX. */
#ifndef EMULATOR_IMAGE_HEX_H
#define EMULATOR_IMAGE_HEX_H

#include "base/buffer.h"
#include "base/error.h"
#include "emulator/image/sink.h"

/* `text` has a NUL after its `size` bytes, and is overwritten. `name` is for messages. */
bool hex_parse(Sink *sink, const char *name, char *text, size_t size, Error *error);
/* Whether this text starts with a record. */
bool hex_recognise(const char *text);
/* Writes at most 64 KiB, from address 0. */
void hex_write(Buffer *text, const uint8_t *bytes, size_t size);
/* Only the bytes that differ from those at `before`. Returns how many those are. */
size_t hex_write_changes(Buffer *text, const uint8_t *before, const uint8_t *bytes, size_t size);
/* Bytes for another memory, such as SINK_EEPROM. Add them before hex_write's. */
void hex_write_elsewhere(Buffer *text, uint32_t space, const uint8_t *bytes, size_t size);

#endif
