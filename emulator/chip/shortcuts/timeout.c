#include <string.h>

#include "emulator/chip/chip.h"
#include "emulator/chip/opcodes.h"
#include "emulator/chip/shortcuts/slopes.h"

enum { LONGEST_CALLEE = 2 * 32, SHORTEST_SPELL = 512, FOLLOW_COST = 4 };
enum { IN_MASK = 0xfe0f, IN_SREG = 0xb60f, OUT_SREG = 0xbe0f, IN_TCNT0 = 0xb602, IN_TIFR = 0xb608 };
enum { POINTER_Y = 28, POINTER_Z = 30 };

static const Places all_flags = (Places)0xff << FIRST_FLAG;
static const Places result_flags = (Places)0x3f << FIRST_FLAG; /* all but I and T */

typedef struct Turn {
    Slopes slopes;
    Places inputs, written;
    Places stale;        /* copies of the flags that the turn before left, which nothing may test */
    uint64_t horizon;    /* before it there is no event, and the timers only count */
    uint64_t read_at;    /* a cycle; 0 until the count is read */
    Places written_late; /* after the first branch that depends on the reading */
    bool has_branched;
} Turn;

static bool reads_counter(const Core *core, uint32_t address, uint32_t end)
{
    for (; address < end && core_word(core, address) != OPCODE_RET; address += 2)
        if ((core_word(core, address) & IN_MASK) == IN_TCNT0)
            return true;
    return false;
}

bool timeout_find(const Core *core, uint32_t head, uint32_t end)
{
    if (end - head > LONGEST_BODY)
        return false;
    for (uint32_t address = head; address < end; address += 2) {
        uint16_t opcode = core_word(core, address);
        uint32_t callee = address + 2 + 2 * (opcode & 0xfffU);
        if (opcode_calls(opcode) && reads_counter(core, callee, callee + LONGEST_CALLEE))
            return true;
    }
    return reads_counter(core, head, end);
}

static uint64_t least(uint64_t one, uint64_t other)
{
    return one < other ? one : other;
}

static uint32_t pair_at(const Core *core, uint32_t address)
{
    return (uint32_t)(core->data[address] | core->data[address + 1] << 8);
}

/* Besides pure instructions, a turn may load from SRAM, call, save SREG and read the timers. */
static bool allow(const Chip *chip, uint16_t opcode, Turn *turn, Effects *effects)
{
    const Core *core = &chip->core;
    Places d = (Places)1 << (opcode >> 4 & 31);
    *effects = (Effects){.writes = d};
    if (opcode_calls(opcode) || opcode == OPCODE_RET) {
        effects->writes = 0;
        return pair_at(core, SPL) > RAM_START;
    }
    if ((opcode & 0xd200) == 0x8000) { /* LDD */
        uint32_t pointer = opcode & 8 ? POINTER_Y : POINTER_Z;
        effects->reads = (Places)3 << pointer;
        return pair_at(core, pointer) >= RAM_START && pair_at(core, pointer) < RAM_END;
    }
    switch (opcode & IN_MASK) {
    case 0x9000: /* LDS */
        *effects = effects_of(opcode, core_word(core, core_pc(core) + 2));
        return effects->pure;
    case IN_SREG:
        effects->reads = all_flags;
        return true;
    case OUT_SREG:
        *effects = (Effects){.reads = d, .writes = all_flags};
        return true;
    case IN_TIFR:
        turn->horizon = least(turn->horizon, chip->state.timers[TIMER1].quiet_until);
        return true;
    case IN_TCNT0:
        return !turn->read_at;
    default:
        *effects = effects_of(opcode, 0);
        return effects->pure && !effects->uses_port;
    }
}

/* micros() saves and restores SREG, and so carries those flags along without looking at them. */
static bool carry_flags(Turn *turn, uint16_t opcode, Effects *effects)
{
    const Places left_over = result_flags & (turn->stale | ~turn->written);
    Places stale = 0;
    if ((opcode & IN_MASK) == IN_SREG && left_over) {
        effects->reads &= ~left_over;
        stale = effects->writes;
    } else if ((opcode & IN_MASK) == OUT_SREG && (effects->reads & turn->stale)) {
        effects->reads = 0;
        stale = result_flags;
    }
    if (effects->reads & turn->stale)
        return false;
    turn->stale = (turn->stale & ~effects->writes) | stale;
    return true;
}

