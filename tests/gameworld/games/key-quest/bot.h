/* A best-first search, through the game's own update, for an unhurt way to the next key. */
#ifndef KEY_QUEST_BOT_H
#define KEY_QUEST_BOT_H

#include <stdlib.h>
#include <string.h>

#include "rules.h"
#include "tests/gameworld/harness/harness.h"

enum { STEP_TICKS = 4, MOST_NODES = 12000, MOST_STEPS = 400, MOST_COST = 1024, FAR = 99 };

typedef struct Node {
    struct State state;
    int32_t parent, next_of_same_cost;
    uint16_t steps, random;
    uint8_t buttons;
} Node;

static Node nodes[MOST_NODES];
static uint8_t tiles_to_go[LEVELS_WIDTH][LEVELS_HEIGHT];
static struct {
    uint8_t buttons[MOST_STEPS];
    uint32_t start, ticks;
} plan;

static void flood(uint8_t column, uint8_t row, uint8_t tiles)
{
    if (row >= LEVELS_HEIGHT || cell_of(column, row) == WALL || tiles_to_go[column][row] <= tiles)
        return;
    tiles_to_go[column][row] = tiles++;
    flood(column - 1, row, tiles);
    flood(column + 1, row, tiles);
    flood(column, row + 1, tiles);
    if (cell_of(column, row) != PLANK)
        flood(column, row - 1, tiles);
}

/* Aims at the leftmost key, then at the bulldog, then at the door. */
static void choose_target(void)
{
    memset(tiles_to_go, FAR, sizeof tiles_to_go);
    for (uint32_t i = 0; i < LEVELS_WIDTH * LEVELS_HEIGHT; i++) {
        const uint8_t column = (uint8_t)(i / LEVELS_HEIGHT), row = i % LEVELS_HEIGHT;
        if (cell_of(column, row) == (state.stage.keys_left ? KEY : EXIT)) {
            flood(column, row, 0);
            return;
        }
    }
    FOR_EACH(const Foe, foe, state.stage.foes) {
        if (foe->kind == BULLDOG)
            flood((uint8_t)(foe->x / CELL_WIDTH), foe->y / TILE - 2, 0);
    }
}

static bool stands_safely(void)
{
    const Cat *cat = &state.stage.cat;
    FOR_EACH(const Foe, foe, state.stage.foes) {
        if (foe->kind && abs(foe->x - cat->x) < 18 && abs(foe->y - cat->y) < 8)
            return false;
    }
    return !cat->air_ticks;
}

static void try_step(const Node *from, uint8_t buttons)
{
    state = from->state;
    runtime.held = from->buttons;
    runtime.random = from->random;
    for (uint32_t tick = 0; tick < STEP_TICKS; tick++) {
        runtime.ticks = (uint16_t)(plan.start + from->steps * STEP_TICKS + tick + 1);
        input_latch(buttons);
        update();
    }
}

static void make_plan(void)
{
    static uint32_t seen[LEVELS_WIDTH * 4][FIELD_HEIGHT / 2][8][JUMPS + 1];
    static const uint8_t CHOICES[] = {
        BUTTON_FIRE, BUTTON_FIRE | BUTTON_LEFT, BUTTON_FIRE | BUTTON_RIGHT, 0, BUTTON_LEFT,
        BUTTON_RIGHT};
    int32_t first_of_cost[MOST_COST] = {0}, count = 2, goal = 0;
    const Runtime before = runtime;
    const struct State origin = state;
    memset(seen, 0, sizeof seen);
    choose_target();
    plan.start = runtime.ticks;
    nodes[1] = (Node){.state = state, .random = runtime.random, .buttons = runtime.held};
    first_of_cost[0] = 1;
    for (uint32_t cost = 0; !goal && count < MOST_NODES && cost < MOST_COST; cost++) {
        const int32_t from = first_of_cost[cost];
        if (!from)
            continue;
        first_of_cost[cost] = nodes[from].next_of_same_cost;
        for (size_t i = 0; i < sizeof CHOICES && !goal; i++) {
            try_step(&nodes[from], CHOICES[i]);
            const Cat *cat = &state.stage.cat;
            if (state.lives < origin.lives)
                continue;
            const bool took = state.stage.keys_left < origin.stage.keys_left;
            uint32_t *marks = &seen[(uint16_t)(cat->x + 1) / 4][cat->y / 2]
                                   [(cat->speed_y + 64) / 16][cat->jumps_left];
            /* A place is worth another visit later, when the foes have moved. */
            const uint32_t mark = 1U << (took + (i < 3) * 2 + nodes[from].steps / 12 % 8 * 4);
            if (*marks & mark && !state.stage.closing)
                continue;
            *marks |= mark;
            const uint16_t steps = nodes[from].steps + 1;
            const uint32_t left =
                took ? 0 : 8 + 5U * tiles_to_go[(uint16_t)(cat->x + 4) / CELL_WIDTH][cat->y / TILE];
            if (count == MOST_NODES || steps >= MOST_STEPS)
                continue;
            nodes[count] =
                (Node){state, from, first_of_cost[steps + left], steps, runtime.random, CHOICES[i]};
            first_of_cost[steps + left] = count;
            if (state.stage.closing || (took && stands_safely()))
                goal = count;
            count++;
        }
        cost = UINT32_MAX;
    }
    /* With no unhurt way on, it waits. */
    memset(plan.buttons, 0, sizeof plan.buttons);
    plan.ticks = goal ? nodes[goal].steps * STEP_TICKS : TICKS_PER_SECOND / 2;
    for (const Node *node = &nodes[goal]; node->steps; node = &nodes[node->parent])
        plan.buttons[node->steps - 1] = node->buttons;
    state = origin;
    runtime = before;
}

static uint8_t burgle(void)
{
    if (state.stage.closing || !in_play()) {
        plan.ticks = 0;
        return 0;
    }
    if (runtime.ticks - plan.start >= plan.ticks || bot_was_surprised())
        make_plan();
    return plan.buttons[(runtime.ticks - plan.start) / STEP_TICKS];
}

#endif
