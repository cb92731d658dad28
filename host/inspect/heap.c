#include "host/inspect/heap.h"

#include "emulator/wiring.h"

enum { LDS = 0x9000, STS = 0x9200, ANY_REGISTER = 0xfe0f };

static uint16_t word_at(const Image *image, size_t index)
{
    return (uint16_t)(image->flash[2 * index] | image->flash[2 * index + 1] << 8);
}

static bool reaches(const Image *image, size_t index, uint16_t opcode, uint32_t address)
{
    return (word_at(image, index) & ANY_REGISTER) == opcode && word_at(image, index + 1) == address;
}

/* malloc loads the pointer and, if it is 0, copies the heap's start there. Then it loads the limit,
 * which lies just before that start. */
uint16_t heap_find_pointer(const Image *image)
{
    enum { WORDS = 18, OR = 0x2800, BRNE_OVER_COPY = 0xf441 };
    for (size_t i = 0; i + WORDS <= BOARD_FLASH_BYTES / 2; i++) {
        const uint32_t end = word_at(image, i + 1), start = word_at(image, i + 7);
        if (reaches(image, i, LDS, end) && reaches(image, i + 2, LDS, end + 1) &&
            (word_at(image, i + 4) & 0xfc00) == OR && word_at(image, i + 5) == BRNE_OVER_COPY &&
            reaches(image, i + 6, LDS, start) && reaches(image, i + 8, LDS, start + 1) &&
            reaches(image, i + 10, STS, end + 1) && reaches(image, i + 12, STS, end) &&
            reaches(image, i + 14, LDS, start - 2) && reaches(image, i + 16, LDS, start - 1))
            return (uint16_t)end;
    }
    return 0;
}

static bool stores_half(const Core *core, uint32_t pc, uint16_t pointer)
{
    return (core_word(core, pc) & ANY_REGISTER) == STS &&
           (uint16_t)(core_word(core, pc + 2) - pointer) < 2;
}

/* An interrupt may come between the stores of its two bytes. */
static bool half_written(const Tracer *tracer, uint16_t pointer)
{
    const Core *core = &tracer->machine->chip.core;
    bool storing = stores_half(core, core_pc(core), pointer);
    for (uint16_t depth = 0; depth < tracer->chain.depth; depth++)
        storing |= stores_half(core, tracer->chain.calls[depth].pc, pointer);
    return storing;
}

uint16_t heap_end(const Tracer *tracer, const Symbols *symbols, uint16_t before)
{
    const uint16_t pointer = symbols->heap_pointer;
    if (!pointer || pointer + 1 >= RAM_END)
        return symbols->variables_end;
    const uint8_t *data = tracer->machine->chip.core.data;
    const uint16_t stored = (uint16_t)(data[pointer] | data[pointer + 1] << 8);
    const uint16_t end = stored ? stored : symbols->variables_end;
    if (end == before ||
        (end >= symbols->variables_end && end <= RAM_END && !half_written(tracer, pointer)))
        return end;
    return before ? before : symbols->variables_end;
}
