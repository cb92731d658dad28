/* A game, compiled with the parts of the runtime that read its Game struct. Seeing the struct,
 * the compiler calls the cards directly and drops whatever the game leaves out. */
// NOLINTBEGIN(bugprone-suspicious-include)
#include GAME_SOURCE

inline __attribute__((always_inline)) ROM const Game *md_game(void)
{
    return &GAME_SYMBOL;
}

/* For the stamp in start.S. */
#define SPELLED(number) #number
#define EXPORT_TAG(tag) __asm__(".global image_tag\n.set image_tag, " SPELLED(tag))
EXPORT_TAG(GAME_TAG);

#include "gameworld/runtime/card_view.c"
#include "gameworld/runtime/cards.c"
#include "gameworld/runtime/save.c"
// NOLINTEND(bugprone-suspicious-include)
