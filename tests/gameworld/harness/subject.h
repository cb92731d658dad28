/* The game under test, as the harness's own files share it. */
#ifndef TESTS_GAMEWORLD_HARNESS_SUBJECT_H
#define TESTS_GAMEWORLD_HARNESS_SUBJECT_H

#include "gameworld/runtime/game.h"
#include "tests/gameworld/harness/harness.h"

typedef struct Subject {
    const Game *game;
    const Bot *bot;
    const char *id, *game_folder, *golden_folder;
    bool recording;
    const char *unmatched; /* the pattern that was asked for, until a test matches it */
    Native native;
    uint32_t random;
} Subject;

extern Subject subject;

/* Returns the pages that the game says have changed. */
uint8_t subject_tick(uint8_t buttons);

void subject_note_tests(const struct CMUnitTest *tests, size_t count);

/* Returns true in a copy of this process, which must exit. Then returns false in this one, and says
 * whether the copy exited with 0. */
bool process_split(bool *succeeded);

/* Each returns the number of tests that failed. */
int harness_run_shared_checks(void);
int harness_run_fairness_check(void);

#endif
