#include "emulator/chip/chip.h"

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

bool countdown_find(const Core *core, uint32_t head, Countdown *countdown)
{
    uint16_t opcode = core_word(core, head);
    uint32_t words = 1;
    *countdown = (Countdown){0};
    if ((opcode & 0xfe0f) == 0x940a) { /* DEC */
        add_register(countdown, opcode >> 4 & 31);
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

/* simavr runs the turn after those skipped, whose first instruction sets the flags afresh. */
Outcome countdown_run(Chip *chip, const Countdown *countdown, uint64_t limit)
{
    Core *core = &chip->core;
    uint64_t count = 0, mask = (UINT64_C(1) << 8 * countdown->width) - 1;
    for (uint32_t index = 0; index < countdown->width; index++)
        count |= (uint64_t)core->data[countdown->registers[index]] << 8 * index;
    uint64_t turns = (count - 1) & mask;
    if (core_cycle(core) + turns * countdown->period >= limit)
        turns = (limit - core_cycle(core) - 1) / countdown->period;
    for (uint32_t index = 0; index < countdown->width; index++)
        core->data[countdown->registers[index]] = (uint8_t)((count - turns) >> 8 * index);
    core_spend(core, turns * countdown->period);
    return (Outcome){core_run_trapped(core), turns < INT16_MAX ? 2 * (int32_t)turns : INT16_MAX};
}
