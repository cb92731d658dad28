/* The player's moves. Each lands on the tick of its press. */
#ifndef GAMEWORLD_GAMES_BRAWLER_CAT_H
#define GAMEWORLD_GAMES_BRAWLER_CAT_H

#include "fighters.h"

enum { HEARTS = 5, MERCY_BEATS = 20, LEAP = 9, JABS = 3, OPEN_BEATS = 3 };

/* The last beats of a parry stop nothing, so it cannot be kept up. */
static OUT_OF_LINE bool is_parrying(void)
{
    return state.cat.act == PARRY && state.cat.timer > OPEN_BEATS;
}

static OUT_OF_LINE void reel(int8_t way)
{
    state.combo = state.jabs = 0;
    begin(&state.cat, REEL);
    state.cat.speed = way;
    state.cat.way = (int8_t)-way;
}

static OUT_OF_LINE void hurt_cat(int8_t way)
{
    if (state.mercy)
        return;
    state.mercy = MERCY_BEATS;
    state.cat.health--;
    reel(way);
    jolt(&state.cat);
    sound_play(OUCH);
    state.freeze = 8;
}

/* A foe's guard is down while he is dazed, and after a swing that did no harm. */
static bool is_open(const Fighter *foe)
{
    return foe->act == DAZED || (foe->act == STRIKE && foe->style != KICK && !state.mercy);
}

/* Only a foe's own answer gets past his guard. Any other move is countered. */
static OUT_OF_LINE void attack(uint8_t blow)
{
    Fighter *cat = &state.cat;
    FOR_EACH(Fighter, foe, state.foes) {
        uint8_t ahead = lead(cat, foe);
        if (blow == SWEEP && state.skills[WHIRL])
            ahead = distance(cat->x, foe->x);
        if (!is_standing(foe) || ahead > REACH)
            continue;
        const bool dazed = foe->act == DAZED;
        if (!is_open(foe) && foe->style != PUNCH && foe->style != blow) {
            if (ahead != lead(cat, foe))
                continue;
            reel(foe->way);
            sound_play(CLANG);
            foe->timer = foe->act == WAIT ? 0 : foe->timer;
            state.turn = 0;
            return;
        }
        uint8_t damage = blow == SWEEP ? state.skills[WHIRL] + 1 : 1;
        bool floors = blow == KICK || (blow == SWEEP && dazed);
        if (blow == PUNCH && ++state.jabs == JABS) {
            state.jabs = 0;
            floors = true;
            begin(cat, BOOT);
            if (state.skills[CHI])
                throw_star(cat, state.skills[CHI]);
        }
        if (blow == SWEEP)
            foe->rise = 4;
        if (floors)
            damage += (uint8_t)(state.skills[IRON] + 1);
        hit(foe, damage, (int8_t)(floors ? cat->way < 0 ? -3 : 3 : 0));
    }
}

static void take_orders(void)
{
    Fighter *cat = &state.cat;
    const uint8_t act = cat->act;
    const int8_t way = stick_x(held(BUTTON_STICK));
    uint8_t order = STAND;
    if (act == STAND || act == PARRY || (act == PUNCH && cat->timer < 3)) {
        if (repeated(BUTTON_FIRE))
            order = held(BUTTON_DOWN) ? SWEEP : PUNCH;
        else if (pressed(BUTTON_UP))
            order = JUMP;
        else if (pressed(BUTTON_DOWN) && act != PARRY)
            order = PARRY;
    } else if (pressed(BUTTON_FIRE)) {
        if (act == JUMP)
            order = KICK;
        if (act == LIFT)
            order = PARRY; /* which lets go, with a flourish */
    }
    if (order == STAND)
        return;
    if (way)
        cat->way = way;
    begin(cat, order);
    sound_note(NOTE_C6 + order, 2);
    if (order == JUMP)
        cat->rise = LEAP;
    if (order == PUNCH || order == SWEEP)
        attack(order);
}

/* Foes bar the way. He lifts one who is dazed, or whose shield is off the ground. */
static void walk(int8_t way)
{
    Fighter *cat = &state.cat;
    cat->speed = (int8_t)(2 * way);
    if (!way)
        return;
    cat->way = way;
    redraw_street_from(MARK_Y);
    FOR_EACH(Fighter, foe, state.foes) {
        if (cat->act != STAND || !is_standing(foe) || lead(cat, foe) > TOUCH)
            continue;
        cat->speed = 0;
        if (foe->act == DAZED || (foe->style == LIFT && foe->act != WAIT)) {
            begin(cat, LIFT);
            begin(foe, HELD);
            sound_note(NOTE_C7, 5);
        }
    }
}

static void move_cat(void)
{
    Fighter *cat = &state.cat;
    const uint8_t act = cat->act;
    if (act == STAND || (act >= LIFT && act <= KICK))
        walk(stick_x(held(BUTTON_STICK)));
    if (act == KICK && cat->height < 2 * CLEARANCE)
        attack(KICK);
    if (move(cat))
        begin(cat, STAND);
}

#endif
