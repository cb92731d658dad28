/* The course: stages, the skills learnt between them, and the belts. */
#ifndef GAMEWORLD_GAMES_BRAWLER_RULES_H
#define GAMEWORLD_GAMES_BRAWLER_RULES_H

#include "foes.h"

enum { TOP_SKILL = 3, MOST_HEARTS = HEARTS + TOP_SKILL, BELT_POINTS = 30000, PONDER_TICKS = 240 };
/* After the advice on each style. */
enum { ADVISE_DAZED = KICK + 1, ADVISE_THROW, ADVISE_CLEAR, ADVISE_SKILL };

static uint8_t hearts(void)
{
    return HEARTS + state.skills[TEA];
}

static OUT_OF_LINE void begin_stage(void)
{
    FOR_EACH(Fighter, foe, state.foes) {
        foe->act = GONE;
        foe->way = 1;
        foe->rise = 0;
    }
    Fighter *cat = &state.cat;
    begin(cat, STAND);
    cat->x = SCREEN_WIDTH / 2;
    cat->way = 1;
    cat->height = 0;
    cat->rise = state.star.speed = 0;
    state.freeze = state.lull = state.turn = state.mercy = state.advice = 0;
    state.to_come = state.to_beat = 6 + state.stage % STAGES;
}

/* A retry keeps the skills. Any other stage starts with one to choose for each stage skipped. */
static void start(void)
{
    if (state.stage != state.picked) {
        FOR_EACH(uint8_t, skill, state.skills)
            *skill = 0;
        state.stage = state.picked;
        state.owed = state.stage % STAGES;
    }
    state.cat.health = hearts();
    state.combo = state.jabs = 0;
    begin_stage();
}

static void choose_skill(void)
{
    redraw_none();
    pick(&state.choice, TEA);
    uint8_t *skill = &state.skills[state.choice];
    /* Fire that is still held from the fight chooses only after a while. */
    const bool chosen =
        timer_every(&state.lull, PONDER_TICKS) ? held(BUTTON_FIRE) : pressed(BUTTON_FIRE);
    if (!chosen || (*skill == TOP_SKILL && state.choice != TEA))
        return;
    state.lull = 0;
    if (*skill < TOP_SKILL)
        ++*skill;
    if (state.choice == TEA)
        state.cat.health = hearts();
    state.owed--;
    sound_play(CHEER);
    redraw_all();
}

static void end_stage(void)
{
    const uint8_t next = state.stage + 1;
    if (next < BELTS * STAGES) {
        state.picked = next;
        if (next > state.saved.reached)
            state.saved.reached = next;
        save_changed();
    }
    if (next % STAGES == 0) {
        score_add(BELT_POINTS);
        game_won();
        return;
    }
    state.stage = next;
    state.owed = 1;
    if (state.cat.health < hearts())
        state.cat.health++;
    begin_stage();
}

/* The bottom line answers the foe who is about to strike, or else the nearest. */
static void advise(void)
{
    const uint8_t before = state.advice;
    uint8_t nearest = UINT8_MAX;
    FOR_EACH(const Fighter, foe, state.foes) {
        const uint8_t away = foe->act == REAR ? 0 : distance(foe->x, state.cat.x);
        if (foe->act <= DROP && away < nearest) {
            nearest = away;
            state.advice = foe->act == DAZED ? ADVISE_DAZED : foe->style;
        }
    }
    if (state.cat.act == LIFT)
        state.advice = ADVISE_THROW;
    if (state.advice != before)
        redraw_rows(FLOOR_Y, 1);
}

static void update(void)
{
    if (state.owed) {
        choose_skill();
        return;
    }
    redraw_none();
    if (state.to_beat && state.cat.health)
        take_orders();
    if (ticks() % 2)
        return;
    if (state.freeze) {
        state.freeze--;
        redraw_street_from(SKY_Y);
        return;
    }
    if (!state.cat.health) {
        game_over();
        return;
    }
    timer_expires(&state.turn);
    timer_expires(&state.mercy);
    timer_expires(&state.lull);
    if (!state.to_beat) {
        if (move(&state.cat))
            end_stage();
        return;
    }
    move_cat();
    FOR_EACH(Fighter, foe, state.foes)
        move_foe(foe);
    move_star();
    advise();
    if (!state.to_beat) {
        state.advice = ADVISE_CLEAR;
        state.star.speed = 0;
        begin(&state.cat, LIFT);
        sound_play(CHEER);
    }
}

#endif
