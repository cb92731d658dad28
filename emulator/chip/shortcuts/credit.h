/* Whether a shortcut pays. Its gains and costs are counted in instructions that only compute. One
 * whose credit runs out rests, each time for twice as long. */
#ifndef EMULATOR_CHIP_SHORTCUTS_CREDIT_H
#define EMULATOR_CHIP_SHORTCUTS_CREDIT_H

#include <stdbool.h>
#include <stdint.h>

/* As a gain: the shortcut is of no use there, and never will be. */
enum { GAIN_NEVER = INT32_MIN / 2 };
enum { REVIEW_CYCLES = 1 << 18, MOST_CREDIT = 2000000 };

/* Times are in busy cycles, which are those that no shortcut saved. */
typedef struct Credit {
    int32_t left, least; /* `least` is what it gets after any rest */
    int32_t usual_gain;
    uint16_t rest, rest_left; /* in reviews */
    uint64_t woke_at;
    uint64_t covered; /* since then, by its code, if it has memos to make */
} Credit;

/* The rare part of credit_add. */
void credit_rest(Credit *credit, uint64_t now);
/* Call every REVIEW_CYCLES. Returns whether it has just woken. */
bool credit_review(Credit *credit, uint64_t now);

/* Returns false if it must now rest. */
static inline bool credit_add(Credit *credit, int32_t gain, uint64_t now)
{
    credit->left += gain;
    if (credit->left < 0) {
        credit_rest(credit, now);
        return false;
    }
    credit->usual_gain += (gain - credit->usual_gain) / 4;
    if (credit->left > MOST_CREDIT) {
        credit->left = MOST_CREDIT;
        credit->rest = 0;
    }
    return true;
}

#endif
