#include "emulator/chip/shortcuts/shortcuts.h"

#include "emulator/chip/chip.h"
#include "emulator/chip/interrupts.h"

enum { TRAP_COST = 8, DEEPEST_PASS = 8 };
/* Enough for a memo of every byte: sending one nearly always pays. */
enum { SENDING_CREDIT = 200000 };

static uint64_t busy_cycles(const Chip *chip)
{
    return chip_cycle(chip) - chip->shortcuts.idle_cycles;
}

static void review(Chip *chip)
{
    Shortcuts *shortcuts = &chip->shortcuts;
    shortcuts->next_review = shortcuts->busy_cycles + REVIEW_CYCLES;
    for (Shortcut *shortcut = shortcuts->list; shortcut < shortcuts->list + shortcuts->count;
         shortcut++)
        if (credit_review(&shortcut->credit, shortcuts->busy_cycles))
            core_trap(&chip->core, shortcut->head);
}

static Outcome take_pure(Chip *chip, Shortcut *shortcut, uint64_t limit)
{
    const uint64_t start = chip_cycle(chip);
    const bool is_new = !shortcut->pure.cycles;
    const Outcome outcome = pure_run(chip, &shortcut->pure, limit);
    shortcut->credit.covered += chip_cycle(chip) - start;
    if (is_new && shortcut->pure.sends)
        shortcut->credit.left += SENDING_CREDIT;
    return outcome;
}

static CoreStop take(Chip *chip, Shortcut *shortcut, uint64_t limit)
{
    Shortcuts *shortcuts = &chip->shortcuts;
    const uint64_t start = chip_cycle(chip);
    Outcome outcome = shortcut->kind == LOOP_PURE      ? take_pure(chip, shortcut, limit)
                      : shortcut->kind == LOOP_TIMEOUT ? timeout_run(chip, limit)
                      : shortcut->kind == LOOP_WAIT
                          ? wait_run(chip, limit)
                          : countdown_run(chip, &shortcut->countdown, limit);
    if (outcome.gain > 0)
        shortcuts->idle_cycles += chip_cycle(chip) - start;
    if (!credit_add(&shortcut->credit, outcome.gain - TRAP_COST, busy_cycles(chip)) &&
        shortcuts_at(shortcuts, shortcut->head)->credit.rest_left)
        core_untrap(&chip->core, shortcut->head);
    return outcome.stop;
}

/* Starts nothing from `end` on, though a shortcut may run to `limit`. */
static inline CoreStop run(Chip *chip, uint64_t end, uint64_t limit)
{
    Core *core = &chip->core;
    CoreStop stop = CORE_RAN;
    do {
        stop = core_run(core, end);
        if (stop == CORE_TRAPPED && chip->shortcuts.number_at[core_pc(core) / 2])
            stop = take(chip, shortcuts_at(&chip->shortcuts, core_pc(core)), limit);
    } while (core_cycle(core) < end && !core->batch_ended && !shortcuts_must_stop(chip, stop));
    return stop;
}

CoreStop shortcuts_pass(Chip *chip, uint64_t end, uint64_t limit)
{
    const uint32_t head = core_pc(&chip->core);
    if (chip->shortcuts.passes == DEEPEST_PASS)
        return core_run_trapped(&chip->core);
    chip->shortcuts.passes++;
    core_untrap(&chip->core, head);
    const CoreStop stop = run(chip, end < limit ? end : limit, limit);
    core_trap(&chip->core, head);
    chip->shortcuts.passes--;
    return stop;
}

CoreStop shortcuts_run(Chip *chip, uint64_t limit)
{
    Shortcuts *shortcuts = &chip->shortcuts;
    /* Sleep, or a state that was loaded, may have moved the clock. */
    shortcuts->idle_cycles = chip_cycle(chip) - shortcuts->busy_cycles;
    chip->core.batch_ended = false;
    const CoreStop stop = run(chip, limit, limit);
    shortcuts->busy_cycles = busy_cycles(chip);
    if (shortcuts->busy_cycles >= shortcuts->next_review)
        review(chip);
    return stop;
}

CoreStop shortcuts_step(Chip *chip)
{
    Core *core = &chip->core;
    if (chip->shortcuts.number_at[core_pc(core) / 2] && core_is_trap(core, core_pc(core)))
        return core_run_trapped(core);
    return core_run(core, 0);
}

bool shortcuts_must_stop(const Chip *chip, CoreStop stop)
{
    return stop != CORE_RAN && (stop != CORE_ENABLED_INTERRUPTS || interrupts_pending(chip));
}
