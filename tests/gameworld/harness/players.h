/* The players of the fairness check. Each plays one run of a game that has just begun. */
#ifndef TESTS_GAMEWORLD_HARNESS_PLAYERS_H
#define TESTS_GAMEWORLD_HARNESS_PLAYERS_H

#include "tests/gameworld/harness/subject.h"

typedef struct Outcome {
    uint32_t ticks, score;
    bool ended, won, reached_goal;
    bool opening_only; /* it stops once it is past the first half minute and the first goal */
} Outcome;

/* Runs a tick of the real game and notes it. False once the run is over. */
bool outcome_tick(Outcome *outcome, uint8_t buttons);

enum { BLIND_PLAYERS = 17 };
const char *blind_name(size_t player);
void blind_play(size_t player, uint32_t most_ticks, Outcome *outcome);
void stand_in_play(uint32_t most_ticks, Outcome *outcome);
void bot_play(uint32_t most_ticks, Outcome *outcome);

#endif
