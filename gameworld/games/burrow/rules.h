/* The course of the levels, and a tick of play. */
#ifndef BURROW_RULES_H
#define BURROW_RULES_H

#include "perils.h"

static void take_places(bool fresh)
{
    populate(fresh);
    state.miner.at = (Spot){START_X, SURFACE_Y};
    state.miner.way = BUTTON_RIGHT;
    state.haunting = state.queens_rage = state.hose = 0;
    scene_show(&state.scene, SCENE_READY, READY_TICKS, OVERTURE);
    if (state.queens_lives) {
        state.monsters[0].breed = QUEEN;
        state.monsters[0].form = GHOSTLY;
    }
}

static void next_level(void)
{
    if (state.level > state.furthest) {
        state.furthest = state.level;
        save_changed();
    }

    state.level++;
    state.impatience = 0;
    state.queens_lives = state.level % LEVELS_PER_QUEEN ? 0 : 1 + state.level / LEVELS_PER_QUEEN;
    FOR_EACH(uint8_t, cell, state.cells)
        *cell = 0;
    FOR_EACH(Rock, rock, state.rocks)
        rock->phase = NO_ROCK;
    take_places(true);
    state.gems = 0;
    bury_gem();
}

static void start(void)
{
    state.lives = LIVES;
    state.level = state.first_level;
    next_level();
    state.scene = (Scene){0};
}

static void revive(void)
{
    take_places(false);
}

static void leave_level(void)
{
    if (state.level != LAST_LEVEL) {
        next_level();
        return;
    }
    score_add(VICTORY_POINTS);
    game_won();
}

static void update(void)
{
    redraw_none();
    if (state.scene.kind) {
        scene_step(&state.scene, 8, state.lives, revive, leave_level);
        return;
    }
    if (++state.clock % 8 == 0 && state.haunting < UINT8_MAX)
        state.haunting++;
    if (state.clock % 64 == 0 && state.impatience < MOST_IMPATIENCE)
        state.impatience++;
    if (state.queens_rage && --state.queens_rage % 4 == 3)
        redraw_actor(state.monsters);
    control_miner();
    const uint8_t pace =
        (uint8_t)(MONSTER_PACE + state.impatience + multiply(PACE_PER_LEVEL, state.level));
    const bool step_is_due = pace_is_due(&state.pace, pace);
    /* Beetles, worms and queens take every second step. */
    state.odd_step ^= step_is_due;
    FOR_EACH(Actor, monster, state.monsters) {
        if (monster->form)
            move_monster(monster, step_is_due && (monster->breed < BEETLE || state.odd_step));
    }
    FOR_EACH(Rock, rock, state.rocks)
        move_rock(rock);
    if (!state.left && !state.scene.kind)
        scene_show(&state.scene, SCENE_CLEAR, CLEAR_TICKS, CLEARED);
}

#endif