static bool follow(Chip *chip, Turn *turn)
{
    const Core *core = &chip->core;
    uint16_t opcode = core_word(core, core_pc(core));
    Effects *known = &chip->shortcuts.effects[core_pc(core) / 2], effects = *known;
    if (!effects.pure && !allow(chip, opcode, turn, &effects))
        return false;
    if (effects.pure)
        *known = effects;
    if (!carry_flags(turn, opcode, &effects))
        return false;
    turn->inputs |= effects.reads & ~turn->written;
    turn->written |= effects.writes;
    turn->written_late |= turn->has_branched ? effects.writes : 0;
    turn->has_branched |= effects.jumps && (effects.reads & turn->slopes.varying);
    if ((opcode & IN_MASK) != IN_TCNT0)
        return slopes_follow(&turn->slopes, opcode, &effects, core->data);
    slopes_start(&turn->slopes, opcode >> 4 & 31);
    turn->read_at = core_cycle(core);
    return true;
}

/* Steps once round. Returns how many steps that took, or 0 if they could not all be followed. */
static int32_t follow_turn(Chip *chip, Turn *turn, Outcome *outcome)
{
    uint32_t head = core_pc(&chip->core);
    for (int32_t steps = 1; steps <= LONGEST_TURN; steps++) {
        bool followed = follow(chip, turn);
        outcome->stop = shortcuts_step(chip);
        outcome->gain -= FOLLOW_COST;
        if (!followed || shortcuts_must_stop(chip, outcome->stop) ||
            chip_cycle(chip) >= turn->horizon)
            break;
        if (core_pc(&chip->core) == head)
            return steps;
    }
    return 0;
}

/* Whether the next turn starts from the same values, as far as it looks at them. */
static bool repeats(const Core *core, const Turn *turn, const CoreState *before)
{
    Places changed = turn->slopes.varying | turn->stale |
                     (Places)(core_sreg(core) ^ before->data[SREG]) << FIRST_FLAG;
    for (uint32_t left = (uint32_t)turn->inputs; left; left &= left - 1) {
        const int32_t place = __builtin_ctz(left);
        changed |= (Places)(core->data[place] != before->data[place]) << place;
    }
    return !(changed & turn->inputs) && !memcmp(&core->data[SPL], &before->data[SPL], 2) &&
           !memcmp(&core->data[RAM_START], &before->data[RAM_START], BOARD_RAM_BYTES);
}

/* How many more turns must take the path of the one that was followed. */
static uint64_t turns_alike(const Turn *turn, const Timer *timer, uint64_t period)
{
    const uint64_t tick = UINT64_C(1) << timer->quiet_shift;
    const uint64_t into_tick = (turn->read_at - timer->origin) & (tick - 1);
    return turn->has_branched ? ((turn->slopes.ticks + 1) * tick - into_tick - 1) / period
                              : UINT32_MAX;
}

Outcome timeout_run(Chip *chip, uint64_t limit)
{
    Core *core = &chip->core;
    const Timer *timer = &chip->state.timers[TIMER0];
    uint64_t horizon = least(limit, timer->quiet_until);
    Shortcuts *shortcuts = &chip->shortcuts;
    if (core_cycle(core) - shortcuts->calm_from < shortcuts->calm_cycles ||
        timer->quiet_step != 1 || horizon < core_cycle(core) + SHORTEST_SPELL)
        return (Outcome){core_run_trapped(core), 0};
    Turn turn = {.horizon = horizon};
    Outcome outcome = {CORE_RAN, 0};
    CoreState before;
    core_save(core, &before);
    int32_t steps = follow_turn(chip, &turn, &outcome);
    if (!steps || !repeats(core, &turn, &before))
        return outcome;
    const uint64_t period = core_cycle(core) - before.cycle;
    /* The last turn really runs before anybody looks, and fills in whatever depends on the reading.
     * Stale places need the turn before it too. The turn that meets the deadline can serve as the
     * last, if it fills them all in before it branches off. */
    const uint64_t kept = turn.stale ? 2 : 1;
    const bool refills = !(turn.written_late & (turn.slopes.varying | turn.stale));
    const uint64_t turns = least((turn.horizon - core_cycle(core)) / period,
                                 turns_alike(&turn, timer, period) + refills);
    const uint64_t skipped = turns > kept ? turns - kept : 0;
    core_spend(core, skipped * period);
    shortcuts->calm_from = core_cycle(core);
    shortcuts->calm_cycles = (turns - skipped + !refills) * period;
    outcome.gain += steps * (int32_t)skipped;
    return outcome;
}
