/* The fleet, its bombs and divers, and the mothership. */
#ifndef INVADERS_ENEMIES_H
#define INVADERS_ENEMIES_H

#include "cannon.h"

/* In 256ths of a pixel a tick. It rises as the fleet thins. */
static uint8_t marching_pace(void)
{
    return (uint8_t)(24 + 3 * state.wave + (uint8_t)(330U / (state.left + 1U)));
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
        redraw_rows(spot.y, ALIEN_HEIGHT);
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
        redraw_rows(0, 1);
    }
}

#endif
