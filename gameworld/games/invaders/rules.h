/* A tick of the battle. */
#ifndef INVADERS_RULES_H
#define INVADERS_RULES_H

#include "enemies.h"

/* Called before and after they move, to cover both places. */
static void redraw_movers(void)
{
    if (state.shot.y)
        redraw_rows(state.shot.y, MISSILE_HEIGHT);
    if (state.diving)
        redraw_rows(state.diver.y - 1, SLOT_HEIGHT);
    if (state.boss_health)
        redraw_rows(state.boss.y, BOSS_HEIGHT);
    if (state.wreck | state.boss_wreck || state.blasting == 1)
        redraw_all();
    if (state.blasting % 4 == 1)
        redraw_blast();
}

/* A wreck goes up in a run of blasts. */
static void burn(uint8_t x, uint8_t y)
{
    if (state.blasting)
        return;
    const uint8_t chance = (uint8_t)random_word();
    state.blast = (Spot){(uint8_t)(x - 8 + chance % 16), (uint8_t)(y + chance / 32)};
    state.blasting = BLAST_TICKS;
}

static void update(void)
{
    redraw_none();
    redraw_movers();
    state.clock++;
    if (timer_expires(&state.blasting)) {
        FOR_EACH(uint8_t, kind, state.aliens) {
            if (*kind == SMOKE)
                *kind = NOBODY;
        }
    }

    if (state.wreck) {
        burn(cannon_x(), CANNON_Y - 7);
        if (timer_expires(&state.wreck) && !state.lives)
            game_over();
        return;
    }
    if (state.boss_wreck)
        burn(state.boss.x, state.boss.y);
    if (timer_expires(&state.boss_wreck)) {
        if (state.wave == LAST_WAVE) {
            score_add(WIN_POINTS + multiply(LIFE_POINTS, state.lives));
            game_won();
            return;
        }
        next_wave();
    }
    move_cannon();
    if (state.banner) {
        if (--state.banner % 4 == 3 || !state.banner)
            redraw_rows(SKY_Y, SHIELD_Y);
    } else {
        move_shot();
        move_enemies();
    }
    redraw_movers();
}

#endif
