/* What each part of the table pays. */
#ifndef PINBALL_SCORING_H
#define PINBALL_SCORING_H

#include "table.h"

enum { SLING_POINTS = 1, BUMPER_POINTS = 3, ROLLOVER_POINTS = 5, TARGET_POINTS = 10 };
enum { LANES_POINTS = 50, BANK_POINTS = 50, JACKPOT_POINTS = 250 };
enum { BUMPS_PER_BALL = 8, MOST_BUMPS = 248, NEWS_TICKS = 120 };

static OUT_OF_LINE void announce(News news, Tune tune)
{
    state.news = news;
    state.news_time = NEWS_TICKS;
    music_play(tune);
    redraw_all();
}

static OUT_OF_LINE void pay(uint8_t points)
{
    score_add(multiply(points, state.multiplier));
    state.flash = FLASH_TICKS;
    state.flash_x = (uint8_t)ball_column();
    state.flash_y = ball_row();
    redraw_all();
}

static void hit_bumper(void)
{
    pay(BUMPER_POINTS);
    sound_play(BUMP);
    if (++state.bumps < state.bumps_needed)
        return;
    state.bumps = 0;
    if (state.spares == MOST_SPARES)
        return;
    state.spares++;
    if (state.bumps_needed < MOST_BUMPS)
        state.bumps_needed += BUMPS_PER_BALL;
    announce(NEWS_EXTRA_BALL, AWARD);
}

static void hit_target(uint8_t bit)
{
    state.targets_down |= bit;
    pay(TARGET_POINTS);
    sound_note(NOTE_C6, 4);
    if (state.targets_down != ALL_TARGETS)
        return;
    if (state.multiplier < TOP_MULTIPLIER) {
        pay(BANK_POINTS);
        state.multiplier++;
        announce(NEWS_MULTIPLIER, AWARD);
    } else {
        pay(JACKPOT_POINTS);
        announce(NEWS_JACKPOT, JACKPOT);
    }
}

static void check_rollovers(void)
{
    const uint8_t across = (uint8_t)(ball_column() + ROLLOVERS * ROLLOVER_WIDTH / 2);
    const bool was_in = state.in_rollover;
    state.in_rollover =
        distance(ball_row(), ROLLOVER_Y) <= 2 && across < ROLLOVERS * ROLLOVER_WIDTH;
    if (was_in || !state.in_rollover)
        return;
    state.rollovers |= across < ROLLOVER_WIDTH ? 1 : across < 2 * ROLLOVER_WIDTH ? 2 : 4;
    pay(ROLLOVER_POINTS);
    sound_note(NOTE_C7, 3);
    if (state.rollovers == ALL_ROLLOVERS) {
        state.rollovers = 0;
        pay(LANES_POINTS);
        announce(NEWS_LANES, AWARD);
    }
}

#endif
