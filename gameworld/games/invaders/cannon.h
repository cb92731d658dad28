/* The cannon, its shots, and what they hit. */
#ifndef INVADERS_CANNON_H
#define INVADERS_CANNON_H

#include "battle.h"

static void redraw_cannon(void)
{
    redraw_rows(CANNON_Y - MISSILE_HEIGHT, 16);
}

static bool is_in_formation(uint8_t kind)
{
    return kind > SMOKE && kind != AWAY;
}

static void wreck_cannon(void)
{
    if (!state.wreck)
        state.lives--;
    state.frenzy = 0;
    state.wreck = WRECK_TICKS;
    clear_sky();
    /* A beginner gets time to find the new cannon. */
    if (state.wave == 1)
        state.reload = RESPITE_TICKS;
    sound_play(CRASH);
}

static void redraw_blast(void)
{
    redraw_rows(state.blast.y + 4 - BLAST_TICKS, 2 * BLAST_TICKS + 1);
}

/* A plain shot is spent on something at this spot; a lance goes on. */
static void score_hit(Spot spot, uint8_t points, Tune effect)
{
    if (!state.lance)
        state.shot.y = 0;
    if (state.blasting)
        redraw_blast();
    state.blast = spot;
    state.blasting = BLAST_TICKS;
    score_add(points);
    sound_play(effect);
    redraw_blast();
    redraw_rows(0, 1);
}

/* Bites a ragged hole out of a shield, if there is one at this spot, and spends the missile. */
static void erode_shield(Spot *spot)
{
    const uint8_t across = (uint8_t)(spot->x - SHIELD_X), row = (uint8_t)(spot->y - SHIELD_Y);
    if (row >= 8 || across >= SHIELDS * SHIELD_PITCH || across & SHIELD_WIDTH)
        return;
    const uint8_t within = across % SHIELD_WIDTH, bit = (uint8_t)(1 << row);
    uint8_t *column = &state.shields[(uint8_t)((uint8_t)(across - within) / 2 + within)];
    if (!(*column & bit))
        return;
    const uint8_t hole = (uint8_t)(bit | bit << 1 | bit >> 1 | bit << 2);
    *column &= (uint8_t)~hole;
    if (within)
        column[-1] &= (uint8_t)~bit;
    if (within < SHIELD_WIDTH - 1)
        column[1] &= (uint8_t) ~(hole >> 1);
    spot->y = 0;
    redraw_rows(SHIELD_Y, 1);
}

static bool shot_hits(Spot spot, uint8_t reach, uint8_t rows)
{
    return state.shot.y && (uint8_t)(state.shot.y - spot.y) < rows &&
           distance(state.shot.x, spot.x) <= reach;
}

/* Every other bomb, on average, is a seeker; in the first wave, every fourth. */
static void drop_bomb(Spot spot)
{
    Bomb *bomb = state.bombs;
    if (bomb->at.y && state.wave >= SECOND_BOMB_WAVE)
        bomb++;
    if (bomb->at.y && state.wave >= THIRD_BOMB_WAVE)
        bomb++;
    if (state.reload || bomb->at.y || spot.y > LAST_BOMBING_Y)
        return;
    const bool seeks = random_below(state.wave == 1 ? 4 : 2) == 1;
    *bomb = (Bomb){{spot.x, (uint8_t)(spot.y + SLOT_HEIGHT)}, 0, seeks};
    state.reload = (uint8_t)(46 - 2 * state.wave);
    redraw_rows(spot.y + SLOT_HEIGHT - MISSILE_HEIGHT + 2, MISSILE_HEIGHT);
}

