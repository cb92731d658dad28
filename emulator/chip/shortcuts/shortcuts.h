/* Exact ways round loops, placed as traps on their heads. They change only the host's speed, so
 * none of this is in a save state. One that costs more than it saves is rested for a while. */
#ifndef EMULATOR_CHIP_SHORTCUTS_SHORTCUTS_H
#define EMULATOR_CHIP_SHORTCUTS_SHORTCUTS_H

#include "emulator/chip/shortcuts/effects.h"
#include "emulator/chip/shortcuts/loop.h"

enum { MAX_SHORTCUTS = 255 };

typedef enum LoopKind { LOOP_COUNTDOWN, LOOP_PURE, LOOP_WAIT, LOOP_TIMEOUT } LoopKind;

typedef struct Shortcut {
    union {
        Countdown countdown;
        PureLoop pure;
    };
    LoopKind kind;
    int32_t credit;
    uint16_t head;
    uint8_t rest, rest_left; /* in reviews */
} Shortcut;

typedef struct Shortcuts {
    uint64_t cycles_since_review;
    uint64_t instructions_saved;     /* an estimate */
    uint64_t calm_from, calm_cycles; /* a spell in which no timeout is worth following */
    uint32_t count;
    uint8_t number_at[FLASH_WORDS]; /* counting from 1 */
    Shortcut list[MAX_SHORTCUTS];
    Effects effects[FLASH_WORDS]; /* of the words that timeouts have followed */
    Memo memos[1 << MEMO_BITS];
} Shortcuts;

/* Call after the other traps are placed. */
void shortcuts_place(Chip *chip);
/* As core_run, and returns CORE_TRAPPED only for a trap that is not a shortcut. */
CoreStop shortcuts_run(Chip *chip, uint64_t limit);
/* The same for a single instruction, which takes no shortcut. */
CoreStop shortcuts_step(Chip *chip);
/* Whether such a step needs the chip's attention before another is taken. */
bool shortcuts_must_stop(const Chip *chip, CoreStop stop);

#endif
