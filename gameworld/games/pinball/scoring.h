/* What each part of the table pays, and the fight with each monster. */
#ifndef PINBALL_SCORING_H
#define PINBALL_SCORING_H

#include "table.h"

enum { BUMPER_POINTS = 3, GEM_POINTS = 10, SWAT_POINTS = 20 };
enum { WOUND_POINTS = 5, MONSTER_POINTS = 200, VICTORY_POINTS = 10000, NEWS_TICKS = 75 };
enum {
    FIREBALL_WOUNDS = 5,
    BUMPER_POWER = 1,
    GEM_POWER = 2,
    FLINCH_TICKS = 16,
    RELEASE_SPEED = 500
};

static void announce(News news, Tune tune)
{
    state.news = news;
    state.news_time = NEWS_TICKS;
    sound_play(tune);
    redraw_all();
}

static void pay(uint8_t points)
{
    score_add(multiply(points, state.stage + 1));
    if (state.flash)
        redraw_all();
    state.flash = FLASH_TICKS;
    state.flash_x = (uint8_t)ball_column();
    state.flash_y = ball_row();
    redraw_around(state.flash_y, 16);
    redraw_rows(SCREEN_HEIGHT - 1, 1);
}

static void gain_power(uint8_t power)
{
    if (state.power != FULL_POWER && nudge(&state.power, power, 0, FULL_POWER))
        announce(NEWS_FIREBALL, LAUNCH);
}

/* A beaten monster lets a second ball go or, if two are in play, leaves a spare. */
static void beat_monster(void)
{
    pay(MONSTER_POINTS);
    if (state.stage == MONSTER_COUNT - 1) {
        score_add(VICTORY_POINTS);
        game_won();
        return;
    }
    state.stage++;
    state.health = monster()->health;
    state.gone = GONE_TICKS;
    if (!state.has_twin) {
        state.has_twin = true;
        state.twin = (Vector){0, MONSTER_Y * PIXEL};
        state.twin_speed = (Vector){RELEASE_SPEED, -RELEASE_SPEED};
        announce(NEWS_MULTIBALL, AWARD);
    } else {
        nudge(&state.spares, 1, 0, MOST_SPARES);
        announce(NEWS_EXTRA_BALL, JACKPOT);
    }
}

static void wound_monster(void)
{
    if (state.flinch)
        return;
    state.flinch = FLINCH_TICKS;
    uint8_t wounds = 1;
    sound_play(ZAP);
    if (state.power == FULL_POWER) {
        state.power = 0;
        wounds = FIREBALL_WOUNDS;
        sound_play(JACKPOT);
    }
    pay(WOUND_POINTS * wounds);
    redraw_all();
    if (nudge(&state.health, -wounds, 0, INT8_MAX))
        beat_monster();
}

/* The ball passes through a gem. */
static void take_gem(uint8_t bit)
{
    if (state.gems_taken & bit)
        return;
    state.gems_taken |= bit;
    pay(GEM_POINTS);
    sound_note(NOTE_C7 + 4, 4);
    gain_power(GEM_POWER);
}

#endif
