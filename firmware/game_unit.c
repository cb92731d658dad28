/* A game, compiled with the two parts of the runtime that read its Game struct. Seeing the struct,
 * the compiler calls the cards directly and drops whatever the game leaves out. */
// NOLINTBEGIN(bugprone-suspicious-include)
#include GAME_SOURCE

inline __attribute__((always_inline)) ROM const Game *md_game(void)
{
    return &GAME_SYMBOL;
}

#include "gameworld/runtime/cards.c"
#include "gameworld/runtime/save.c"
// NOLINTEND(bugprone-suspicious-include)
