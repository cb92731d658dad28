#include "base/fields.h"

#include <stdio.h>
#include <string.h>

#include "base/little_endian.h"

enum { SIZE_BYTES = 4 };

typedef struct Name {
    char text[UINT8_MAX + 1];
    uint8_t length;
} Name;

typedef struct Entry {
    const uint8_t *name, *value;
    size_t name_length, size;
} Entry;

static Name full_name(const Fields *fields, const char *name)
{
    Name full;
    snprintf(full.text, sizeof full.text, "%s%s%s", fields->group ? fields->group : "",
             fields->group ? "." : "", name);
    full.length = (uint8_t)strlen(full.text);
    return full;
}

static void refuse(Fields *fields, const char *name, const char *fault)
{
    if (!fields->out && !fields->failed) {
        error_set(fields->error, "the field '%s' %s", full_name(fields, name).text, fault);
        fields->failed = true;
    }
}

/* Moves `*at` past the entry there, if it is whole. */
static bool next_entry(const Fields *fields, size_t *at, Entry *entry)
{
    const size_t left = fields->size - *at;
    if (!left)
        return false;
    const uint8_t *start = fields->bytes + *at;
    const size_t head = 1U + start[0] + SIZE_BYTES;
    if (left < head)
        return false;
    const size_t size = (size_t)little_endian_get(start + head - SIZE_BYTES, SIZE_BYTES);
    if (size > left - head)
        return false;
    *entry = (Entry){start + 1, start + head, start[0], size};
    *at += head + size;
    return true;
}

static bool find(Fields *fields, const char *name, Entry *found)
{
    const Name full = full_name(fields, name);
    size_t count = 0, at = 0;
    for (Entry entry; !fields->failed && next_entry(fields, &at, &entry);) {
        if (entry.name_length == full.length && memcmp(entry.name, full.text, full.length) == 0) {
            *found = entry;
            count++;
        }
    }
    if (count > 1)
        refuse(fields, name, "is there twice");
    return count == 1;
}

Fields fields_writer(Buffer *out)
{
    return (Fields){.out = out};
}

Fields fields_reader(const void *bytes, size_t size, Error *error)
{
    Fields fields = {.bytes = bytes, .size = size, .error = error};
    size_t at = 0;
    for (Entry entry; next_entry(&fields, &at, &entry);) {
    }
    fields.failed = at != size;
    if (fields.failed)
        error_set(error, "the record is cut off");
    return fields;
}

void fields_group(Fields *fields, const char *group)
{
    fields->group = group;
}

bool fields_has(Fields *fields, const char *name)
{
    Entry entry;
    return fields->out || find(fields, name, &entry);
}

void fields_require(Fields *fields, const char *name, bool holds)
{
    if (!holds)
        refuse(fields, name, "is out of range");
}

static void write_entry(Fields *fields, const char *name, const void *bytes, size_t size)
{
    const Name full = full_name(fields, name);
    uint8_t size_bytes[SIZE_BYTES];
    little_endian_put(size_bytes, SIZE_BYTES, size);
    buffer_add(fields->out, &full.length, 1);
    buffer_add(fields->out, full.text, full.length);
    buffer_add(fields->out, size_bytes, SIZE_BYTES);
    buffer_add(fields->out, bytes, size);
}

static bool read_entry(Fields *fields, const char *name, size_t least, size_t most, Entry *entry)
{
    if (!find(fields, name, entry)) {
        refuse(fields, name, "is missing");
        return false;
    }
    if (entry->size < least || entry->size > most)
        refuse(fields, name, "has the wrong size");
    return !fields->failed;
}

void fields_span(Fields *fields, const char *name, const void **bytes, size_t *size, size_t most)
{
    Entry entry;
    if (fields->out) {
        write_entry(fields, name, *bytes, *size);
    } else if (read_entry(fields, name, 0, most, &entry)) {
        *bytes = entry.value;
        *size = entry.size;
    }
}

void fields_bytes(Fields *fields, const char *name, void *bytes, size_t size)
{
    Entry entry;
    if (fields->out)
        write_entry(fields, name, bytes, size);
    else if (read_entry(fields, name, size, size, &entry))
        memcpy(bytes, entry.value, size);
}

static uint64_t number(Fields *fields, const char *name, size_t width, uint64_t value,
                       uint64_t most)
{
    uint8_t bytes[sizeof value];
    little_endian_put(bytes, width, value);
    fields_bytes(fields, name, bytes, width);
    const uint64_t stored = little_endian_get(bytes, width);
    fields_require(fields, name, stored <= most);
    return fields->failed ? value : stored;
}

void fields_bool(Fields *fields, const char *name, bool *value)
{
    *value = number(fields, name, 1, *value, 1);
}

void fields_u8(Fields *fields, const char *name, uint8_t *value, uint8_t most)
{
    *value = (uint8_t)number(fields, name, sizeof *value, *value, most);
}

void fields_u16(Fields *fields, const char *name, uint16_t *value, uint16_t most)
{
    *value = (uint16_t)number(fields, name, sizeof *value, *value, most);
}

void fields_u32(Fields *fields, const char *name, uint32_t *value, uint32_t most)
{
    *value = (uint32_t)number(fields, name, sizeof *value, *value, most);
}

void fields_u64(Fields *fields, const char *name, uint64_t *value, uint64_t most)
{
    *value = number(fields, name, sizeof *value, *value, most);
}

uint8_t fields_choice(Fields *fields, const char *name, uint32_t value, uint8_t most)
{
    return (uint8_t)number(fields, name, 1, value, most);
}
