#include <string.h>

#include "emulator/chip/chip.h"
#include "emulator/chip/io.h"
#include "emulator/chip/opcodes.h"

enum { TRIES = 2, STEP_COST = 2 };

/* Only a guess at which loops are worth a look: wait_run decides. */
bool wait_find(const Core *core, uint32_t head, uint32_t end)
{
    /* A main loop may idle by a short path, whatever else it holds. */
    if (end - head > LONGEST_BODY)
        return true;
    bool looks = head == end;
    for (uint32_t address = head; address < end; address += 2) {
        uint16_t opcode = core_word(core, address);
        bool walks = (opcode & 0xfc00) == 0x9000 && (opcode & 3) % 3 != 0;
        if (walks || (opcode & 0xfd00) == 0x9800 || opcode == OPCODE_SLEEP)
            return false;
        looks |= opcode_has_address(opcode) || (opcode & 0xf800) == 0xb000 ||
                 (opcode & 0xfd00) == 0x9900 || opcode_calls(opcode);
    }
    return looks;
}

/* Steps once round. Returns false if that could not be done without any outside effect. */
static bool step_turn(Chip *chip, uint64_t limit, Outcome *outcome, int32_t *steps)
{
    Core *core = &chip->core;
    uint32_t head = core_pc(core);
    for (*steps = 1; *steps <= LONGEST_TURN; ++*steps) {
        outcome->stop = shortcuts_step(chip);
        outcome->gain -= STEP_COST;
        if (shortcuts_must_stop(chip, outcome->stop) || chip->disturbed ||
            core_cycle(core) >= limit)
            return false;
        if (core_pc(core) == head)
            return true;
    }
    return false;
}

Outcome wait_run(Chip *chip, uint64_t limit)
{
    Core *core = &chip->core;
    Outcome outcome = {CORE_RAN, 0};
    chip->disturbed = false;
    for (uint32_t try = 0; try < TRIES; try++) {
        uint64_t start = core_cycle(core);
        uint8_t data[RAM_END], flags[FLAG_COUNT];
        int32_t steps = 0;
        memcpy(data, core->data, sizeof data);
        memcpy(flags, core->flags, sizeof flags);
        if (!step_turn(chip, limit, &outcome, &steps))
            break;
        if (io_settled(chip, start) && !memcmp(data, core->data, sizeof data) &&
            !memcmp(flags, core->flags, sizeof flags)) {
            uint64_t period = core_cycle(core) - start, turns = (limit - core_cycle(core)) / period;
            core_spend(core, turns * period);
            outcome.gain += steps * (int32_t)(turns < INT16_MAX ? turns : INT16_MAX);
            break;
        }
    }
    return outcome;
}
