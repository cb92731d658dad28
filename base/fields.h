/* A record of named fields, for stored data that outlives the structs it came from. One function
 * describes a struct, and serves to write it and to read it:
 *
 *     static void describe(Fields *fields, Point *point)
 *     {
 *         fields_u8(fields, "x", &point->x, 127);
 *         fields_bool(fields, "shown", &point->shown);
 *     }
 *
 * A field is a byte for the length of its name, the name, four bytes for the size of its value,
 * and the value. Numbers are unsigned, lowest byte first. Order does not matter, and a reader skips
 * names that it does not ask for. After its first failure it changes nothing more. */
#ifndef BASE_FIELDS_H
#define BASE_FIELDS_H

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

typedef struct Fields {
    Buffer *out; /* NULL in a reader */
    const uint8_t *bytes;
    size_t size;
    const char *group;
    Error *error;
    bool failed;
} Fields;

/* Adds to the end of `out`. A writer checks no range, and never fails. */
Fields fields_writer(Buffer *out);
/* `bytes` must outlive the reader. Look at `failed` when the description is done. */
Fields fields_reader(const void *bytes, size_t size, Error *error);

/* Names from here on are "GROUP.NAME"; NULL ends the group. */
void fields_group(Fields *fields, const char *group);
/* For a field that older records lack. Always true in a writer. */
bool fields_has(Fields *fields, const char *name);
/* A reader fails, blaming the field, unless `holds`. */
void fields_require(Fields *fields, const char *name, bool holds);

void fields_bool(Fields *fields, const char *name, bool *value);
void fields_u8(Fields *fields, const char *name, uint8_t *value, uint8_t most);
void fields_u16(Fields *fields, const char *name, uint16_t *value, uint16_t most);
void fields_u32(Fields *fields, const char *name, uint32_t *value, uint32_t most);
void fields_u64(Fields *fields, const char *name, uint64_t *value, uint64_t most);
/* An enum, as one byte: `kind = fields_choice(fields, "kind", kind, LAST_KIND)`. */
uint8_t fields_choice(Fields *fields, const char *name, uint32_t value, uint8_t most);
/* Exactly `size` bytes. */
void fields_bytes(Fields *fields, const char *name, void *bytes, size_t size);
/* Up to `most` bytes, such as another record. A reader points `*bytes` into its own record. */
void fields_span(Fields *fields, const char *name, const void **bytes, size_t *size, size_t most);

#endif
