/* What a run of pure code also depends on, and changes, when it uses the port or the USI. */
#ifndef EMULATOR_CHIP_SHORTCUTS_PIN_MEMO_H
#define EMULATOR_CHIP_SHORTCUTS_PIN_MEMO_H

#include "emulator/chip/usi.h"

enum { PIN_KEY_WORDS = 4, PIN_REGISTERS = 5, MOST_DRIVES = 224 };

typedef struct PinKey {
    uint64_t words[PIN_KEY_WORDS];
} PinKey;

typedef struct PinMemo {
    PinKey key;
    DriveSeries series;
    Port port; /* its `changed_at` counts from the start */
    Usi usi;
    uint8_t registers[PIN_REGISTERS];
    uint8_t moved;
    bool reads;
    uint16_t read_at;
} PinMemo;

/* Whether a memo holds all that using this register can do, but for the byte that a read of PINB
 * leaves in it. */
bool pin_memo_covers(uint32_t address);
/* Returns false if a timer, an interrupt or the board could make two runs differ. */
bool pin_memo_key(const Chip *chip, PinKey *key);
/* Calls `run`, and notes in `memo` and `drives` what it does. It must stop while there is room for
 * an instruction's drives. Returns whether the memo is good. */
bool pin_memo_record(Chip *chip, PinMemo *memo, TimedDrive drives[MOST_DRIVES],
                     bool (*run)(void *context), void *context);
/* Whether its edges would now raise a flag, or count. */
bool pin_memo_is_watched(const Chip *chip, const PinMemo *memo);
void pin_memo_replay(Chip *chip, const PinMemo *memo);

#endif
