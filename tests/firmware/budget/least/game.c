/* A game that teaches, saves a score and calls nothing else: what every game must link. */
#include "gameworld/runtime/game.h"

#define GAME_SYMBOL LEAST
#define GAME_TAG 12345
static ROM const char CONTROLS[] = "?";
#undef GAME_LESSON
#define GAME_LESSON .lesson = {.first_line = CONTROLS, .letters = 1},

static struct State {
    uint8_t progress;
} state;

static void update(void)
{
    score_add(state.progress);
    if (pressed(BUTTON_FIRE))
        game_won();
}

/* For all that the compiler knows this moves the pen, as a real game's drawing does. */
static void draw(void)
{
    __asm__ volatile("" ::: "memory");
}

GAME(state, .play = {0, update, draw}, SAVED(state.progress));
