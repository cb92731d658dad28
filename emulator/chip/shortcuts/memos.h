/* Runs of pure code, remembered by what they read. Which places a run reads depends on its path,
 * so the search goes by steps: a memo that does not fit says which values lead to the next. */
#ifndef EMULATOR_CHIP_SHORTCUTS_MEMOS_H
#define EMULATOR_CHIP_SHORTCUTS_MEMOS_H

#include "emulator/chip/core.h"
#include "emulator/chip/shortcuts/effects.h"
#include "emulator/chip/shortcuts/pin_memo.h"

enum { PLACE_WORDS = 5, MOST_LOADS = 48, MOST_STORES = 64 };
enum { SLOT_BITS = 16, MEMOS = 1 << 14, CELLS = 1 << 17, PIN_MEMOS = 1 << 12, DRIVES = 1 << 17 };

#define PLACE_INTERRUPT_FLAG ((Places)1 << (FIRST_FLAG + FLAG_I))
/* As an input, it stands for a PinKey. */
#define PLACE_PINS ((Places)1 << (FIRST_FLAG + FLAG_COUNT))

/* A byte for each place. */
typedef struct Values {
    uint64_t words[PLACE_WORDS];
} Values;

/* A byte of the data space. */
typedef struct Cell {
    uint16_t address;
    uint8_t value;
    bool saves; /* `value` names a register, whose value from before the run is stored */
} Cell;

typedef struct Memo {
    Places inputs, outputs;
    Values before, after;
    const Cell *cells; /* the loads, and then the stores */
    const PinMemo *pins;
    uint16_t head, exit;
    uint16_t follower; /* the number of the memo that its head needed next, the last time */
    uint16_t cycles;
    uint16_t worth; /* the host's work that it saves, in instructions */
    uint8_t load_count, store_count;
    uint8_t stop;
} Memo;

typedef struct Slot {
    uint16_t tag;
    uint16_t entry; /* how often it was sought; or, from SIGHTINGS on, a memo's number */
} Slot;

typedef struct Memos {
    uint32_t memo_count, cell_count, pin_count, drive_count;
    uint64_t series_count;         /* ever */
    uint64_t masks[UINT8_MAX + 1]; /* a byte of ones for each bit */
    Slot slots[1 << SLOT_BITS];
    Memo list[MEMOS];
    Cell cells[CELLS];
    PinMemo pins[PIN_MEMOS];
    TimedDrive drives[DRIVES];
} Memos;

typedef struct Search {
    const Memo *memo; /* or NULL */
    Slot *slot; /* where one would go, if it has been sought often enough to be worth making */
    int32_t cost;
} Search;

void memos_clear(Memos *memos);
Values memos_values(const Core *core);
/* For the code at the PC. `keys` are places that it is likely to read, and `last` keeps the number
 * of the memo that was last found for it. */
Search memos_search(Chip *chip, Places keys, uint16_t *last);
/* Copies the memo and all that it points to. */
void memos_keep(Memos *memos, Slot *slot, const Memo *memo);
void memos_replay(Chip *chip, const Memo *memo);

#endif