/* A popper takes its four neighbours with it, armour and other poppers too. */
static void destroy(uint8_t slot, Spot spot) // NOLINT(misc-no-recursion)
{
    const uint8_t kind = state.aliens[slot];
    state.aliens[slot] = SMOKE;
    state.left--;
    score_hit(spot, (uint8_t)((kind - SMOKE) * KIND_POINTS), kind == POPPER ? CRASH : POP);
    if (kind == AWAY) {
        state.aliens[slot] = NOBODY;
        state.diving = false;
    } else if (kind == STAR) {
        state.star = spot;
    } else if (kind == POPPER) {
        for (uint8_t other = 0; other != SLOTS; other++) {
            const Spot near = slot_spot(other);
            if (is_in_formation(state.aliens[other]) && gap(near, spot) <= SLOT_WIDTH)
                destroy(other, near);
        }
    }
}

static void shoot_aliens(void)
{
    for (uint8_t slot = 0; slot != SLOTS; slot++) {
        const uint8_t kind = state.aliens[slot];
        if (kind <= SMOKE)
            continue;
        const Spot spot = kind == AWAY ? state.diver : slot_spot(slot);
        if (!shot_hits(spot, ALIEN_REACH + 1, ALIEN_HEIGHT))
            continue;
        if (state.lance) {
            score_add(multiply(LANCE_POINTS, state.lance++ - 1));
        } else if (kind == ARMOURED) {
            score_hit(spot, 0, CLANK);
            state.aliens[slot] = CRACKED;
            return;
        }
        destroy(slot, spot);
    }
}

static void shoot_ships(void)
{
    const Spot saucer = {state.saucer_x, 0};
    if (saucer.x && shot_hits(saucer, SAUCER_REACH, SKY_Y)) {
        uint8_t points = SPARE_SAUCER_POINTS;
        if (state.lives < LIVES) {
            state.lives++;
            points = SAUCER_POINTS;
        }
        state.saucer_x = 0;
        score_hit(saucer, points, PRIZE);
    }
    if (state.boss_health && shot_hits(state.boss, BOSS_REACH, BOSS_ROWS)) {
        score_hit(state.shot, KIND_POINTS, CLANK);
        state.shot.y = 0;
        if (nudge(&state.boss_health, state.lance ? -LANCE_DAMAGE : -1, 0, INT8_MAX)) {
            state.boss_wreck = WRECK_TICKS;
            score_hit(state.boss, BOSS_POINTS, CRASH);
            clear_sky();
        }
    }
}

static void move_cannon(void)
{
    const int8_t wanted = (int8_t)(stick_x(held(BUTTON_STICK)) * CANNON_SPEED);
    int8_t glide = state.glide;
    if (glide != wanted)
        glide = (int8_t)(glide < wanted ? glide + 1 : glide - 1);
    state.glide = glide;
    const uint8_t cannon = (uint8_t)(state.cannon + glide);
    if (cannon < 2 * CANNON_EDGE || cannon >= 2 * (SCREEN_WIDTH - CANNON_EDGE))
        return;
    if ((cannon ^ state.cannon) > 1)
        redraw_cannon();
    state.cannon = cannon;
}

static void move_shot(void)
{
    timer_expires(&state.frenzy);
    /* A tap during the reload is not lost. */
    if (pressed(BUTTON_FIRE) && !state.shot.y)
        state.trigger = true;
    if (state.charge >= RELOAD_TICKS && (held(BUTTON_FIRE) || state.trigger)) {
        state.shot = (Spot){cannon_x(), CANNON_Y};
        state.lance = state.charge == CHARGE_TICKS;
        state.charge = state.trigger = 0;
        sound_play(state.lance ? SWOOP : ZAP);
        redraw_cannon();
    }
    if (!state.shot.y && state.charge < CHARGE_TICKS) {
        if (state.frenzy)
            state.charge = CHARGE_TICKS - 1;
        if (++state.charge == CHARGE_TICKS) {
            hum(NOTE_C7 + 7);
            redraw_cannon();
        }
    }
    for (uint8_t step = 0; step < SHOT_SPEED && state.shot.y; step++) {
        state.shot.y--;
        if (!state.lance)
            erode_shield(&state.shot);
    }
    if (state.shot.y) {
        shoot_aliens();
        shoot_ships();
    }
}

#endif
