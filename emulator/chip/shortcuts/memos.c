#include "emulator/chip/shortcuts/memos.h"

#include <string.h>

#include "emulator/chip/chip.h"

/* Making a memo costs several runs, so most inputs that never return are not worth one. */
enum { SIGHTINGS = 3 };
enum { DEEPEST = 4, STEP_COST = 3, LOADS_PER_COST = 4 };

#define GOLDEN_RATIO UINT64_C(0x9e3779b97f4a7c15)

/* The machine as a search sees it. Most code leaves the pins alone, so they wait until asked for.
 */
typedef struct Present {
    Values values;
    PinKey pins;
    bool has_pins;
} Present;

void memos_clear(Memos *memos)
{
    if (memos->memo_count)
        memset(memos->slots, 0, sizeof memos->slots);
    memos->memo_count = memos->cell_count = memos->pin_count = memos->drive_count = 0;
    for (uint32_t set = 0; set <= UINT8_MAX; set++) {
        uint8_t bytes[sizeof *memos->masks];
        for (uint32_t bit = 0; bit < sizeof bytes; bit++)
            bytes[bit] = set >> bit & 1 ? UINT8_MAX : 0;
        memcpy(&memos->masks[set], bytes, sizeof bytes);
    }
}

Values memos_values(const Core *core)
{
    Values values;
    memcpy(values.words, core->data, FIRST_FLAG);
    memcpy(&values.words[PLACE_WORDS - 1], core->flags, FLAG_COUNT);
    return values;
}

static uint64_t mask_of(const Memos *memos, Places places, uint32_t word)
{
    return memos->masks[places >> 8 * word & UINT8_MAX];
}

/* A product keeps a word's top byte at the top, so each word's is turned to a place of its own. */
static uint64_t scatter(uint64_t word, uint32_t index)
{
    const uint32_t turn = 7 * index + 1;
    word *= GOLDEN_RATIO;
    return word >> turn | word << (64 - turn);
}

__attribute__((always_inline)) static inline uint64_t hash_places(const Chip *chip, uint64_t hash,
                                                                  Places places, Present *present)
{
#pragma GCC unroll 8
    for (uint32_t word = 0; word < PLACE_WORDS; word++)
        hash += scatter(present->values.words[word] & mask_of(&chip->shortcuts.memos, places, word),
                        word);
    if (places & PLACE_PINS) {
#pragma GCC unroll 8
        for (uint32_t word = 0; word < PIN_KEY_WORDS; word++)
            hash += scatter(present->pins.words[word], PLACE_WORDS + word);
    }
    return (hash ^ hash >> 32) * GOLDEN_RATIO;
}

static bool find_pins(const Chip *chip, Places places, Present *present)
{
    if ((places & PLACE_PINS) && !present->has_pins)
        return present->has_pins = pin_memo_key(chip, &present->pins);
    return true;
}

static inline bool fits(const Chip *chip, const Memo *memo, const Present *present)
{
    uint64_t differences = memo->head ^ core_pc(&chip->core);
#pragma GCC unroll 8
    for (uint32_t word = 0; word < PLACE_WORDS; word++)
        differences |= (present->values.words[word] ^ memo->before.words[word]) &
                       mask_of(&chip->shortcuts.memos, memo->inputs, word);
    if (memo->pins) {
#pragma GCC unroll 8
        for (uint32_t word = 0; word < PIN_KEY_WORDS; word++)
            differences |= present->pins.words[word] ^ memo->pins->key.words[word];
    }
    for (const Cell *cell = memo->cells; cell < memo->cells + memo->load_count; cell++)
        differences |= chip->core.data[cell->address] ^ cell->value;
    return !differences;
}

