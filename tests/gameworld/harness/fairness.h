/* Whether a game rewards skill: blind players against a stand-in for a person, over many seeds. */
#ifndef TESTS_GAMEWORLD_HARNESS_FAIRNESS_H
#define TESTS_GAMEWORLD_HARNESS_FAIRNESS_H

#include "tests/gameworld/harness/players.h"

enum { FAIRNESS_SEEDS = 20 };

typedef struct Trial {
    Outcome blind[BLIND_PLAYERS][FAIRNESS_SEEDS], stand_in[FAIRNESS_SEEDS];
    Outcome bot; /* unhindered, for a win to compare with; an endless game has none */
} Trial;

/* Leaves the bot's statics as they were. */
void fairness_try(Trial *trial);
/* The Unfairness bits that the trial shows, excused or not. */
uint32_t fairness_judge(const Trial *trial);
void fairness_print(const Trial *trial);

#endif
