#include "host/inspect/types.h"

#include <dwarf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host/inspect/names.h"

/* Damaged DWARF may go round in circles. */
enum {
    DEEPEST = 16,
    MOST_VISITS = 4 * VARIABLES_MAX,
    MOST_ENUMERATORS = 1 << 16,
    POINTER_BYTES = 2
};

typedef struct Builder {
    Variables *variables;
    int32_t visits;
} Builder;

/* Where a part lies, and whose part it is. */
typedef struct Place {
    int32_t parent, depth;
    uint64_t address, size;
} Place;

static void add_typed(Builder *builder, const char *name, Place place, Dwarf_Die *type);

static uint64_t number_of(Dwarf_Die *entry, unsigned name, uint64_t otherwise)
{
    Dwarf_Attribute attribute;
    Dwarf_Word value;
    return dwarf_formudata(dwarf_attr_integrate(entry, name, &attribute), &value) ? otherwise
                                                                                  : value;
}

/* Without its typedefs and qualifiers. */
static bool type_of(Dwarf_Die *entry, Dwarf_Die *type)
{
    Dwarf_Attribute attribute;
    return dwarf_formref_die(dwarf_attr_integrate(entry, DW_AT_type, &attribute), type) &&
           dwarf_peel_type(type, type) == 0;
}

/* 0 if it is unknown. libdw would give a pointer the four bytes of an address in the file. */
static uint64_t size_of(Dwarf_Die *type, int32_t depth)
{
    Dwarf_Die element, range;
    const int tag = dwarf_tag(type);
    if (tag != DW_TAG_array_type) {
        const bool points = tag == DW_TAG_pointer_type || tag == DW_TAG_reference_type;
        return number_of(type, DW_AT_byte_size, points ? POINTER_BYTES : 0);
    }
    if (depth == DEEPEST || !type_of(type, &element) || dwarf_child(type, &range) != 0)
        return 0;
    uint64_t size = size_of(&element, depth + 1);
    do
        size *=
            number_of(&range, DW_AT_count, number_of(&range, DW_AT_upper_bound, UINT64_MAX) + 1);
    while (dwarf_siblingof(&range, &range) == 0);
    return size;
}

static uint32_t add_name(Variables *variables, const char *name)
{
    const uint32_t offset = (uint32_t)variables->names.size;
    char *readable = name_readable(name);
    buffer_add_string(&variables->names, readable);
    free(readable);
    return offset;
}

/* NULL if there is no room, or it would stick out of its parent. */
static Variable *add_node(Variables *variables, const char *name, Place place, VariableKind kind)
{
    const Variable *parent = place.parent == VARIABLE_NONE ? NULL : &variables->list[place.parent];
    if (variables->count == VARIABLES_MAX || !place.size ||
        (parent && (place.size > parent->size || place.address < parent->address ||
                    place.address - parent->address > parent->size - place.size)))
        return NULL;
    Variable *variable = &variables->list[variables->count++];
    *variable = (Variable){.name = add_name(variables, name),
                           .kind = kind,
                           .parent = place.parent,
                           .address = (uint16_t)place.address,
                           .size = (uint16_t)place.size,
                           .depth = (uint8_t)(parent ? parent->depth + 1 : 0)};
    for (int32_t index = variables->count - 1; index != VARIABLE_NONE;
         index = variables->list[index].parent)
        variables->list[index].end = variables->count;
    return variable;
}

/* `range` is the array's next dimension. With neither it nor an `element`, these are bytes. */
static void add_array(Builder *builder, const char *name, Place place, Dwarf_Die *range,
                      Dwarf_Die *element)
{
    if (place.depth >= DEEPEST || !add_node(builder->variables, name, place, VARIABLE_ARRAY))
        return;
    Dwarf_Die inner;
    const bool nested = range && dwarf_siblingof(range, &inner) == 0;
    const uint64_t count =
        range ? number_of(range, DW_AT_count, number_of(range, DW_AT_upper_bound, 0) + 1)
              : place.size;
    Place part = {builder->variables->count - 1, place.depth + 1, place.address,
                  count ? place.size / count : 0};
    for (uint64_t index = 0; part.size && index < count; index++, part.address += part.size) {
        char label[24];
        snprintf(label, sizeof label, "[%u]", (unsigned)index);
        if (nested)
            add_array(builder, label, part, &inner, element);
        else
            add_typed(builder, label, part, element);
    }
}

static uint64_t offset_of(Dwarf_Die *member)
{
    Dwarf_Attribute attribute;
    Dwarf_Op *operations;
    size_t count;
    if (dwarf_getlocation(dwarf_attr(member, DW_AT_data_member_location, &attribute), &operations,
                          &count) ||
        count != 1)
        return 0;
    return operations->number;
}

