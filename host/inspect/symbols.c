#include "host/inspect/symbols.h"

#include <gelf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/chip/registers.h"
#include "host/image/elf_file.h"
#include "host/inspect/heap.h"
#include "host/inspect/source.h"
#include "host/inspect/variable_reader.h"

/* Where the linker puts the data space. */
enum { DATA_ORIGIN = 0x800000, DATA_LIMIT = 0x810000 };

static uint16_t add_outermost(Symbols *symbols, const char *name)
{
    return symbols_add_scope(symbols, symbols_add(symbols, name, NULL), 0);
}

/* Library functions may overlap. The one that starts later wins. */
static void name_flash(Symbols *symbols, const char *name, uint64_t start, uint64_t size)
{
    const uint16_t scope = add_outermost(symbols, name), outer = symbols->scope_at[start];
    for (uint64_t address = start; address - start < size && address < SYMBOLS_FLASH_BYTES;
         address++) {
        if (!symbols->scope_at[address] || symbols->scope_at[address] == outer)
            symbols->scope_at[address] = scope;
    }
}

/* Such as __ctors_end: it marks the edge of a section, not the code that happens to follow. */
static bool is_boundary(const char *name)
{
    const char *ending = strrchr(name, '_');
    return name[0] == '_' && (strcmp(ending, "_start") == 0 || strcmp(ending, "_end") == 0 ||
                              strcmp(name, "_etext") == 0);
}

typedef struct Label {
    const char *name;
    bool global;
} Label;

/* A second way into a function, as __addsf3 is into __subsf3, names the rest of it. */
static void name_entry(Symbols *symbols, const char *name, uint32_t start)
{
    uint32_t end = start;
    while (end < SYMBOLS_FLASH_BYTES && symbols->scope_at[end] == symbols->scope_at[start])
        end++;
    name_flash(symbols, name, start, end - start);
}

/* Assembly often gives no sizes. Such a label names all up to the next symbol, except that
 * the start-up code has others within it. */
static void spread_labels(Symbols *symbols, const Label *labels)
{
    uint16_t scope = 0;
    for (uint32_t address = 0; address < symbols->program_bytes; address++) {
        if (symbols->scope_at[address]) {
            if (labels[address].global && address &&
                symbols->scope_at[address - 1] == symbols->scope_at[address])
                name_entry(symbols, labels[address].name, address);
            if (strcmp(symbols->list[symbols->scopes[scope].symbol].name, "__init") != 0)
                scope = 0;
            continue;
        }
        if (labels[address].name)
            scope = add_outermost(symbols, labels[address].name);
        symbols->scope_at[address] = scope;
    }
}

static void read_table(Symbols *symbols, Elf *elf, Elf_Data *table, size_t strings)
{
    Label *labels = memory_zeroed(SYMBOLS_FLASH_BYTES * sizeof *labels);
    GElf_Sym entry;
    for (int index = 0; gelf_getsym(table, index, &entry); index++) {
        const char *name = elf_strptr(elf, strings, entry.st_name);
        if (!name || !*name || entry.st_shndx == SHN_UNDEF || entry.st_shndx >= SHN_LORESERVE)
            continue;
        symbols->has_names = true;
        const bool global = GELF_ST_BIND(entry.st_info) == STB_GLOBAL;
        if (entry.st_value < SYMBOLS_FLASH_BYTES) {
            if (entry.st_size)
                name_flash(symbols, name, entry.st_value, entry.st_size);
            else if (!is_boundary(name) && (global || !labels[entry.st_value].name))
                labels[entry.st_value] = (Label){name, global};
        } else if (entry.st_size && entry.st_value >= DATA_ORIGIN && entry.st_value < DATA_LIMIT) {
            if (strcmp(name, "__brkval") == 0)
                symbols->heap_pointer = (uint16_t)entry.st_value;
            symbols->list[symbols_add(symbols, name, NULL)].ram_bytes += (uint32_t)entry.st_size;
        }
    }
    spread_labels(symbols, labels);
    free(labels);
}

static void read_data_section(Symbols *symbols, Elf *elf, const GElf_Shdr *header)
{
    const uint64_t end = header->sh_addr + header->sh_size;
    if (end < DATA_LIMIT && end > (uint64_t)DATA_ORIGIN + symbols->variables_end)
        symbols->variables_end = (uint16_t)(end - DATA_ORIGIN);
    size_t strings = 0;
    elf_getshdrstrndx(elf, &strings);
    const char *name = elf_strptr(elf, strings, header->sh_name);
    if (name && strcmp(name, ".data") == 0 && header->sh_size &&
        header->sh_size <= symbols->program_bytes) {
        name_flash(symbols, "(first values of variables)", symbols->program_bytes - header->sh_size,
                   header->sh_size);
    }
}

