/* The least game that the runtime's own tests need: it only has something to save. */
#ifndef TESTS_GAMEWORLD_RUNTIME_BARE_GAME_H
#define TESTS_GAMEWORLD_RUNTIME_BARE_GAME_H

#include <stdlib.h>
#include <string.h>

#include "gameworld/runtime/game.h"
#include "player/native/native.h"
#include "tests/support/check.h"

#define GAME_SYMBOL bare_game
#define GAME_TAG 0x1234

static struct State {
    uint8_t progress[12];
} state;

static void nothing(void)
{
}

GAME(state, .play = {.update = nothing, .draw = nothing}, SAVED(state.progress));

static Native native;

static inline void run(uint8_t buttons, uint32_t count)
{
    while (count--)
        native_tick(&native, buttons);
}

static inline uint32_t below(uint32_t limit)
{
    static unsigned short seed[3] = {1, 2, 3};
    return (uint32_t)nrand48(seed) % limit;
}

#endif