Search memos_search(Chip *chip, Places keys, uint16_t *last)
{
    Memos *memos = &chip->shortcuts.memos;
    Present present;
    present.values = memos_values(&chip->core);
    present.has_pins = false;
    Search search = {0};
    if (!find_pins(chip, keys, &present))
        return search;
    /* Screens are drawn in the same order each time, and this guess needs no slot from memory. */
    uint16_t *guess = &memos->list[*last].follower;
    const Memo *guessed = &memos->list[*guess];
    if (*guess < memos->memo_count && find_pins(chip, guessed->inputs, &present) &&
        fits(chip, guessed, &present)) {
        *last = *guess;
        return (Search){guessed, .cost = guessed->load_count / LOADS_PER_COST};
    }
    uint64_t hash = hash_places(chip, core_pc(&chip->core), keys, &present);
    for (uint32_t depth = 1;; depth++) {
        Slot *slot = &memos->slots[hash >> (64 - SLOT_BITS)];
        const uint16_t tag = (uint16_t)(hash >> 32);
        if (slot->tag != tag)
            *slot = (Slot){tag, 0};
        if (slot->entry < SIGHTINGS) {
            slot->entry = (uint16_t)((slot->entry + 1) % SIGHTINGS);
            search.slot = slot->entry ? NULL : slot;
            return search;
        }
        const Memo *memo = &memos->list[slot->entry - SIGHTINGS];
        search.cost += STEP_COST + memo->load_count / LOADS_PER_COST;
        if (!find_pins(chip, memo->inputs, &present))
            return search;
        if (fits(chip, memo, &present)) {
            *last = *guess = (uint16_t)(slot->entry - SIGHTINGS);
            search.memo = memo;
            return search;
        }
        if (depth == DEEPEST) {
            slot->entry = 0;
            return search;
        }
        for (const Cell *cell = memo->cells; cell < memo->cells + memo->load_count; cell++)
            hash = hash * 257 + chip->core.data[cell->address];
        hash = hash_places(chip, hash, memo->inputs, &present);
    }
}

void memos_keep(Memos *memos, Slot *slot, const Memo *memo)
{
    const uint32_t cells = (uint32_t)memo->load_count + memo->store_count;
    if (memos->memo_count == MEMOS || memos->cell_count + cells > CELLS ||
        memos->pin_count == PIN_MEMOS || memos->drive_count + MOST_DRIVES > DRIVES) {
        memos_clear(memos);
        return;
    }
    slot->entry = (uint16_t)(SIGHTINGS + memos->memo_count);
    Memo *kept = &memos->list[memos->memo_count++];
    *kept = *memo;
    kept->cells = memcpy(memos->cells + memos->cell_count, memo->cells, cells * sizeof(Cell));
    memos->cell_count += cells;
    if (memo->pins) {
        PinMemo *pins = &memos->pins[memos->pin_count++];
        *pins = *memo->pins;
        pins->series.id = ++memos->series_count;
        pins->series.changes = memcpy(memos->drives + memos->drive_count, pins->series.changes,
                                      pins->series.count * sizeof(TimedDrive));
        memos->drive_count += pins->series.count;
        kept->pins = pins;
    }
}

void memos_replay(Chip *chip, const Memo *memo)
{
    Core *core = &chip->core;
    const Cell *stores = memo->cells + memo->load_count;
    Values values = memos_values(core);
    if (memo->pins)
        pin_memo_replay(chip, memo->pins);
    for (const Cell *cell = stores; cell < stores + memo->store_count; cell++)
        core->data[cell->address] = cell->saves ? core->data[cell->value] : cell->value;
#pragma GCC unroll 8
    for (uint32_t word = 0; word < PLACE_WORDS; word++)
        values.words[word] ^= (values.words[word] ^ memo->after.words[word]) &
                              mask_of(&chip->shortcuts.memos, memo->outputs, word);
    memcpy(core->data, values.words, FIRST_FLAG);
    memcpy(core->flags, &values.words[PLACE_WORDS - 1], FLAG_COUNT);
    core_spend(core, memo->cycles);
    core_jump(core, memo->exit);
}
