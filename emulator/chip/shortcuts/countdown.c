#include "emulator/chip/chip.h"
#include "emulator/chip/opcodes.h"

enum { LONGEST_RISE = 2 * 32 };

static bool is_branch_back(uint16_t opcode, uint32_t words)
{
    return opcode == (0xf401 | (-(words + 1) & 0x7f) << 3); /* BRNE */
}

static bool add_register(Countdown *countdown, uint32_t number)
{
    for (uint32_t index = 0; index < countdown->width; index++)
        if (countdown->registers[index] == number)
            return false;
    countdown->registers[countdown->width++] = (uint8_t)number;
    return true;
}

/* CP and CPC, a branch out, any NOPs, an increment and a jump back: an empty `for` loop. */
static bool find_rising(const Core *core, uint32_t head, Countdown *countdown)
{
    uint32_t at = head;
    for (uint32_t index = 0; index < sizeof countdown->bound; index++, at += 2) {
        const uint16_t compare = core_word(core, at);
        if ((compare & 0xfc00) != (index ? 0x0400 : 0x1400))
            return false;
        countdown->registers[index] = compare >> 4 & 31;
        countdown->bound[index] = (compare >> 5 & 16) | (compare & 15);
    }
    const uint32_t low = countdown->registers[0], branch = core_word(core, at);
    if (low % 2 || countdown->registers[1] != low + 1 || countdown->bound[0] / 2 == low / 2 ||
        countdown->bound[1] / 2 == low / 2 || (branch & 0xfc03) != 0xf400) /* BRCC, BRGE */
        return false;
    do
        at += 2;
    while (core_word(core, at) == OPCODE_NOP && at < head + LONGEST_RISE);
    if (low >= 24 && core_word(core, at) == (0x9601 | (low - 24) << 3)) /* ADIW 1 */
        countdown->period = 1;
    else if (low >= 16 && core_word(core, at) == (0x5f0f | (low - 16) << 4) &&
             core_word(core, at + 2) == (0x4f0f | (low - 15) << 4)) /* SUBI and SBCI of -1 */
        at += 2;
    else
        return false;
    const uint32_t words = (at - head) / 2 + 2;
    countdown->period += (uint8_t)(words + 1);
    countdown->width = sizeof countdown->bound;
    countdown->rises = true;
    countdown->is_signed = branch & 4;
    return core_word(core, at + 2) == (0xc000 | (-words & 0xfff));
}

bool countdown_find(const Core *core, uint32_t head, Countdown *countdown)
{
    uint16_t opcode = core_word(core, head);
    uint32_t words = 1;
    *countdown = (Countdown){0};
    if ((opcode & 0xfe0f) == 0x940a) { /* DEC */
        add_register(countdown, opcode >> 4 & 31);
    } else if ((opcode & 0xfc00) == 0x1400) { /* CP */
        return find_rising(core, head, countdown);
    } else if ((opcode & 0xffcf) == 0x9701) { /* SBIW 1 */
        add_register(countdown, 24 + (opcode >> 3 & 6));
        add_register(countdown, 25 + (opcode >> 3 & 6));
    } else if ((opcode & 0xff0f) == 0x5001) { /* SUBI 1, and then any SBCI 0 */
        add_register(countdown, 16 + (opcode >> 4 & 15));
        while (((opcode = core_word(core, head + 2 * words)) & 0xff0f) == 0x4000 &&
               words < sizeof countdown->registers &&
               add_register(countdown, 16 + (opcode >> 4 & 15)))
            words++;
    }
    countdown->period = countdown->width + 2;
    return countdown->width && is_branch_back(core_word(core, head + 2 * words), words);
}

static uint64_t turns_to_bound(const Core *core, const Countdown *countdown, uint64_t count)
{
    const uint64_t sign = countdown->is_signed ? 0x8000 : 0;
    const uint64_t bound =
        (uint64_t)(core->data[countdown->bound[0]] | core->data[countdown->bound[1]] << 8) ^ sign;
    return bound > (count ^ sign) ? bound - (count ^ sign) : 0;
}

/* simavr runs the turn after those skipped, whose first instruction sets the flags afresh. */
Outcome countdown_run(Chip *chip, const Countdown *countdown, uint64_t limit)
{
    Core *core = &chip->core;
    uint64_t count = 0, mask = (UINT64_C(1) << 8 * countdown->width) - 1;
    for (uint32_t index = 0; index < countdown->width; index++)
        count |= (uint64_t)core->data[countdown->registers[index]] << 8 * index;
    uint64_t turns = countdown->rises ? turns_to_bound(core, countdown, count) : (count - 1) & mask;
    if (core_cycle(core) + turns * countdown->period >= limit)
        turns = (limit - core_cycle(core) - 1) / countdown->period;
    count += countdown->rises ? turns : -turns;
    for (uint32_t index = 0; index < countdown->width; index++)
        core->data[countdown->registers[index]] = (uint8_t)(count >> 8 * index);
    core_spend(core, turns * countdown->period);
    return (Outcome){core_run_trapped(core),
                     (turns < INT16_MAX ? (int32_t)turns : INT16_MAX) * (countdown->period - 1)};
}