static void read_elf(Symbols *symbols, const char *file, size_t size)
{
    char *bytes = memcpy(memory_zeroed(size), file, size);
    elf_version(EV_CURRENT);
    Elf *elf = elf_memory(bytes, size);
    GElf_Shdr header;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        if (!gelf_getshdr(section, &header))
            break;
        if (header.sh_type == SHT_SYMTAB)
            read_table(symbols, elf, elf_getdata(section, NULL), header.sh_link);
        else if ((header.sh_flags & SHF_ALLOC) && header.sh_addr >= DATA_ORIGIN)
            read_data_section(symbols, elf, &header);
    }
    if (elf) {
        source_read(symbols, elf);
        variables_read(&symbols->variables, elf);
    }
    elf_end(elf);
    free(bytes);
}

/* A .hex has only the loops with which avr-gcc's start-up code fills the variables. Each loads the
 * end's high byte with LDI, and closes with ST X+; CPI r26, low byte; CPC r27; BRNE. */
static void find_variables(Symbols *symbols, const Image *image)
{
    enum { ST_X_PLUS = 0x920d, CPI_R26 = 0x30a0, CPC_R27 = 0x07b0, LDI = 0xe000 };
    enum { CLEAR_R1 = 0x921d, CLEARING_WORDS = 4, COPYING_WORDS = 7 };
    uint16_t words[BOARD_FLASH_BYTES / 2];
    for (size_t i = 0; i < COUNT_OF(words); i++)
        words[i] = (uint16_t)(image->flash[2 * i] | image->flash[2 * i + 1] << 8);
    for (size_t i = COPYING_WORDS; i + 2 < COUNT_OF(words); i++) {
        const uint16_t high = words[i - (words[i] == CLEAR_R1 ? CLEARING_WORDS : COPYING_WORDS)];
        const uint16_t low = words[i + 1];
        if ((words[i] & 0xffef) != ST_X_PLUS || (low & 0xf0f0) != CPI_R26 ||
            (words[i + 2] & 0xfff0) != CPC_R27 || (high & 0xff00) != LDI)
            continue;
        symbols->variables_end = (uint16_t)((high & 0xf) << 8 | (low >> 4 & 0xf0) | (low & 0xf));
        if (words[i] == CLEAR_R1)
            return;
    }
}

Symbols *symbols_open(const Image *image, const char *file, size_t size)
{
    Symbols *symbols = memory_zeroed(sizeof *symbols);
    symbols->program_bytes = image->size;
    symbols->variables_end = RAM_START;
    symbols->heap_pointer = heap_find_pointer(image);
    add_outermost(symbols, "(unnamed)");
    if (elf_file_recognise(file, size))
        read_elf(symbols, file, size);
    else
        find_variables(symbols, image);
    for (uint32_t address = 0; address < image->size; address++)
        symbols->list[symbols->scopes[symbols->scope_at[address]].symbol].flash_bytes++;
    /* Strings and the compiler's tables take RAM without a name. */
    uint32_t unnamed = (uint32_t)(symbols->variables_end - RAM_START);
    for (const Symbol *symbol = symbols->list; symbol < symbols->list + symbols->count; symbol++)
        unnamed -= symbol->ram_bytes < unnamed ? symbol->ram_bytes : unnamed;
    symbols->list[0].ram_bytes += unnamed;
    symbols->variables.end = symbols->variables_end;
    symbols->variables.heap_pointer = symbols->heap_pointer;
    return symbols;
}

void symbols_close(Symbols *symbols)
{
    if (!symbols)
        return;
    for (uint16_t index = 0; index < symbols->count; index++)
        free(symbols->list[index].name);
    variables_free(&symbols->variables);
    free(symbols);
}

void symbols_describe(const Symbols *symbols, uint16_t pc, char *text, size_t size)
{
    const uint16_t symbol = symbols->scopes[symbols->scope_at[pc]].symbol;
    const SourceLine *line = &symbols->line_at[pc / 2];
    if (!symbol)
        snprintf(text, size, "PC 0x%04x", pc);
    else if (line->number)
        snprintf(text, size, "%s (%s:%u)", symbols->list[symbol].name, line->file, line->number);
    else
        snprintf(text, size, "%s (PC 0x%04x)", symbols->list[symbol].name, pc);
}
