/* The game under test, as the harness's own files share it. */
#ifndef TESTS_GAMEWORLD_HARNESS_SUBJECT_H
#define TESTS_GAMEWORLD_HARNESS_SUBJECT_H

#include "tests/gameworld/harness/harness.h"

typedef struct Subject {
    const Game *game;
    const Bot *bot;
    const char *id, *game_folder, *golden_folder;
    bool recording;
    Native native;
    uint32_t random;
} Subject;

extern Subject subject;

/* Returns the pages that the game says have changed. */
uint8_t subject_tick(uint8_t buttons);

#endif
