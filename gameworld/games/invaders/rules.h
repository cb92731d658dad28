/* What moves, and what hits what. */
#ifndef INVADERS_RULES_H
#define INVADERS_RULES_H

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

/* A plain shot is spent on something at this spot; a lance goes on. */
static void score_hit(Spot spot, uint8_t points, Tune effect)
{
    if (!state.lance)
        state.shot.y = 0;
    state.blast = spot;
    state.blasting = BLAST_TICKS;
    score_add(points);
    sound_play(effect);
    redraw_all();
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
    state.reload = (uint8_t)(50 - 2 * state.wave);
    redraw_rows(spot.y, 2 * SLOT_HEIGHT);
}

/* A popper takes its four neighbours with it, armour, mirrors and other poppers too. */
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
        const Spot spot = kind == AWAY ? state.diver : slot_spot(slot);
        if (kind <= SMOKE || !shot_hits(spot, ALIEN_REACH - 1, ALIEN_HEIGHT))
            continue;
        if (state.lance) {
            score_add(multiply(LANCE_POINTS, state.lance++ - 1));
        } else if (kind == ARMOURED || kind == MIRROR) {
            score_hit(spot, 0, CLANK);
            if (kind == ARMOURED) {
                state.aliens[slot] = CRACKED;
            } else {
                state.reload = 0;
                drop_bomb(spot);
            }
            return;
        }
        destroy(slot, spot);
    }
}

