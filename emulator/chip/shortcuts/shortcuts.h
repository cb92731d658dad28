/* Exact ways round loops and functions, placed as traps on their heads. They change only the
 * host's speed, so none of this is in a save state. */
#ifndef EMULATOR_CHIP_SHORTCUTS_SHORTCUTS_H
#define EMULATOR_CHIP_SHORTCUTS_SHORTCUTS_H

#include "emulator/chip/shortcuts/actions.h"
#include "emulator/chip/shortcuts/credit.h"
#include "emulator/chip/shortcuts/loop.h"
#include "emulator/chip/shortcuts/memos.h"

enum { MAX_SHORTCUTS = 1024 };

typedef enum LoopKind { LOOP_COUNTDOWN, LOOP_PURE, LOOP_WAIT, LOOP_TIMEOUT } LoopKind;

typedef struct Shortcut {
    Credit credit;
    LoopKind kind;
    uint16_t head;
    uint16_t next; /* the number of another on this head, which stands in while this one rests */
    union {
        Countdown countdown;
        Pure pure;
    };
} Shortcut;

typedef struct Shortcuts {
    uint64_t busy_cycles, next_review; /* the cycles that no shortcut has saved */
    uint64_t idle_cycles;              /* the core's count less those, during a run */
    uint64_t calm_from, calm_cycles;   /* a spell in which no timeout is worth following */
    uint32_t count;
    uint32_t passes;                 /* under way, each within the last */
    uint16_t number_at[FLASH_WORDS]; /* counting from 1 */
    Shortcut list[MAX_SHORTCUTS];
    Effects effects[FLASH_WORDS]; /* of the words that timeouts have followed */
    Action actions[FLASH_WORDS];  /* of those that pure code has run */
    Memos memos;
} Shortcuts;

/* Call after the other traps are placed. */
void shortcuts_place(Chip *chip);
/* As core_run, and returns CORE_TRAPPED only for a trap that is not a shortcut. */
CoreStop shortcuts_run(Chip *chip, uint64_t limit);
/* The same, for a shortcut that cannot help this time: runs without its trap until about `end`. */
CoreStop shortcuts_pass(Chip *chip, uint64_t end, uint64_t limit);
/* The same for a single instruction, which takes no shortcut. */
CoreStop shortcuts_step(Chip *chip);
/* Whether such a step needs the chip's attention before another is taken. */
bool shortcuts_must_stop(const Chip *chip, CoreStop stop);

/* The shortcut that a trap there stands for, unless it rests. */
static inline Shortcut *shortcuts_at(Shortcuts *shortcuts, uint32_t head)
{
    Shortcut *shortcut = &shortcuts->list[shortcuts->number_at[head / 2] - 1];
    while (shortcut->credit.rest_left && shortcut->next)
        shortcut = &shortcuts->list[shortcut->next - 1];
    return shortcut;
}

#endif
