#include "host/inspect/variable_reader.h"

#include <dwarf.h>
#include <gelf.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "emulator/chip/registers.h"
#include "emulator/image/sink.h"
#include "host/inspect/names.h"
#include "host/inspect/types.h"

enum { DEEPEST_NESTING = 100 };

typedef struct Found {
    char *name; /* NULL if no variable starts here */
    uint16_t address, size;
    bool declared;
    Dwarf_Die declaration;
} Found;

static Found *found_at(Found *all, uint64_t address)
{
    address -= SINK_SPACE_BYTES + RAM_START;
    return address < BOARD_RAM_BYTES ? &all[address] : NULL;
}

/* C++ names a function's static with the function's parameters, which nobody wants to type. */
static char *without_parameters(char *name)
{
    char *open = strchr(name, '('), *close = strrchr(name, ')');
    if (open && open > name && close > open && strstr(close, "::"))
        memmove(open, strstr(close, "::"), strlen(strstr(close, "::")) + 1);
    return name;
}

static void read_names(Found *all, Elf *elf, Elf_Data *table, size_t strings)
{
    GElf_Sym entry;
    for (int index = 0; gelf_getsym(table, index, &entry); index++) {
        const char *name = elf_strptr(elf, strings, entry.st_name);
        Found *found = found_at(all, entry.st_value);
        /* A class's table of virtual functions is no variable of its author's. */
        if (!name || !*name || !found || found->name || !entry.st_size ||
            entry.st_size > (uint64_t)(all + BOARD_RAM_BYTES - found) ||
            strncmp(name, "_ZTV", 4) == 0)
            continue;
        *found = (Found){.name = without_parameters(name_readable(name)),
                         .address = (uint16_t)entry.st_value,
                         .size = (uint16_t)entry.st_size};
    }
}

static void read_declarations(Found *all, Dwarf_Die *parent, int32_t depth)
{
    Dwarf_Die entry;
    if (depth == DEEPEST_NESTING || dwarf_child(parent, &entry) != 0)
        return;
    do {
        Dwarf_Attribute attribute;
        Dwarf_Op *operations;
        size_t count;
        if (dwarf_tag(&entry) != DW_TAG_variable) {
            read_declarations(all, &entry, depth + 1);
        } else if (!dwarf_getlocation(dwarf_attr(&entry, DW_AT_location, &attribute), &operations,
                                      &count) &&
                   count == 1 && operations->atom == DW_OP_addr &&
                   found_at(all, operations->number)) {
            Found *found = found_at(all, operations->number);
            found->declared = true;
            found->declaration = entry;
        }
    } while (dwarf_siblingof(&entry, &entry) == 0);
}

static int by_name(const void *one, const void *other)
{
    const Found *a = one, *b = other;
    if (!a->name || !b->name)
        return !a->name - !b->name;
    const int hidden = (a->name[0] == '_') - (b->name[0] == '_'),
              order = strcasecmp(a->name, b->name);
    return hidden ? hidden : order ? order : a->address - b->address;
}

void variables_read(Variables *variables, Elf *elf)
{
    Found *all = memory_zeroed(BOARD_RAM_BYTES * sizeof *all);
    GElf_Shdr header;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        if (gelf_getshdr(section, &header) && header.sh_type == SHT_SYMTAB)
            read_names(all, elf, elf_getdata(section, NULL), header.sh_link);
    }
    Dwarf *dwarf = dwarf_begin_elf(elf, DWARF_C_READ, NULL);
    Dwarf_Die unit;
    for (Dwarf_CU *at = NULL; dwarf && !dwarf_get_units(dwarf, at, &at, NULL, NULL, &unit, NULL);)
        read_declarations(all, &unit, 0);
    qsort(all, BOARD_RAM_BYTES, sizeof *all, by_name);
    for (size_t i = 0, copy = 1; i < BOARD_RAM_BYTES && all[i].name; i++) {
        /* Statics of different files or functions may share a name. */
        copy = i && strcmp(all[i].name, all[i - 1].name) == 0 ? copy + 1 : 1;
        char *name = memory_format(copy > 1 ? "%s#%zu" : "%s", all[i].name, copy);
        types_add(variables, name, all[i].address, all[i].size,
                  all[i].declared ? &all[i].declaration : NULL);
        free(name);
    }
    for (size_t i = 0; i < BOARD_RAM_BYTES; i++)
        free(all[i].name);
    dwarf_end(dwarf);
    free(all);
}
