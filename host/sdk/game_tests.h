/* Runs the tests in a game's folder, and then what they played on the emulated chip. */
#ifndef HOST_SDK_GAME_TESTS_H
#define HOST_SDK_GAME_TESTS_H

#include "host/sdk/game_folder.h"

/* The exit status of a game's tests when none has the name that was asked for. */
enum { GAME_TESTS_NONE_MATCHED = 2 };

/* `record` first rewrites the demo and the golden frames. With a pattern in `only`, just the tests
 * that match it run. */
bool game_tests_run(const GameFolder *folder, bool record, const char *only, Error *error);

#endif
