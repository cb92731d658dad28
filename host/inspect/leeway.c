#include "host/inspect/leeway.h"

#include <string.h>

#include "emulator/chip/opcodes.h"
#include "emulator/chip/shortcuts/effects.h"
#include "emulator/wiring.h"

/* `least_cycles` is 0 for an instruction that must be stepped. */
typedef struct Flow {
    uint8_t least_cycles;
    int16_t ways[2]; /* in words from it */
} Flow;

static Flow flow_of(uint16_t opcode, uint16_t next)
{
    const Effects effects = effects_of(opcode, next);
    if (effects.pure) {
        const bool slow = !effects.falls_through || (opcode & 0xfd00) == 0x9800; /* CBI, SBI */
        return (Flow){slow ? 2 : 1,
                      {effects.falls_through ? 1 : effects.jump, effects.jumps ? effects.jump : 1}};
    }
    const bool displaced = (opcode & 0xd000) == 0x8000;
    const bool loads_or_stores = (opcode & 0xfc00) == 0x9000 && (opcode & 0xf) != 0xf;
    const int16_t words = opcode_has_address(opcode) ? 2 : 1;
    return (Flow){(displaced || loads_or_stores) && opcode_exists(opcode) ? 2 : 0, {words, words}};
}

void leeway_find(const Machine *machine, const Symbols *symbols, uint8_t leeway[FLASH_WORDS])
{
    Flow flows[FLASH_WORDS];
    for (uint32_t word = 0; word < FLASH_WORDS; word++) {
        const Core *core = &machine->chip.core;
        flows[word] = flow_of(core_word(core, 2 * word), core_word(core, 2 * word + 2));
    }
    memset(leeway, UINT8_MAX, FLASH_WORDS);
    for (bool shrunk = true; shrunk;) {
        shrunk = false;
        for (int32_t word = FLASH_WORDS - 1; word >= 0; word--) {
            const Flow flow = flows[word];
            for (size_t i = 0; i < 2; i++) {
                const int32_t next = (word + flow.ways[i]) & (FLASH_WORDS - 1);
                const bool stays = symbols->scope_at[2 * next] == symbols->scope_at[2 * word];
                const int32_t cycles =
                    flow.least_cycles + (flow.least_cycles && stays ? leeway[next] : 0);
                if (cycles < leeway[word]) {
                    leeway[word] = (uint8_t)cycles;
                    shrunk = true;
                }
            }
        }
    }
}
