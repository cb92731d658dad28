#include "emulator/chip/shortcuts/effects.h"
#include "emulator/chip/shortcuts/loop.h"

/* How far before its head a loop may begin, in words. */
enum { LEAD_IN = 24 };

/* What a loop may depend on, each with those before it. */
typedef enum Reach { REGISTERS, VARIABLES, THE_USI } Reach;

/* The code around a head. Sets of its words are bits. */
typedef struct Window {
    Effects effects[PURE_WORDS];
    uint64_t successors[PURE_WORDS];
} Window;

static uint64_t word_bit(int32_t word)
{
    return word >= 0 && word < PURE_WORDS ? UINT64_C(1) << word : 0;
}

static void read_window(const Core *core, uint32_t start, Reach reach, Window *window)
{
    for (int32_t word = 0; word < PURE_WORDS; word++) {
        uint32_t address = start + 2 * (uint32_t)word;
        Effects effects = (reach == THE_USI ? effects_with_usi : effects_of)(
            core_word(core, address), core_word(core, address + 2));
        if (address >= BOARD_FLASH_BYTES || core_misexecutes(core, address) ||
            (effects.loads && reach == REGISTERS))
            effects = (Effects){0};
        window->effects[word] = effects;
        window->successors[word] = (effects.falls_through ? word_bit(word + 1) : 0) |
                                   (effects.jumps ? word_bit(word + effects.jump) : 0);
    }
}

/* The words on any pure path from the head back to itself. */
static uint64_t cycle_through(const Window *window, int32_t head)
{
    uint64_t reached = window->successors[head], returning = word_bit(head);
    for (bool grew = true; grew;) {
        uint64_t reached_before = reached, returning_before = returning;
        for (int32_t word = 0; word < PURE_WORDS; word++) {
            reached |= reached & word_bit(word) ? window->successors[word] : 0;
            returning |= window->successors[word] & returning ? word_bit(word) : 0;
        }
        grew = reached != reached_before || returning != returning_before;
    }
    return reached & returning;
}

/* The places that some path from the head reads before it writes them. */
static Places inputs_of(const Window *window, uint64_t words, int32_t head)
{
    Places live[PURE_WORDS] = {0};
    for (bool grew = true; grew;) {
        grew = false;
        for (int32_t word = PURE_WORDS - 1; word >= 0; word--) {
            if (!(words & word_bit(word)))
                continue;
            Places later = 0;
            for (uint64_t next = window->successors[word]; next; next &= next - 1)
                later |= live[__builtin_ctzll(next)];
            Places needed = window->effects[word].reads | (later & ~window->effects[word].writes);
            grew |= needed != live[word];
            live[word] = needed;
        }
    }
    return live[head];
}

/* Adds the code after the loop, as far as it needs no other input: a byte's ninth clock, say. */
static void add_tail(const Window *window, Places inputs, int32_t head, PureLoop *loop,
                     Places *outputs)
{
    const int32_t first = PURE_WORDS - __builtin_clzll(loop->words);
    for (int32_t word = first; word < PURE_WORDS; word++) {
        const Effects *effects = &window->effects[word];
        const bool short_delay = effects->jump == -1 && effects->falls_through && word > first &&
                                 __builtin_popcount((uint32_t)effects[-1].writes) == 1;
        if (!effects->pure || effects->loads || (effects->uses_port && !loop->uses_port) ||
            (effects->jumps && effects->jump <= 0 && !short_delay) ||
            __builtin_popcount((uint32_t)(*outputs | effects->writes)) > PURE_REGISTERS ||
            inputs_of(window, loop->words | word_bit(word), head) != inputs)
            return;
        loop->words |= word_bit(word);
        *outputs |= effects->writes;
    }
}

static bool list_address(uint16_t address, uint16_t list[PURE_REGISTERS], uint8_t *count)
{
    for (uint32_t index = 0; index < *count; index++)
        if (list[index] == address)
            return true;
    if (*count == PURE_REGISTERS)
        return false;
    list[(*count)++] = address;
    return true;
}

static bool list_registers(Places places, uint16_t list[PURE_REGISTERS], uint8_t *count)
{
    for (uint32_t number = 0; number < FIRST_FLAG; number++)
        if ((places >> number & 1) && !list_address((uint16_t)number, list, count))
            return false;
    return true;
}

static bool find(const Core *core, uint32_t head, uint32_t end, Reach reach, PureLoop *loop)
{
    const int32_t room = PURE_WORDS - 1 - (int32_t)(end - head) / 2;
    int32_t head_word = head / 2 < LEAD_IN ? (int32_t)head / 2 : LEAD_IN;
    if (room < head_word)
        head_word = room;
    if (head_word < 0)
        return false;
    Window window;
    *loop = (PureLoop){.start = (uint16_t)(head - 2 * (uint32_t)head_word)};
    read_window(core, loop->start, reach, &window);
    /* A loop around this one is too long to remember, so its way back is cut. */
    for (uint32_t word = (end - loop->start) / 2 + 1; word < PURE_WORDS; word++)
        window.successors[word] &= -word_bit(head_word);
    loop->words = cycle_through(&window, head_word);
    Places inputs = inputs_of(&window, loop->words, head_word), outputs = 0;
    for (int32_t word = 0; word < PURE_WORDS; word++) {
        if (loop->words & word_bit(word)) {
            outputs |= window.effects[word].writes;
            loop->uses_port |= window.effects[word].uses_port;
            loop->uses_usi |= window.effects[word].uses_usi;
            const uint16_t loads = window.effects[word].loads;
            if (loads && !list_address(loads, loop->inputs, &loop->input_count))
                return false;
        }
    }
    if (outputs && !loop->uses_usi &&
        (reach == REGISTERS || (reach == VARIABLES && loop->uses_port)))
        add_tail(&window, inputs, head_word, loop, &outputs);
    loop->input_flags = (uint8_t)(inputs >> FIRST_FLAG);
    return (outputs || loop->uses_usi) &&
           list_registers(inputs, loop->inputs, &loop->input_count) &&
           list_registers(outputs, loop->outputs, &loop->output_count);
}

/* A loop that loads a variable and sends nothing is more likely a wait. */
bool pure_find(const Core *core, uint32_t head, uint32_t end, PureLoop *loop)
{
    return (find(core, head, end, THE_USI, loop) && loop->uses_usi) ||
           (find(core, head, end, VARIABLES, loop) && loop->uses_port) ||
           find(core, head, end, REGISTERS, loop);
}
