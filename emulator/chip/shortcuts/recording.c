#include "emulator/chip/shortcuts/recording.h"

#include "emulator/chip/chip.h"
#include "emulator/chip/opcodes.h"
#include "emulator/chip/shortcuts/footprint.h"

enum { LONGEST_RUN = 2048, DRIVES_AT_ONCE = 8, BYTE_DRIVES = 16 };
/* In instructions that only compute. */
enum { ACCESS_WORTH = 2, PIN_WORTH = 4, GUARD_WORTH = 8, MEMO_COST = 60, STEP_COST = 5 };

/* A run whose memo is being made. */
typedef struct Recording {
    Chip *chip;
    const Pure *pure;
    uint64_t limit;
    int32_t steps;
    int32_t depth; /* of calls */
    int32_t worth;
    int32_t shadow; /* how much of what follows another shortcut would have saved */
    bool has_key, in_tail, passed_guard;
    Memo memo;
    PinMemo pins;
    Footprint footprint;
} Recording;

static const Action *action_at(Chip *chip, uint32_t pc)
{
    Action *action = &chip->shortcuts.actions[pc / 2];
    if (action->deed == DEED_UNKNOWN)
        *action = action_of(core_word(&chip->core, pc), core_word(&chip->core, pc + 2));
    return action;
}

/* A long loop is cut into several memos, each of whole turns. */
static bool is_long(const Recording *recording)
{
    return recording->steps > LONGEST_RUN / 2 || recording->footprint.load_count > MOST_LOADS / 2 ||
           recording->footprint.store_count > MOST_STORES / 2 ||
           recording->pins.series.count > MOST_DRIVES / 2;
}

static bool uses_pins(const Core *core, const Action *action)
{
    return action->deed >= DEED_LOADS && action->deed <= DEED_MODIFIES &&
           pin_memo_covers(footprint_address(core, action));
}

/* What follows a loop is kept with it while it needs no other input: a byte's ninth clock, say. */
static bool extends_tail(const Recording *recording, const Action *action)
{
    const Core *core = &recording->chip->core;
    const Footprint *footprint = &recording->footprint;
    return !(action->reads & ~(footprint->inputs | footprint->outputs)) &&
           !core_is_trap(core, core_pc(core)) &&
           (action->deed == DEED_COMPUTES ||
            ((footprint->inputs & PLACE_PINS) && uses_pins(core, action)) ||
            (action->deed == DEED_LOADS &&
             footprint_has(footprint, footprint_address(core, action))));
}

/* Any guard but one on pure code, such as LPM, follows the stack. */
static bool guards_stack(const Core *core)
{
    return (core->marks[core_pc(core) / 2] & MARK_GUARDED) &&
           !effects_of(core_word(core, core_pc(core)), 0).pure;
}

static uint32_t stack_pointer(const Core *core)
{
    return (uint32_t)(core->data[SPL] | core->data[SPL + 1] << 8);
}

static bool belongs(Recording *recording, const Action *action)
{
    const Chip *chip = recording->chip;
    const uint32_t pc = core_pc(&chip->core), head = recording->memo.head;
    if ((core_is_trap(&chip->core, pc) && !chip->shortcuts.number_at[pc / 2]) ||
        (chip->core.guards_a_store && guards_stack(&chip->core)) ||
        recording->steps == LONGEST_RUN ||
        recording->pins.series.count > MOST_DRIVES - DRIVES_AT_ONCE)
        return false;
    if (recording->depth)
        return true;
    if (!recording->pure->span)
        return action->deed != DEED_RETURNS;
    recording->in_tail |= !body_has(&recording->pure->body, (int32_t)(pc - head) / 2);
    return recording->in_tail ? extends_tail(recording, action) : pc != head || !is_long(recording);
}

static void add_worth(Recording *recording, const Action *action)
{
    Chip *chip = recording->chip;
    const uint32_t pc = core_pc(&chip->core);
    const int32_t worth = chip->core.marks[pc / 2] & MARK_GUARDED ? GUARD_WORTH
                          : action->deed == DEED_COMPUTES         ? 1
                          : uses_pins(&chip->core, action)        ? PIN_WORTH
                                                                  : ACCESS_WORTH;
    if (recording->shadow <= 0 && pc != recording->memo.head && core_is_trap(&chip->core, pc))
        recording->shadow = shortcuts_at(&chip->shortcuts, pc)->credit.usual_gain;
    if (recording->shadow > 0)
        recording->shadow -= worth;
    else
        recording->worth += worth;
}

/* Steps to the end of the code, or as far as a memo holds. Returns whether the memo is good. */
static bool record(void *context)
{
    Recording *recording = context;
    Chip *chip = recording->chip;
    Core *core = &chip->core;
    const uint8_t control = core->data[USICR];
    const uint32_t stack = stack_pointer(core);
    for (;;) {
        const Action *action = action_at(chip, core_pc(core));
        if (!belongs(recording, action) || !footprint_add(&recording->footprint, core, action))
            return recording->steps && (!recording->passed_guard || stack_pointer(core) == stack) &&
                   (recording->has_key || !(recording->footprint.inputs & PLACE_PINS));
        if (core_cycle(core) >= recording->limit)
            return false;
        add_worth(recording, action);
        recording->passed_guard |= guards_stack(core);
        if (action->deed == DEED_RETURNS)
            recording->depth--;
        else if (action->deed == DEED_CALLS && core_word(core, core_pc(core)) != OPCODE_RCALL_NEXT)
            recording->depth++;
        const CoreStop stop = shortcuts_step(chip);
        recording->steps++;
        recording->memo.stop = (uint8_t)stop;
        if (shortcuts_must_stop(chip, stop) || core->batch_ended || core->data[USICR] != control)
            return false;
    }
}

Outcome recording_make(Chip *chip, Pure *pure, uint64_t limit, Slot *slot)
{
    Core *core = &chip->core;
    const uint64_t start = core_cycle(core);
    TimedDrive drives[MOST_DRIVES];
    Recording recording = {chip, pure, limit,
                           .memo = {.before = memos_values(core), .head = (uint16_t)core_pc(core)}};
    Memo *memo = &recording.memo;
    recording.has_key = pin_memo_key(chip, &recording.pins.key);
    if (pin_memo_record(chip, &recording.pins, drives, record, &recording)) {
        footprint_finish(&recording.footprint, core, memo);
        memo->pins = memo->inputs & PLACE_PINS ? &recording.pins : NULL;
        memo->exit = (uint16_t)core_pc(core);
        memo->cycles = (uint16_t)(core_cycle(core) - start);
        memo->worth = (uint16_t)recording.worth;
        pure->cycles = memo->cycles;
        pure->sends = recording.pins.series.count >= BYTE_DRIVES &&
                      recording.pins.series.count < 4 * BYTE_DRIVES;
        pure->keys &= memo->inputs;
        if (slot)
            memos_keep(&chip->shortcuts.memos, slot, memo);
    }
    return (Outcome){recording.steps ? (CoreStop)memo->stop : core_run_trapped(core),
                     -MEMO_COST - STEP_COST * recording.steps};
}
