#include "emulator/chip/shortcuts/shortcuts.h"

#include <string.h>

#include "emulator/chip/chip.h"
#include "emulator/chip/interrupts.h"
#include "emulator/chip/opcodes.h"
#include "emulator/chip/shortcuts/effects.h"

/* Credit is counted in instructions, like Outcome's gain. */
enum { TRAP_COST = 10, MOST_CREDIT = 100000, REVIEW_CYCLES = 1 << 18, LONGEST_REST = 63 };

/* A pure loop has to fill its memos before it pays. */
static const int32_t starting_credit[] = {
    [LOOP_COUNTDOWN] = 200, [LOOP_PURE] = 10000, [LOOP_WAIT] = 200, [LOOP_TIMEOUT] = 2000};

/* A trap is one word, so it cannot stand for a longer instruction that may be skipped. */
static bool can_trap(const Core *core, uint32_t head)
{
    uint16_t before = core_word(core, head - 2);
    return !core_is_trap(core, head) && !opcode_has_address(before) &&
           !(opcode_skips(before) && opcode_has_address(core_word(core, head)));
}

static bool find(const Core *core, uint32_t head, uint32_t end, Shortcut *shortcut)
{
    *shortcut = (Shortcut){.head = (uint16_t)head};
    if (countdown_find(core, head, &shortcut->countdown))
        shortcut->kind = LOOP_COUNTDOWN;
    else if (pure_find(core, head, end, &shortcut->pure))
        shortcut->kind = LOOP_PURE;
    else if (wait_find(core, head, end))
        shortcut->kind = timeout_find(core, head, end) ? LOOP_TIMEOUT : LOOP_WAIT;
    else
        return false;
    shortcut->credit = starting_credit[shortcut->kind];
    return true;
}

/* For the loops whose jump back is of so many words. */
static void place(Chip *chip, int32_t least_words, int32_t most_words)
{
    Shortcuts *shortcuts = &chip->shortcuts;
    Core *core = &chip->core;
    for (uint32_t end = 0; end < BOARD_FLASH_BYTES && shortcuts->count < MAX_SHORTCUTS; end += 2) {
        Effects effects = effects_of(core_word(core, end), 0);
        uint32_t head = end + 2 * (uint32_t)effects.jump;
        if (effects.jumps && head <= end && -effects.jump >= least_words &&
            -effects.jump <= most_words && can_trap(core, head) &&
            find(core, head, end, &shortcuts->list[shortcuts->count])) {
            shortcuts->number_at[head / 2] = (uint8_t)++shortcuts->count;
            core_trap(core, head);
        }
    }
}

void shortcuts_place(Chip *chip)
{
    if (chip->shortcuts.count)
        memset(&chip->shortcuts, 0, sizeof chip->shortcuts);
    place(chip, 0, PURE_WORDS);
    place(chip, PURE_WORDS + 1, FLASH_WORDS);
}

static void review(Chip *chip)
{
    Shortcuts *shortcuts = &chip->shortcuts;
    shortcuts->cycles_since_review = 0;
    for (Shortcut *shortcut = shortcuts->list; shortcut < shortcuts->list + shortcuts->count;
         shortcut++) {
        if (shortcut->rest_left && !--shortcut->rest_left) {
            shortcut->credit = starting_credit[shortcut->kind];
            core_trap(&chip->core, shortcut->head);
        }
    }
}

static void account(Chip *chip, Shortcut *shortcut, int32_t gain)
{
    chip->shortcuts.instructions_saved += gain > 0 ? (uint32_t)gain : 0;
    shortcut->credit += gain - TRAP_COST;
    if (shortcut->credit > MOST_CREDIT) {
        shortcut->credit = MOST_CREDIT;
        shortcut->rest = 0;
    } else if (shortcut->credit < 0) {
        shortcut->rest = shortcut->rest_left = (2 * shortcut->rest + 1) & LONGEST_REST;
        core_untrap(&chip->core, shortcut->head);
    }
}

static CoreStop take(Chip *chip, Shortcut *shortcut, uint64_t limit)
{
    Outcome outcome = shortcut->kind == LOOP_PURE      ? pure_run(chip, &shortcut->pure, limit)
                      : shortcut->kind == LOOP_TIMEOUT ? timeout_run(chip, limit)
                      : shortcut->kind == LOOP_WAIT
                          ? wait_run(chip, limit)
                          : countdown_run(chip, &shortcut->countdown, limit);
    account(chip, shortcut, outcome.gain);
    return outcome.stop;
}

CoreStop shortcuts_run(Chip *chip, uint64_t limit)
{
    Shortcuts *shortcuts = &chip->shortcuts;
    Core *core = &chip->core;
    uint64_t start = core_cycle(core);
    CoreStop stop = CORE_RAN;
    core->batch_ended = false;
    do {
        stop = core_run(core, limit);
        while (stop == CORE_TRAPPED && shortcuts->number_at[core_pc(core) / 2])
            stop = take(chip, &shortcuts->list[shortcuts->number_at[core_pc(core) / 2] - 1], limit);
    } while (core_cycle(core) < limit && !core->batch_ended &&
             (stop == CORE_RAN || (stop == CORE_ENABLED_INTERRUPTS && !interrupts_pending(chip))));
    shortcuts->cycles_since_review += core_cycle(core) - start;
    if (shortcuts->cycles_since_review >= REVIEW_CYCLES)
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
