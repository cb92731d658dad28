#include "emulator/image/program.h"

#include "emulator/chip/opcodes.h"

enum { WORDS = BOARD_EEPROM_BYTES / 2, FLASH_MASK = BOARD_FLASH_BYTES / 2 - 1, VECTORS = 15 };
enum { ERASED = 0xffff, RJMP = 0xc000, RCALL = 0xd000, IJMP = 0x9409 };

/* Addresses here count words. */
typedef struct Walk {
    const Sink *sink;
    bool reached[WORDS];
    uint32_t words_reached;
    bool makes_outputs;
} Walk;

static uint16_t word_at(const Sink *sink, uint32_t address)
{
    if (address >= WORDS || !sink->given[2 * address] || !sink->given[2 * address + 1])
        return ERASED;
    return (uint16_t)(sink->bytes[2 * address] | sink->bytes[2 * address + 1] << 8);
}

/* Of RJMP and RCALL, which wrap round the flash. */
static uint32_t target_of(uint32_t address, uint16_t opcode)
{
    return (address + 1 + opcode) & FLASH_MASK;
}

static bool is_jump(uint16_t opcode)
{
    return (opcode & 0xf000) == RJMP;
}

static bool has_vector_table(const Sink *sink)
{
    for (uint32_t vector = 0; vector < VECTORS; vector++) {
        const uint16_t opcode = word_at(sink, vector);
        if (!is_jump(opcode) || word_at(sink, target_of(vector, opcode)) == ERASED)
            return false;
    }
    /* A save filled with one value also jumps, but not to anything else. */
    return word_at(sink, target_of(0, word_at(sink, 0))) != word_at(sink, 0);
}

/* A lone jump into the vectors stands in for a bootloader, so that an IDE will set the fuses. */
static bool is_stub(const Sink *sink)
{
    return sink->end == 2 && word_at(sink, 0) >= RJMP && word_at(sink, 0) < RJMP + VECTORS;
}

static bool writes_ddrb(uint16_t opcode)
{
    return (opcode & 0xfe0f) == 0xba07 || (opcode & 0xfff8) == 0x9ab8; /* OUT, SBI */
}

static uint32_t after(const Sink *sink, uint32_t address)
{
    return address + 1 + opcode_has_address(word_at(sink, address));
}

/* Whether every way on from here meets only instructions. */
static bool stays_in_code(Walk *walk, uint32_t address)
{
    const uint16_t opcode = word_at(walk->sink, address);
    if (opcode == ERASED || !opcode_exists(opcode))
        return false;
    if (walk->reached[address])
        return true;
    const uint32_t next = after(walk->sink, address);
    walk->reached[address] = true;
    walk->words_reached += next - address;
    walk->makes_outputs |= writes_ddrb(opcode);
    if (opcode == OPCODE_RET || opcode == OPCODE_RETI || opcode == IJMP)
        return address > 0;
    uint32_t other = next;
    if ((opcode & 0xe000) == RJMP)
        other = target_of(address, opcode);
    else if ((opcode & 0xf800) == 0xf000) /* a branch */
        other = (next + (opcode >> 3 & 0x3fU) - (opcode >> 3 & 0x40U)) & FLASH_MASK;
    else if (opcode_skips(opcode))
        other = after(walk->sink, next);
    /* A call at the very end is one that never returns. */
    const bool ends =
        is_jump(opcode) || ((opcode & 0xf000) == RCALL && 2 * next == walk->sink->end);
    return stays_in_code(walk, other) && (ends || stays_in_code(walk, next));
}

/* Data can loop by chance, so the code must also drive a pin or fill the file. */
bool program_recognise(const Sink *sink)
{
    Walk walk = {.sink = sink};
    return has_vector_table(sink) || is_stub(sink) ||
           (stays_in_code(&walk, 0) && (walk.makes_outputs || 2 * walk.words_reached == sink->end));
}