static void shoot_ships(void)
{
    const Spot saucer = {state.saucer_x, 0};
    if (saucer.x && shot_hits(saucer, SAUCER_REACH, SAUCER_HEIGHT)) {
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
    if (cannon >= 2 * CANNON_EDGE && cannon < 2 * (SCREEN_WIDTH - CANNON_EDGE))
        state.cannon = cannon;
    if (glide)
        redraw_cannon();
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
        if (++state.charge == CHARGE_TICKS)
            hum(NOTE_C7 + 7);
        redraw_cannon();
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

/* In 256ths of a pixel a tick. It rises as the fleet thins. */
static uint8_t marching_pace(void)
{
    return (uint8_t)(24 + 2 * state.wave + (uint8_t)(360U / (state.left + 1U)));
}

static void march(void)
{
    const uint8_t pace = marching_pace();
    if ((state.march += pace) >= pace)
        return;
    state.fleet.x = (uint8_t)(state.fleet.x + state.heading);
    if (++state.steps % 4 == 0)
        hum(NOTE_C6 + 8 - state.steps / 2 % 8);
    bool at_edge = false;
    for (uint8_t slot = 0; slot != SLOTS; slot++) {
        if (!state.aliens[slot])
            continue;
        const Spot spot = slot_spot(slot);
        redraw_rows(spot.y, SLOT_HEIGHT);
        if (state.aliens[slot] == SMOKE)
            continue;
        if (spot.x == (state.heading < 0 ? ALIEN_REACH : SCREEN_WIDTH - 1 - ALIEN_REACH))
            at_edge = true;
        if (spot.y > SHIELD_Y - SLOT_HEIGHT) {
            fill_shields(0);
            redraw_rows(SHIELD_Y, 1);
        }
        if (spot.y > CANNON_Y - SLOT_HEIGHT + DESCENT) {
            wreck_cannon();
            state.lives = 0;
        }
    }
    if (at_edge) {
        state.heading = (int8_t)-state.heading;
        state.fleet.y += DESCENT;
        if (++state.descents == SAUCER_DESCENT)
            state.saucer_x = SAUCER_FIRST_X;
        redraw_all();
    }
}

static void move_bombs(void)
{
    FOR_EACH(Bomb, bomb, state.bombs) {
        if (!bomb->at.y)
            continue;
        redraw_rows(bomb->at.y - MISSILE_HEIGHT + 2, MISSILE_HEIGHT + 1);
        /* A seeker steers while it is high, so that a late step aside always beats it. */
        if (bomb->seeks)
            bomb->drift = bomb->at.y < SEEKING_Y ? clamp(cannon_x() - bomb->at.x, -2, 2) : 0;
        if (++bomb->at.y % 2 || bomb->seeks)
            bomb->at.x = (uint8_t)(bomb->at.x + bomb->drift);
        erode_shield(&bomb->at);
        if (bomb->at.y > CANNON_Y + 2 && distance(bomb->at.x, cannon_x()) <= CANNON_REACH)
            wreck_cannon();
        if (bomb->at.y == GROUND_Y)
            bomb->at.y = 0;
    }
}

/* A caught star mends the shields, and makes every shot a lance for a while. */
static void move_star(void)
{
    if (!state.star.y)
        return;
    redraw_rows(state.star.y++, SLOT_HEIGHT);
    if (state.star.y > SHIELD_Y && distance(state.star.x, cannon_x()) <= STAR_REACH) {
        state.frenzy = FRENZY_TICKS;
        fill_shields(0xff);
        score_hit(state.star, STAR_POINTS, PRIZE);
        state.star.y = 0;
    }
    state.star.y %= SCREEN_HEIGHT;
}

/* A random alien dives or bombs, unless it is too low to be dodged. */
static void attack_at_random(void)
{
    const uint8_t slot = random_word() % 32;
    if (slot >= SLOTS)
        return;
    const uint8_t kind = state.aliens[slot];
    const Spot spot = slot_spot(slot);
    if (!is_in_formation(kind) || spot.y > LAST_BOMBING_Y)
        return;
    if (kind != DIVER || state.diving || state.steps & 24) {
        drop_bomb(spot);
        return;
    }
    state.aliens[slot] = AWAY;
    state.diver_slot = slot;
    state.diver = spot;
    state.diving = true;
    state.returning = false;
    sound_play(SWOOP);
}

/* It steers at the cannon while high, then holds its course, and comes home from above. */
static void move_diver(void)
{
    Spot diver = state.diver;
    const uint8_t target = cannon_x();
    diver.y++;
    if (state.returning) {
        const Spot home = slot_spot(state.diver_slot);
        diver.x = home.x;
        if (diver.y == home.y) {
            state.aliens[state.diver_slot] = DIVER;
            state.diving = false;
        }
    } else if (diver.y < LAST_BOMBING_Y) {
        diver.x = (uint8_t)(diver.x < target ? diver.x + 1 : diver.x - 1);
    } else if (diver.y == CANNON_Y) {
        if (distance(diver.x, target) <= CANNON_REACH + 3)
            wreck_cannon();
        diver.y = (uint8_t)-SLOT_HEIGHT;
        state.returning = true;
    }
    state.diver = diver;
}

/* The mothership flies a figure of eight, and drops bombs in fans of three, with a seeker in the
 * middle. All but the first stop over the cannon now and then, to burn it with a beam. */
static void move_boss(void)
{
    const uint8_t off = distance(state.boss.x, cannon_x());
    if (state.beam) {
        if (state.beam % 4 == 1)
            redraw_all();
        hum(NOTE_C7 + 12 - state.beam / 4);
        if (--state.beam < BURN_TICKS && off <= BEAM_REACH + CANNON_REACH)
            wreck_cannon();
        return;
    }
    if (state.wave > BOSS_EVERY && !state.reload && off < 3 * BEAM_REACH) {
        state.reload = BEAM_TICKS + BURN_TICKS;
        state.beam = BEAM_TICKS;
        redraw_all();
    }

    const uint8_t angle = ++state.boss_angle;
    state.boss.x = (uint8_t)(BOSS_WIDTH + pixel_of(multiply(distance(angle, 64), 176)));
    state.boss.y = (uint8_t)(SKY_Y + distance(2 * angle, 64) / 16);
    if (state.reload)
        return;
    state.reload = (uint8_t)(90 - 2 * state.wave);
    int8_t drift = -1;
    FOR_EACH(Bomb, bomb, state.bombs) {
        *bomb = (Bomb){{state.boss.x, (uint8_t)(state.boss.y + BOSS_ROWS)}, drift, !drift};
        drift++;
    }
    hum(NOTE_C6);
    redraw_all();
}

static void finish_wave(void)
{
    if (state.wave % BOSS_EVERY) {
        next_wave();
        return;
    }
    state.boss_health = (uint8_t)(2 * state.wave + 17);
    state.banner = BANNER_TICKS;
    clear_sky();
    move_boss();
    music_play(ALARM);
}

static void move_enemies(void)
{
    timer_expires(&state.reload);
    if (state.boss_health) {
        move_boss();
    } else if (state.left) {
        march();
        attack_at_random();
    } else if (!state.blasting && !state.saucer_x && !state.boss_wreck) {
        finish_wave();
    }
    const uint8_t speed = (uint8_t)(135 + 6 * state.wave);
    if ((state.fall += speed) < speed) {
        move_bombs();
        move_star();
        if (state.diving)
            move_diver();
    }
    if (state.saucer_x && state.clock % 2) {
        /* It keeps between the score and the lives. */
        if (--state.saucer_x == SAUCER_LAST_X)
            state.saucer_x = 0;
        hum(NOTE_C7 + state.saucer_x % 8);
    }
}

/* Called before and after they move, to cover both places. */
static void redraw_movers(void)
{
    if (state.shot.y)
        redraw_rows(state.shot.y, MISSILE_HEIGHT);
    if (state.diving)
        redraw_rows(state.diver.y - 1, SLOT_HEIGHT);
    if (state.saucer_x)
        redraw_rows(0, 1);

    if (state.boss_health)
        redraw_rows(state.boss.y, BOSS_HEIGHT);
    if (state.wreck | state.boss_wreck || state.blasting % 4 == 1)
        redraw_all();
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
            redraw_all();
    } else {
        move_shot();
        move_enemies();
    }
    redraw_movers();
}

#endif
