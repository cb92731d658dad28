/* What the kinds of shortcut share. Each has a `run`, which takes over from the trap on a head, and
 * most have a `find`, which looks at the code from there to the branch back. A run executes at
 * least one instruction, starts none at or after `limit`, and leaves exactly the state that
 * stepping would.
 */
#ifndef EMULATOR_CHIP_SHORTCUTS_LOOP_H
#define EMULATOR_CHIP_SHORTCUTS_LOOP_H

#include "emulator/chip/access.h"
#include "emulator/chip/core.h"
#include "emulator/chip/shortcuts/body.h"
#include "emulator/chip/shortcuts/effects.h"

typedef struct Outcome {
    CoreStop stop;
    int32_t gain; /* the host's work saved, or wasted, in instructions */
} Outcome;

/* A delay: it only counts some registers down to zero, or up to a bound in others. */
typedef struct Countdown {
    uint8_t registers[4]; /* low byte first */
    uint8_t bound[2];
    uint8_t width;
    uint8_t period;
    bool rises, is_signed;
} Countdown;

bool countdown_find(const Core *core, uint32_t head, Countdown *countdown);
Outcome countdown_run(Chip *chip, const Countdown *countdown, uint64_t limit);

enum { LONGEST_BODY = 2 * 64 }; /* in bytes, of a loop that is not a main loop */
enum { LONGEST_TURN = 256 };    /* of a wait or a timeout, in instructions */

/* A wait: once a turn changes nothing, neither will any other until the next event. */
bool wait_find(const Core *core, uint32_t head, uint32_t end);
Outcome wait_run(Chip *chip, uint64_t limit);

/* A timeout: a wait that compares Timer0's count with a deadline, as Arduino's delay() does. Its
 * turns differ, but leave nothing to the next, so only the last before the deadline matters. */
bool timeout_find(const Core *core, uint32_t head, uint32_t end);
Outcome timeout_run(Chip *chip, uint64_t limit);

/* Pure code: a loop or a function whose run depends only on a few bytes, so that what simavr made
 * of them once can be remembered. Multiplying, drawing a sprite's column and sending a byte on the
 * bus are such code. Only a run shows whether it is. */
typedef struct Pure {
    Places keys;     /* the inputs of all its runs so far */
    uint16_t cycles; /* of the last; 0 before the first */
    uint16_t last_memo;
    uint16_t span; /* the words within which a loop jumps back; 0 for a function */
    bool sends;    /* the last moved the pins about as often as a byte on the bus does */
    Body body;     /* found when first needed */
} Pure;

Outcome pure_run(Chip *chip, Pure *pure, uint64_t limit);

#endif
