/* What the kinds of loop share. Each has a `find`, which looks at the code from a loop's head to
 * its branch back, and a `run`, which takes over from the trap there. A run executes at least one
 * instruction, starts none at or after `limit`, and leaves exactly the state that stepping would.
 */
#ifndef EMULATOR_CHIP_SHORTCUTS_LOOP_H
#define EMULATOR_CHIP_SHORTCUTS_LOOP_H

#include "emulator/chip/core.h"
#include "emulator/chip/port.h"
#include "emulator/chip/shortcuts/usi_memo.h"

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

enum { PURE_WORDS = 64, PURE_REGISTERS = 12, MEMO_BITS = 13 };

/* A pure loop: it depends only on a few bytes, so what simavr made of them once can be
 * remembered. Multiplication, division and sending a byte on the bus are such loops. */
typedef struct PureLoop {
    uint64_t words; /* those in the loop, as a set counted from `start` */
    uint16_t start;
    uint16_t inputs[PURE_REGISTERS], outputs[PURE_REGISTERS]; /* data addresses */
    uint8_t input_count, output_count;
    uint8_t input_flags;
    bool uses_port, uses_usi;
    uint8_t moved_pins; /* in any run so far */
} PureLoop;

typedef struct MemoKey {
    uint64_t halves[2];
} MemoKey;

typedef struct Memo {
    MemoKey key;
    uint16_t head, exit;
    uint16_t cycles, instructions; /* 0 in an empty memo */
    uint16_t outputs_written;
    uint8_t outputs[PURE_REGISTERS];
    uint8_t flags_written, flags;
    uint8_t stop;
    uint8_t port_write_count;
    union {
        PortWrite port_writes[MAX_PORT_WRITES];
        UsiMemo usi;
    };
} Memo;

bool pure_find(const Core *core, uint32_t head, uint32_t end, PureLoop *loop);
Outcome pure_run(Chip *chip, PureLoop *loop, uint64_t limit);

#endif
