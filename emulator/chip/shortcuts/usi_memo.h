/* What a pure loop also depends on, and changes, when it clocks the USI until its counter
 * overflows. */
#ifndef EMULATOR_CHIP_SHORTCUTS_USI_MEMO_H
#define EMULATOR_CHIP_SHORTCUTS_USI_MEMO_H

#include "emulator/chip/usi.h"

enum { USI_MEMO_REGISTERS = 7, USI_MEMO_DRIVES = 32 };

typedef struct UsiKey {
    uint64_t board, port, registers;
} UsiKey;

typedef struct UsiMemo {
    UsiKey key;
    Port port; /* its `changed_at` counts from the start */
    Usi usi;
    uint8_t registers[USI_MEMO_REGISTERS];
    uint8_t drive_count;
    struct {
        uint16_t cycle; /* from the start */
        Drive drive;
    } drives[USI_MEMO_DRIVES];
} UsiMemo;

/* Returns false if a timer, an interrupt or the board could make two runs differ. */
bool usi_memo_key(const Chip *chip, UsiKey *key);
/* Calls `run`, and notes what it does to the USI and the pins. Returns whether the memo is good. */
bool usi_memo_record(Chip *chip, UsiMemo *memo, bool (*run)(void *context), void *context);
void usi_memo_replay(Chip *chip, const UsiMemo *memo);

#endif
