#include "player/ui/inside/variables.h"
#include "base/printf_like.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* What does not fit is cut. */
PRINTF_LIKE(2, 3) static void add(char *text, const char *format, ...)
{
    const size_t used = strlen(text);
    va_list values;
    va_start(values, format);
    vsnprintf(text + used, VARIABLE_TEXT_BYTES - used, format, values);
    va_end(values);
}

void variables_path(const Variables *variables, int32_t index, char path[VARIABLE_TEXT_BYTES])
{
    const int32_t parent = variables->list[index].parent;
    const char *name = variables_name(variables, index);
    path[0] = '\0';
    if (parent != VARIABLE_NONE)
        variables_path(variables, parent, path);
    add(path, "%s%s", parent == VARIABLE_NONE || name[0] == '[' ? "" : ".", name);
}

int32_t variables_find(const Variables *variables, const char *path)
{
    for (int32_t index = 0; index < variables->count;) {
        char own[VARIABLE_TEXT_BYTES];
        variables_path(variables, index, own);
        if (strcmp(own, path) == 0)
            return index;
        index = strncmp(own, path, strlen(own)) == 0 ? index + 1 : variables->list[index].end;
    }
    return VARIABLE_NONE;
}

int32_t variables_at(const Variables *variables, uint16_t address)
{
    int32_t found = VARIABLE_NONE;
    for (int32_t index = 0, end = variables->count; index < end;) {
        const Variable *variable = &variables->list[index];
        if (address >= variable->address && address < variable->address + variable->size) {
            found = index++;
            end = variable->end;
        } else {
            index = variable->end;
        }
    }
    return found;
}

static uint32_t width_of(const Variable *variable)
{
    return variable->bits ? variable->bits : 8U * variable->size;
}

static uint64_t mask_of(const Variable *variable)
{
    return width_of(variable) < 64 ? (UINT64_C(1) << width_of(variable)) - 1 : UINT64_MAX;
}

uint64_t variables_bits(const Variable *variable, const uint8_t *data)
{
    uint64_t value = 0;
    for (size_t i = variable->size; i-- > 0;)
        value = value << 8 | data[variable->address + i];
    return value >> variable->shift & mask_of(variable);
}

static bool is_printable(uint64_t character)
{
    return character >= ' ' && character <= '~';
}

static bool add_enumerator(const Variables *variables, const Variable *variable, uint64_t bits,
                           char *text)
{
    const Enumerator *all = (const void *)variables->enumerators.bytes;
    for (uint32_t i = 0; i < variable->enumerator_count; i++) {
        const Enumerator *enumerator = &all[variable->first_enumerator + i];
        if (((uint64_t)enumerator->value & mask_of(variable)) == bits) {
            add(text, "%s", variables->names.bytes + enumerator->name);
            return true;
        }
    }
    return false;
}

static void add_number(const Variable *variable, uint64_t bits, char *text)
{
    const uint64_t sign = mask_of(variable) ^ mask_of(variable) >> 1;
    const uint32_t word = (uint32_t)bits;
    float real;
    memcpy(&real, &word, sizeof real);
    if (variable->kind == VARIABLE_FLOAT)
        add(text, "%g", (double)real);
    else if (variable->kind == VARIABLE_POINTER)
        add(text, "0x%04" PRIx64, bits);
    else if (variable->kind == VARIABLE_BOOL && bits <= 1)
        add(text, "%s", bits ? "true" : "false");
    else if (variable->kind == VARIABLE_SIGNED || variable->kind == VARIABLE_CHARACTER)
        add(text, "%" PRId64, (int64_t)((bits ^ sign) - sign));
    else
        add(text, "%" PRIu64, bits);
    if (variable->kind == VARIABLE_CHARACTER && is_printable(bits))
        add(text, " '%c'", (char)bits);
}

/* An array of char that holds some text and its NUL. */
static bool add_string(const Variable *array, const uint8_t *data, char *text)
{
    const uint8_t *start = data + array->address, *end = start;
    while (end < start + array->size && is_printable(*end))
        end++;
    if (array->kind != VARIABLE_ARRAY || array[1].kind != VARIABLE_CHARACTER || end == start ||
        end == start + array->size || *end)
        return false;
    add(text, "\"%s\"", (const char *)start);
    return true;
}

static void add_value(const Variables *variables, int32_t index, const uint8_t *data, char *text)
{
    const Variable *variable = &variables->list[index];
    if (variable->kind < VARIABLE_ARRAY) {
        const uint64_t bits = variables_bits(variable, data);
        if (!add_enumerator(variables, variable, bits, text))
            add_number(variable, bits, text);
    } else if (!variables_has_parts(variables, index) || !add_string(variable, data, text)) {
        add(text, variable->kind == VARIABLE_ARRAY ? "[" : "{");
        for (int32_t part = index + 1;
             part < variable->end && strlen(text) < VARIABLE_TEXT_BYTES - 1;
             part = variables->list[part].end) {
            add(text, "%s", part > index + 1 ? ", " : "");
            add_value(variables, part, data, text);
        }
        add(text, variable->kind == VARIABLE_ARRAY ? "]" : "}");
    }
}

void variables_value(const Variables *variables, int32_t index, const uint8_t *data,
                     char text[VARIABLE_TEXT_BYTES])
{
    text[0] = '\0';
    add_value(variables, index, data, text);
}
