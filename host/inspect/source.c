#include "host/inspect/source.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <string.h>

#include "base/memory.h"
#include "host/inspect/names.h"

enum { DEEPEST_NESTING = 100 };

typedef struct Range {
    ptrdiff_t next;
    Dwarf_Addr base, start, end;
} Range;

/* The linker moves the code that it discards to address 0, where only the vectors can be. */
static bool next_range(Dwarf_Die *entry, Range *range)
{
    do {
        range->next = dwarf_ranges(entry, range->next, &range->base, &range->start, &range->end);
    } while (range->next > 0 &&
             (range->start < 2 || range->start >= range->end || range->end > SYMBOLS_FLASH_BYTES));
    return range->next > 0;
}

static const char *name_of(Dwarf_Die *function)
{
    static const unsigned KINDS[] = {DW_AT_linkage_name, DW_AT_MIPS_linkage_name, DW_AT_name};
    const char *name = NULL;
    Dwarf_Attribute attribute;
    for (size_t i = 0; !name && i < COUNT_OF(KINDS); i++)
        name = dwarf_formstring(dwarf_attr_integrate(function, KINDS[i], &attribute));
    return name;
}

/* Returns 0 for a function that has no code. */
static uint16_t read_function(Symbols *symbols, Dwarf_Die *function, uint16_t outer)
{
    const char *name = name_of(function);
    uint16_t scope = 0;
    for (Range range = {0}; name && next_range(function, &range);) {
        if (!scope) {
            /* After LTO, only the symbol table has a C++ function's class and parameters. */
            const Scope linked = symbols->scopes[symbols->scope_at[range.start]];
            if (!outer && strchr(symbols->list[linked.symbol].name, '('))
                name = symbols->list[linked.symbol].name;
            const uint16_t symbol = symbols_add(symbols, name, dwarf_decl_file(function));
            scope = symbols_add_scope(symbols, symbol, outer);
        }
        for (Dwarf_Addr address = range.start; address < range.end; address++)
            symbols->scope_at[address] = scope;
    }
    symbols->has_source |= scope != 0;
    return scope;
}

static void read_children(Symbols *symbols, Dwarf_Die *parent, uint16_t outer, int32_t depth)
{
    Dwarf_Die entry;
    if (depth == DEEPEST_NESTING || dwarf_child(parent, &entry) != 0)
        return;
    do {
        uint16_t scope = outer;
        if (dwarf_tag(&entry) == DW_TAG_subprogram) {
            scope = read_function(symbols, &entry, 0);
        } else if (dwarf_tag(&entry) == DW_TAG_inlined_subroutine && outer) {
            const uint16_t inner = read_function(symbols, &entry, outer);
            scope = inner ? inner : outer;
        }
        read_children(symbols, &entry, scope, depth + 1);
    } while (dwarf_siblingof(&entry, &entry) == 0);
}

static void read_lines(Symbols *symbols, Dwarf_Die *unit)
{
    for (Range range = {0}; next_range(unit, &range);) {
        for (Dwarf_Addr address = range.start; address < range.end && address < BOARD_FLASH_BYTES;
             address += 2) {
            Dwarf_Line *line = dwarf_getsrc_die(unit, address);
            SourceLine *known = &symbols->line_at[address / 2];
            int number = 0;
            if (line && dwarf_lineno(line, &number) == 0) {
                known->number = (uint32_t)number;
                name_of_file(known->file, sizeof known->file, dwarf_linesrc(line, NULL, NULL));
            }
        }
    }
}

void source_read(Symbols *symbols, Elf *elf)
{
    Dwarf *dwarf = dwarf_begin_elf(elf, DWARF_C_READ, NULL);
    Dwarf_Die unit;
    for (Dwarf_CU *at = NULL; dwarf && !dwarf_get_units(dwarf, at, &at, NULL, NULL, &unit, NULL);) {
        read_children(symbols, &unit, 0, 0);
        read_lines(symbols, &unit);
    }
    dwarf_end(dwarf);
}
