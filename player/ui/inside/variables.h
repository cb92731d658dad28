/* A program's variables, as a tree laid out in order. A port reads it from the ELF file. */
#ifndef PLAYER_UI_INSIDE_VARIABLES_H
#define PLAYER_UI_INSIDE_VARIABLES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

/* Eight bit-fields to each byte of RAM. */
enum { VARIABLES_MAX = 4608, VARIABLE_NONE = -1, VARIABLE_TEXT_BYTES = 160 };

typedef enum VariableKind {
    VARIABLE_UNSIGNED,
    VARIABLE_SIGNED,
    VARIABLE_BOOL,
    VARIABLE_CHARACTER,
    VARIABLE_FLOAT,
    VARIABLE_POINTER,
    VARIABLE_ARRAY,
    VARIABLE_STRUCT,
} VariableKind;

typedef struct Enumerator {
    int64_t value;
    uint32_t name;
} Enumerator;

/* Its members or elements follow it, up to `end`. */
typedef struct Variable {
    uint32_t name; /* an offset into `names`; such as "lives" or "[3]" */
    VariableKind kind;
    int32_t parent, end;
    uint16_t address, size; /* within RAM */
    uint8_t depth;
    uint8_t shift, bits; /* of a bit-field; otherwise 0 */
    uint32_t first_enumerator, enumerator_count;
} Variable;

/* All zeros knows nothing. */
typedef struct Variables {
    Variable list[VARIABLES_MAX];
    int32_t count;
    Buffer names, enumerators;
    uint16_t end;          /* the first address past them, known even without names */
    uint16_t heap_pointer; /* the address of malloc's end of heap, or 0 */
    bool has_types;
} Variables;

static inline const char *variables_name(const Variables *variables, int32_t index)
{
    return variables->names.bytes + variables->list[index].name;
}

static inline bool variables_has_parts(const Variables *variables, int32_t index)
{
    return variables->list[index].end > index + 1;
}

static inline void variables_free(Variables *variables)
{
    buffer_free(&variables->names);
    buffer_free(&variables->enumerators);
    variables->count = variables->end = variables->heap_pointer = 0;
    variables->has_types = false;
}

/* Such as "state.stars[2].x". */
void variables_path(const Variables *variables, int32_t index, char path[VARIABLE_TEXT_BYTES]);
/* By its path; or VARIABLE_NONE. */
int32_t variables_find(const Variables *variables, const char *path);
/* The innermost that holds this byte; or VARIABLE_NONE. */
int32_t variables_at(const Variables *variables, uint16_t address);
/* `data` is the chip's data space, from address 0 to the end of RAM. */
void variables_value(const Variables *variables, int32_t index, const uint8_t *data,
                     char text[VARIABLE_TEXT_BYTES]);
/* Of anything without parts: its own bits, as an unsigned number. */
uint64_t variables_bits(const Variable *variable, const uint8_t *data);

#endif
