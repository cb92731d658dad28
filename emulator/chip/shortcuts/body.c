#include "emulator/chip/shortcuts/body.h"

#include "emulator/chip/opcodes.h"
#include "emulator/chip/shortcuts/effects.h"

enum { NOWHERE = BODY_WORDS };

/* In words from the instruction. A call comes back. */
typedef struct Ways {
    int16_t one, other;
} Ways;

static Ways ways_of(uint16_t opcode, uint16_t next)
{
    const Effects effects = effects_of(opcode, next);
    if (opcode == OPCODE_RET || opcode == OPCODE_RETI)
        return (Ways){NOWHERE, NOWHERE};
    if (opcode_skips(opcode))
        return (Ways){1, opcode_has_address(next) ? 3 : 2};
    if (effects.jumps)
        return (Ways){effects.falls_through ? 1 : effects.jump, effects.jump};
    return opcode_has_address(opcode) ? (Ways){2, 2} : (Ways){1, 1};
}

static bool leads_into(const Body *body, int32_t word, Ways ways)
{
    return body_has(body, word + ways.one) || body_has(body, word + ways.other);
}

bool body_find(const Core *core, uint32_t head, uint32_t span, Body *body)
{
    Ways ways[BODY_WORDS];
    for (uint32_t word = 0; word < BODY_WORDS; word++) {
        ways[word] =
            ways_of(core_word(core, head + 2 * word), core_word(core, head + 2 * word + 2));
        if (word >= span && ways[word].other == -(int32_t)word)
            ways[word] = (Ways){ways[word].one == 1 ? 1 : NOWHERE, NOWHERE};
    }
    Body found = {{1}};
    for (bool grew = true; grew;) {
        grew = false;
        for (int32_t word = BODY_WORDS - 1; word; word--) {
            if (!body_has(&found, word) && leads_into(&found, word, ways[word])) {
                found.bits[word / 8] |= (uint8_t)(1 << word % 8);
                grew = true;
            }
        }
    }
    if (leads_into(&found, 0, ways[0]))
        *body = found;
    return body_has(body, 0);
}
