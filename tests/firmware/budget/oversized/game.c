/* A game that cannot fit the chip. */
#include "gameworld/runtime/game.h"

#define GAME_SYMBOL OVERSIZED
#define GAME_TAG 12345

static ROM const uint8_t LARGE_TABLE[6000] = {1}, SMALLER_TABLE[3000] = {2};

static struct State {
    uint8_t sum;
} state;

static void update(void)
{
    state.sum = LARGE_TABLE[long_ticks() % 4096] + SMALLER_TABLE[long_ticks() % 2048];
}

static void draw(void)
{
    draw_pixel(state.sum, 0);
}

GAME(state, .play = {0, update, draw});
