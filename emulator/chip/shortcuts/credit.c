#include "emulator/chip/shortcuts/credit.h"

enum { LONGEST_REST = 255 };
/* Memos must be made before they pay, and hot code may need thousands. So for its next try, a
 * shortcut earns one such part of the cycles that its code is expected to take while it rests. */
enum { STAKE = 10 };

void credit_rest(Credit *credit, uint64_t now)
{
    const uint64_t awake = now - credit->woke_at;
    credit->rest = (2 * credit->rest + 1) & LONGEST_REST;
    credit->rest_left = credit->left < GAIN_NEVER / 2 ? UINT16_MAX : credit->rest;
    const uint64_t most = credit->rest * (uint64_t)REVIEW_CYCLES / STAKE;
    const uint64_t stake = credit->covered > awake ? most : most * credit->covered / (awake + 1);
    credit->left = credit->least + (stake < MOST_CREDIT / 2 ? (int32_t)stake : MOST_CREDIT / 2);
    credit->covered = 0;
}

bool credit_review(Credit *credit, uint64_t now)
{
    if (!credit->rest_left || --credit->rest_left)
        return false;
    credit->woke_at = now;
    return true;
}
