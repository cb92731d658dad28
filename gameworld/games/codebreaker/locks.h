/* The twelve locks, their codes, and the clue that a guess earns. */
#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { MOST_DRUMS = 5, MOST_SYMBOLS = 8, LOCKS = 12 };

/* A rusty lock tells only how many are in the right place; a glass one also shows which. */
enum { PLAIN, ALL_DIFFERENT, MIRRORED, RUSTY, GLASS };
typedef struct Lock {
    uint8_t drums, symbols, quirk, tries;
} Lock;
static ROM const Lock LOCK_LIST[LOCKS] = {
    {3, 4, ALL_DIFFERENT, 7}, {3, 6, ALL_DIFFERENT, 5}, {3, 5, PLAIN, 5}, {4, 6, GLASS, 5},
    {4, 6, ALL_DIFFERENT, 5}, {3, 4, RUSTY, 5},         {4, 6, PLAIN, 6}, {5, 7, MIRRORED, 5},
    {5, 8, GLASS, 5},         {4, 5, RUSTY, 7},         {5, 6, PLAIN, 6}, {5, 8, PLAIN, 7}};

typedef struct Code {
    uint8_t drums[MOST_DRUMS];
} Code;

typedef struct Clue {
    uint8_t placed, misplaced;
    uint8_t shown; /* through glass: a bit for each drum that is right */
} Clue;

/* Each symbol of the code answers for one of the guess at most, the rightly placed first. */
static Clue clue_for(const Lock *lock, const Code *code, const Code *guess)
{
    Clue clue = {0};
    uint8_t unmatched[MOST_SYMBOLS] = {0};
    for (uint8_t drum = 0, bit = 1; drum < lock->drums; drum++, bit += bit) {
        if (code->drums[drum] != guess->drums[drum]) {
            unmatched[code->drums[drum]]++;
            continue;
        }
        clue.placed++;
        if (lock->quirk == GLASS)
            clue.shown |= bit;
    }
    for (uint8_t drum = 0; drum < lock->drums && lock->quirk != RUSTY; drum++) {
        const uint8_t symbol = guess->drums[drum];
        if (symbol != code->drums[drum] && unmatched[symbol]) {
            unmatched[symbol]--;
            clue.misplaced++;
        }
    }
    return clue;
}

static bool is_same_clue(Clue one, Clue other)
{
    return one.placed == other.placed && one.misplaced == other.misplaced &&
           one.shown == other.shown;
}

static bool suits_quirk(const Lock *lock, const Code *code)
{
    for (uint8_t drum = 0; drum < lock->drums; drum++) {
        const uint8_t symbol = code->drums[drum];
        if (lock->quirk == MIRRORED && symbol != code->drums[lock->drums - 1 - drum])
            return false;
        for (uint8_t other = 0; other < drum && lock->quirk == ALL_DIFFERENT; other++) {
            if (code->drums[other] == symbol)
                return false;
        }
    }
    return true;
}

/* Deals from the symbols that are left, so that it takes no longer for any quirk. */
static void make_code(const Lock *lock, Code *code)
{
    uint8_t left[MOST_SYMBOLS], count = lock->symbols;
    for (uint8_t symbol = 0; symbol < MOST_SYMBOLS; symbol++)
        left[symbol] = symbol;
    for (uint8_t drum = 0; drum < lock->drums; drum++) {
        const uint8_t dealt = random_below(count);
        code->drums[drum] = left[dealt];
        if (lock->quirk == ALL_DIFFERENT)
            left[dealt] = left[--count];
        if (lock->quirk == MIRRORED && drum > lock->drums / 2)
            code->drums[drum] = code->drums[lock->drums - 1 - drum];
    }
}
