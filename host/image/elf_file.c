#include "host/image/elf_file.h"

#include <gelf.h>
#include <string.h>

/* avr-gcc's architecture numbers. The ATtiny85 is an avr25, and runs avr1 and avr2 code. */
enum { ARCHITECTURE_MASK = 0x7f, AVR1 = 1, AVR2 = 2, AVR25 = 25 };

bool elf_file_recognise(const char *bytes, size_t size)
{
    return size >= SELFMAG && memcmp(bytes, ELFMAG, SELFMAG) == 0;
}

static bool damaged(const char *name, Error *error)
{
    return FAIL(error, "%s: the ELF file is damaged or cut off; build it again", name);
}

static bool read_segments(Sink *sink, Elf *elf, size_t count, const char *bytes, size_t size)
{
    for (size_t i = 0; i < count; i++) {
        GElf_Phdr segment;
        if (!gelf_getphdr(elf, (int)i, &segment))
            return false;
        if (segment.p_type != PT_LOAD || !segment.p_filesz)
            continue;
        if (segment.p_offset > size || segment.p_filesz > size - segment.p_offset ||
            !sink_put(sink, segment.p_paddr, (const uint8_t *)bytes + segment.p_offset,
                      segment.p_filesz))
            return false;
    }
    return true;
}

static bool read_program(Sink *sink, const char *name, Elf *elf, const char *bytes, size_t size,
                         Error *error)
{
    GElf_Ehdr header;
    if (!elf || !gelf_getehdr(elf, &header))
        return damaged(name, error);
    if (header.e_machine != EM_AVR)
        return FAIL(error, "%s: not an AVR program; build it with avr-gcc -mmcu=attiny85", name);
    if (header.e_type != ET_EXEC)
        return FAIL(error, "%s: an object file, not a program; link it first", name);
    if (!read_segments(sink, elf, header.e_phnum, bytes, size))
        return damaged(name, error);
    const uint32_t architecture = header.e_flags & ARCHITECTURE_MASK;
    if (architecture != AVR1 && architecture != AVR2 && architecture != AVR25) {
        return FAIL(error,
                    "%s: %u bytes of code for another chip (an avr%u); build it with "
                    "-mmcu=attiny85",
                    name, sink->count, architecture);
    }
    return true;
}

bool elf_file_parse(Sink *sink, const char *name, char *bytes, size_t size, Error *error)
{
    sink_clear(sink);
    sink->linked = true;
    elf_version(EV_CURRENT);
    Elf *elf = elf_memory(bytes, size);
    const bool read = read_program(sink, name, elf, bytes, size, error);
    elf_end(elf);
    return read;
}
