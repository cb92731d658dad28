/* Builds a game's folder with the SDK. What the compilers have to say goes to standard error. */
#ifndef HOST_SDK_GAME_BUILD_H
#define HOST_SDK_GAME_BUILD_H

#include "host/sdk/game_folder.h"

/* `target` is "all" or "tests". Does only what is out of date. */
bool game_build(const GameFolder *folder, const char *target, Error *error);
/* After a build that failed: whether it got as far as an ELF file that the chip cannot hold. */
bool game_build_was_too_large(const GameFolder *folder);
/* Whether debug_text and debug_number print. The build folder remembers it. */
bool game_build_prints(const GameFolder *folder);
bool game_build_set_printing(const GameFolder *folder, bool on, Error *error);

#endif
