/* What each part of the table pays, and the fight with each monster. */
#ifndef PINBALL_SCORING_H
#define PINBALL_SCORING_H

#include "table.h"

enum { SLING_POINTS = 1, BUMPER_POINTS = 3, TARGET_POINTS = 10 };
enum { WOUND_POINTS = 5, MONSTER_POINTS = 200, VICTORY_POINTS = 10000, NEWS_TICKS = 120 };
enum {
    FIREBALL_WOUNDS = 5,
    BUMPER_POWER = 1,
    TARGET_POWER = 3,
    FLINCH_TICKS = 16,
    SAFE_HALF_TICKS = 250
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
    state.flash = FLASH_TICKS;
    state.flash_x = (uint8_t)ball_column();
    state.flash_y = ball_row();
    redraw_all();
}

static void gain_power(uint8_t power)
{
    if (state.power != FULL_POWER && nudge(&state.power, power, 0, FULL_POWER))
        announce(NEWS_FIREBALL, LAUNCH);
}

/* A beaten monster makes the ball safe for a while, and every second one leaves a ball. */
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
    state.saver = SAFE_HALF_TICKS;
    state.gone = GONE_TICKS;
    if (state.stage % 2) {
        announce(NEWS_BEATEN, AWARD);
    } else {
        state.spares++;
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
    if (nudge(&state.health, -wounds, 0, INT8_MAX))
        beat_monster();
}

static void hit_target(uint8_t bit)
{
    state.targets_down |= bit;
    pay(TARGET_POINTS);
    sound_note(NOTE_C7 + 4, 4);
    gain_power(TARGET_POWER);
}

#endif
