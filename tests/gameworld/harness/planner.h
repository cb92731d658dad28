/* For a bot that tries many random sorties in the real game, and then plays the best of them. */
#ifndef TESTS_GAMEWORLD_HARNESS_PLANNER_H
#define TESTS_GAMEWORLD_HARNESS_PLANNER_H

#include "tests/gameworld/harness/harness.h"

/* A sortie that ends in death is worth FATAL plus its length, so that the bot dies late. */
enum { PLAN_TICKS = 512, FATAL = -10000, DESPERATE_EFFORT = 10 };

typedef struct Plan {
    uint8_t buttons[PLAN_TICKS];
    int length, played;
} Plan;

/* Runs a tick and notes its buttons, unless the plan is full. */
static inline void plan_push(Plan *plan, uint8_t buttons)
{
    if (plan->length == PLAN_TICKS)
        return;
    plan->buttons[plan->length++] = buttons;
    hold(buttons, 1);
}

/* The plan's next buttons. `try_sortie` fills an empty plan and returns its worth. */
static inline uint8_t plan_follow(Plan *plan, int (*try_sortie)(Plan *), int trials)
{
    if (plan->played < plan->length && !bot_was_surprised())
        return plan->buttons[plan->played++];
    Snapshot now;
    snapshot_take(&now);
    int best = INT32_MIN;
    for (int trial = 0; trial < (best < FATAL / 2 ? DESPERATE_EFFORT * trials : trials); trial++) {
        Plan tried = {0};
        const int worth = try_sortie(&tried);
        snapshot_restore(&now);
        if (worth > best) {
            best = worth;
            *plan = tried;
        }
    }
    return plan->buttons[plan->played++];
}

#endif
