#include "emulator/chip/chip.h"
#include "emulator/chip/interrupts.h"
#include "emulator/chip/shortcuts/recording.h"

enum { HIT_COST = 6, MISS_COST = 18, PINS_COST = 10 };

/* An event, a pin's edge or SEI could let an interrupt in before its end. */
static bool may_be_interrupted(const Chip *chip, const Memo *memo, uint64_t limit)
{
    return chip_cycle(chip) + memo->cycles > limit ||
           ((memo->inputs & PLACE_INTERRUPT_FLAG) && interrupts_pending(chip)) ||
           (memo->pins && pin_memo_is_watched(chip, memo->pins));
}

Outcome pure_run(Chip *chip, Pure *pure, uint64_t limit)
{
    Core *core = &chip->core;
    if (!pure->cycles) {
        if (pure->span && !body_has(&pure->body, 0) &&
            !body_find(core, core_pc(core), pure->span, &pure->body))
            return (Outcome){core_run_trapped(core), GAIN_NEVER};
        return recording_make(chip, pure, limit, NULL);
    }
    const Search search = memos_search(chip, pure->keys, &pure->last_memo);
    const Memo *memo = search.memo;
    if (search.slot)
        return recording_make(chip, pure, limit, search.slot);
    /* Without its trap, a loop is not sought again at each turn. */
    if (!memo || may_be_interrupted(chip, memo, limit))
        return (Outcome){shortcuts_pass(chip, core_cycle(core) + pure->cycles, limit),
                         -search.cost - MISS_COST};
    memos_replay(chip, memo);
    return (Outcome){(CoreStop)memo->stop,
                     memo->worth - search.cost - HIT_COST - (memo->pins ? PINS_COST : 0)};
}
