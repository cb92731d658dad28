/* Who comes in each stage, and how they fight. */
#ifndef GAMEWORLD_GAMES_BRAWLER_FOES_H
#define GAMEWORLD_GAMES_BRAWLER_FOES_H

#include "cat.h"

enum { RATS = 1, FOXES = 2, HARES = 4, TURTLES = 8, BOARS = 16, MONKEYS = 32, ALL = 63 };
enum { RANGE = 21, DROP_HEIGHT = 90, HELD_HEIGHT = 50, CHARGE_SPEED = 4, MASTER_COMES_AT = 5 };

/* Every fourth stage has a master, who fights in each of its styles. */
static ROM const uint8_t GANGS[STAGES] = {
    RATS,
    RATS | FOXES,
    RATS | HARES,
    RATS | FOXES | HARES,
    RATS | TURTLES,
    FOXES | HARES | TURTLES,
    RATS | HARES | BOARS,
    FOXES | TURTLES | BOARS,
    RATS | FOXES | MONKEYS,
    HARES | TURTLES | MONKEYS,
    FOXES | HARES | BOARS,
    FOXES | HARES | BOARS | MONKEYS,
    FOXES,
    TURTLES | BOARS | MONKEYS,
    ALL,
    ALL - RATS,
};

static uint8_t district(void)
{
    return state.stage / 4 % 4;
}

/* The gang's next style after this one. */
static OUT_OF_LINE uint8_t next_style(uint8_t style)
{
    /* The second belt adds boars to every gang, and the third monkeys. */
    const uint8_t gang = GANGS[state.stage % STAGES] | (state.stage & (BOARS | MONKEYS));
    do
        style = (style + 1) & 7;
    while (!(gang >> style & 1));
    return style;
}

/* He drops in at the end that is further from the cat, or at either if both are far,
 * once there is room. */
static void bring_on(Fighter *foe)
{
    const uint8_t x = state.cat.x < (ticks() & 2 ? 36 : 92) ? RIGHT_X : LEFT_X;
    FOR_EACH(const Fighter, other, state.foes) {
        if (other->act != GONE && distance(other->x, x) < RANGE)
            return;
    }
    uint8_t style = next_style(state.to_come + state.stage);
    if (random_below(2))
        style = next_style(style);
    foe->style = style;
    foe->face = RAT + style;
    foe->health = (uint8_t)((style ? 5 : 3) + state.stage % STAGES / 2);
    if (state.to_come-- == MASTER_COMES_AT && state.stage % 4 == 3) {
        foe->face = WOLF + district();
        foe->health = (uint8_t)(20 + 2 * (state.stage % STAGES));
    }
    foe->x = x;
    foe->height = DROP_HEIGHT;
    begin(foe, DROP);
    state.lull = state.stage ? 20 : 100;
}

/* They queue for the cat, and take turns that come faster in later stages. */
static void stalk(Fighter *foe)
{
    const uint8_t ahead = lead(foe, &state.cat);
    if (ahead > INT8_MAX) {
        foe->way = (int8_t)-foe->way;
        redraw_street_from(MARK_Y);
        return;
    }
    uint8_t room = ahead;
    FOR_EACH(const Fighter, other, state.foes) {
        /* Of two on one spot, the first is in front. */
        const uint8_t gap = (uint8_t)(lead(foe, other) - (other >= foe));
        if (is_standing(other) && gap < room)
            room = gap;
    }
    foe->speed = (int8_t)(room > RANGE ? foe->way : 0);
    if (room < (room == ahead ? TOUCH - 2 : RANGE))
        foe->speed = (int8_t)-foe->way;
    if (foe->timer || state.turn || (ahead > RANGE && foe->style < JUMP))
        return;
    begin(foe, REAR);
    const uint8_t haste = state.stage < STAGES ? state.stage : 12 + state.stage / 4;
    foe->timer -= haste / 2;
    state.turn = (uint8_t)(random_below(12) + (haste < 10 ? 42 - 4 * haste : 0));
    sound_note(NOTE_C7 + 12, 3);
}

static void strike(Fighter *foe)
{
    const uint8_t style = foe->style;
    begin(foe, style == JUMP ? CHARGE : STRIKE);
    if ((style == KICK || foe->face == DRAGON) && !state.star.speed)
        throw_star(foe, 0);
    if (style == JUMP) {
        foe->speed = (int8_t)(CHARGE_SPEED * foe->way);
    } else if (style != KICK && lead(foe, &state.cat) <= REACH + 4 &&
               state.cat.height < 2 * CLEARANCE) {
        if (!is_parrying() || style == LIFT) {
            hurt_cat(foe->way);
            return;
        }
        begin(&state.cat, STAND);
        state.cat.way = (int8_t)-foe->way;
        if (style == PARRY)
            hit(foe, 1 + 2 * state.skills[CALM], 0);
        sound_play(CLANG);
    }
}

static OUT_OF_LINE bool touches_cat(uint8_t x)
{
    return distance(x, state.cat.x) < TOUCH - 4 && state.cat.height < CLEARANCE;
}

static void move_foe(Fighter *foe)
{
    uint8_t act = foe->act;
    if (act == GONE) {
        if (state.to_come && !state.lull)
            bring_on(foe);
        return;
    }
    if (act == HELD) {
        foe->x = state.cat.x;
        foe->height = HELD_HEIGHT;
        redraw_street_from(SKY_Y);
        if (state.cat.act != LIFT) {
            hit(foe, 3 + 2 * state.skills[OX], (int8_t)(CHARGE_SPEED * state.cat.way));
            foe->rise = 0;
        }
        return;
    }
    if (act == WAIT)
        stalk(foe);
    if (act == CHARGE && touches_cat(foe->x)) {
        hurt_cat(foe->way);
        begin(foe, STRIKE);
    } else if (act == CHARGE || (act == FLY && (uint8_t)(foe->speed + 1) > 2)) {
        bowl(foe->x, foe->speed, 1 + state.skills[OX]);
    }
    if (!move(foe))
        return;
    act = foe->act;
    if (act == REAR) {
        strike(foe);
    } else if (act == FLY) {
        begin(foe, LIE);
    } else if (!foe->health) {
        foe->act = GONE;
        state.to_beat--;
        redraw_all();
    } else if (act != WAIT) {
        /* The later masters change their weapon after each of their own blows too. */
        if (foe->face >= (act == STRIKE ? TIGER : WOLF))
            foe->style = next_style(foe->style);
        begin(foe, WAIT);
        foe->timer = random_below(foe->style < JUMP ? 8 : 48);
    }
}

static void move_star(void)
{
    Star *star = &state.star;
    if (!star->speed)
        return;
    redraw_rows(BODY_Y, 8);
    star->x = (uint8_t)(star->x + star->speed);
    if (star->x >= SCREEN_WIDTH) {
        star->speed = 0;
    } else if (star->damage) {
        bowl(star->x, star->speed, star->damage);
    } else if (touches_cat(star->x)) {
        if (is_parrying()) {
            star->speed = (int8_t)-star->speed;
            star->damage = 2;
            sound_play(CLANG);
        } else {
            hurt_cat(star->speed < 0 ? -1 : 1);
            star->speed = 0;
        }
    }
}

#endif
