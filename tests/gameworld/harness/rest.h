/* For games that promise to sleep while the player thinks. */
#ifndef TESTS_GAMEWORLD_HARNESS_REST_H
#define TESTS_GAMEWORLD_HARNESS_REST_H

#include "gameworld/runtime/game.h"
#include "tests/gameworld/harness/harness.h"

/* Leaves the buttons alone, and counts the pages that are sent meanwhile. */
static inline int pages_redrawn_in(int seconds)
{
    int pages = 0;
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        hold(0, 1);
        pages += __builtin_popcount(runtime.changed_pages);
    }
    return pages;
}

#endif