/* DWARF 2 counts from the top bit of the whole word, and later versions from the struct's start. */
static void add_bit_field(Builder *builder, Dwarf_Die *member, Place place, Dwarf_Die *type)
{
    const uint64_t bits = number_of(member, DW_AT_bit_size, 0);
    Dwarf_Attribute attribute;
    Dwarf_Sword from_top = 0;
    uint64_t first = number_of(member, DW_AT_data_bit_offset, 0);
    if (dwarf_formsdata(dwarf_attr(member, DW_AT_bit_offset, &attribute), &from_top) == 0)
        first = 8 * number_of(member, DW_AT_byte_size, place.size) - (uint64_t)from_top - bits;
    if (bits > 56)
        return;
    place.address += first / 8;
    place.size = (first % 8 + bits + 7) / 8;
    const int32_t index = builder->variables->count;
    add_typed(builder, dwarf_diename(member), place, type);
    if (builder->variables->count == index + 1) {
        builder->variables->list[index].shift = first % 8;
        builder->variables->list[index].bits = (uint8_t)bits;
    }
}

/* The members of a base class, or of a struct or union without a name, join the outer ones. */
static void add_members(Builder *builder, Place whole, Dwarf_Die *type)
{
    Dwarf_Die member, own_type;
    if (whole.depth >= DEEPEST || dwarf_child(type, &member) != 0)
        return;
    do {
        const int tag = dwarf_tag(&member);
        if ((tag != DW_TAG_member && tag != DW_TAG_inheritance) ||
            dwarf_hasattr(&member, DW_AT_declaration) || !type_of(&member, &own_type))
            continue;
        const Place place = {whole.parent, whole.depth + 1, whole.address + offset_of(&member),
                             size_of(&own_type, 0)};
        if (!dwarf_diename(&member))
            add_members(builder, place, &own_type);
        else if (dwarf_hasattr(&member, DW_AT_bit_size))
            add_bit_field(builder, &member, place, &own_type);
        else
            add_typed(builder, dwarf_diename(&member), place, &own_type);
    } while (++builder->visits < MOST_VISITS && dwarf_siblingof(&member, &member) == 0);
}

static void add_enumerators(Variables *variables, Variable *variable, Dwarf_Die *type)
{
    Dwarf_Die entry;
    variable->first_enumerator = (uint32_t)(variables->enumerators.size / sizeof(Enumerator));
    if (variable->first_enumerator > MOST_ENUMERATORS || dwarf_child(type, &entry) != 0)
        return;
    do {
        if (!dwarf_diename(&entry))
            continue;
        const Enumerator enumerator = {(int64_t)number_of(&entry, DW_AT_const_value, 0),
                                       add_name(variables, dwarf_diename(&entry))};
        buffer_add(&variables->enumerators, &enumerator, sizeof enumerator);
        variable->enumerator_count++;
    } while (dwarf_siblingof(&entry, &entry) == 0);
}

static VariableKind kind_of(Dwarf_Die *type, uint64_t size)
{
    if (dwarf_tag(type) == DW_TAG_pointer_type || dwarf_tag(type) == DW_TAG_reference_type)
        return VARIABLE_POINTER;
    const char *name = dwarf_diename(type);
    switch (number_of(type, DW_AT_encoding, DW_ATE_unsigned)) {
    case DW_ATE_boolean:
        return VARIABLE_BOOL;
    case DW_ATE_float:
        return size == sizeof(float) ? VARIABLE_FLOAT : VARIABLE_UNSIGNED;
    case DW_ATE_signed:
    case DW_ATE_signed_char:
        return name && strcmp(name, "char") == 0 ? VARIABLE_CHARACTER : VARIABLE_SIGNED;
    default:
        return VARIABLE_UNSIGNED;
    }
}

static void add_typed(Builder *builder, const char *name, Place place, Dwarf_Die *type)
{
    Variables *variables = builder->variables;
    Dwarf_Die element, range;
    const int tag = type ? dwarf_tag(type) : 0;
    if (tag == DW_TAG_array_type && type_of(type, &element) && dwarf_child(type, &range) == 0) {
        add_array(builder, name, place, &range, &element);
    } else if (tag == DW_TAG_structure_type || tag == DW_TAG_class_type ||
               tag == DW_TAG_union_type) {
        if (add_node(variables, name, place, VARIABLE_STRUCT))
            add_members(builder,
                        (Place){variables->count - 1, place.depth, place.address, place.size},
                        type);
    } else if (type ? place.size > sizeof(uint64_t) : place.size > 2 && place.size != 4) {
        add_array(builder, name, place, NULL, NULL);
    } else {
        Variable *variable =
            add_node(variables, name, place, type ? kind_of(type, place.size) : VARIABLE_UNSIGNED);
        if (variable && tag == DW_TAG_enumeration_type)
            add_enumerators(variables, variable, type);
    }
}

void types_add(Variables *variables, const char *name, uint16_t address, uint16_t size,
               Dwarf_Die *declaration)
{
    Dwarf_Die type;
    const bool typed = declaration && type_of(declaration, &type) && size_of(&type, 0) == size;
    variables->has_types |= typed;
    add_typed(&(Builder){variables, 0}, name, (Place){VARIABLE_NONE, 0, address, size},
              typed ? &type : NULL);
}
