/* What each part of the table pays, and the missions. */
#ifndef PINBALL_SCORING_H
#define PINBALL_SCORING_H

#include "table.h"

enum { SLING_POINTS = 1, BUMPER_POINTS = 3, ROLLOVER_POINTS = 5, TARGET_POINTS = 10 };
enum { LANES_POINTS = 50, BANK_POINTS = 50, JACKPOT_POINTS = 250 };
enum { UFO_POINTS = 20, MISSION_POINTS = 50, FRENZY_HALF_TICKS = 250, NEWS_TICKS = 120 };
enum { GENTLE_GRAVITY = 3, STEEPEST_GRAVITY = 6, MISSIONS_PER_STEEPENING = 4, LAST_MISSION = 98 };

static void announce(News news, Tune tune)
{
    state.news = news;
    state.news_time = NEWS_TICKS;
    sound_play(tune);
    redraw_all();
}

static void pay(uint8_t points)
{
    score_add(multiply(points, pay_rate()));
    state.flash = FLASH_TICKS;
    state.flash_x = (uint8_t)ball_column();
    state.flash_y = ball_row();
    redraw_all();
}

static void begin_mission(void)
{
    state.hits_left = MISSIONS[state.stage].hits + state.missions_done / 4;
    state.gravity = (uint8_t)clamp(GENTLE_GRAVITY + state.missions_done / MISSIONS_PER_STEEPENING,
                                   0, STEEPEST_GRAVITY);
}

/* A finished mission pays by its number and starts a frenzy, in which everything pays double and
 * the ball is safe. Each UFO of the first tour also leaves a ball. */
static void count_hit(Kind kind)
{
    if (kind != goal() || !timer_expires(&state.hits_left))
        return;
    if (state.missions_done < LAST_MISSION)
        state.missions_done++;
    score_add(multiply(MISSION_POINTS, state.missions_done));
    timer_every(&state.stage, TOUR);
    begin_mission();
    state.saver = state.frenzy = FRENZY_HALF_TICKS;
    music_play(RAG);
    if (kind == KIND_UFO && state.missions_done <= TOUR) {
        state.spares++;
        announce(NEWS_EXTRA_BALL, JACKPOT);
    } else {
        announce(NEWS_FRENZY, AWARD);
    }
}

static void hit_target(uint8_t bit)
{
    state.targets_down |= bit;
    pay(TARGET_POINTS);
    sound_note(NOTE_C7 + 4, 4);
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
    count_hit(KIND_LANE);
}

#endif
