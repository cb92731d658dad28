/* The course of the levels. */
#ifndef SEWER_COURSE_H
#define SEWER_COURSE_H

#include "world.h"

static void respawn(void)
{
    state.hero = (Body){0};
    state.hero.x = START_X;
    state.hero.y = FLOOR_Y;
    state.hero.mode = WALKING;
}

static void begin_level(void)
{
    const uint8_t sewer = state.level / LEVELS_PER_SEWER;
    for (uint8_t tier = 0; tier != TIERS; tier++) {
        for (uint8_t column = 0; column != SEWERS_WIDTH; column++)
            state.ledges[tier][column] = map_cell(SEWERS, column, sewer * TIERS + tier);
    }
    state.to_kick = state.to_come = (uint8_t)(FIRST_QUOTA + sewer);
    if (!state.quakes)
        state.quakes = 1;
    state.arrival = FIRST_ARRIVAL;
    state.drip = state.drip_gap = (uint8_t)(LONGEST_DRIP - 8 * state.level);
    redraw_all();
}

static void next_level(void)
{
    if (state.level == LAST_LEVEL) {
        score_add(VICTORY_POINTS);
        game_won();
        return;
    }
    if (++state.level > state.furthest) {
        state.furthest = state.level;
        save_changed();
    }
    begin_level();
}

static void start(void)
{
    const uint8_t level = state.first_level, furthest = state.furthest;
    state = (struct State){0};
    state.level = state.first_level = level;
    state.furthest = furthest;
    state.lives = LIVES;
    respawn();
    begin_level();
}

#endif
