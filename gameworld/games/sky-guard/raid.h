/* What comes out of the sky: missiles, raiders and the parachute. */
#ifndef GAMEWORLD_GAMES_SKY_GUARD_RAID_H
#define GAMEWORLD_GAMES_SKY_GUARD_RAID_H

#include "world.h"

/* It makes for the last ruin. */
static void drop_parachute(void)
{
    for (uint8_t dome = 0, bit = 1; dome < (uint8_t)DOMES; dome++, bit += bit) {
        if (!(state.domes & bit)) {
            state.parachute_x = DOME_COLUMNS[dome];
            state.parachute_y = 1;
            redraw_down_to(1);
        }
    }
}

static void launch_missile(uint8_t x, uint8_t y)
{
    FOR_EACH(Missile, missile, state.missiles) {
        if (missile->y)
            continue;
        const uint8_t rows = IMPACT_Y - y, spread = rows - (IMPACT_Y - SKY_Y - WIDEST_DRIFT);
        /* Two in three look for a dome that still stands; in the first wave, one in two. */
        uint8_t target, tries = random_below(state.wave ? 3 : 2) ? AIMING_TRIES : 1, kind = PLAIN;
        do {
            target = (uint8_t)(x - spread + random_below(2 * spread + 1));
        } while (target >= SCREEN_WIDTH || (!dome_at(target) && --tries));
        if (y == SKY_Y && !random_below(2))
            kind = random_below(clamp(state.wave / 2 + 1, 0, KINDS));
        *missile =
            (Missile){FINE(y), x, y, (int8_t)((int8_t)(target - x) * 128 / rows), kind, 0, 0};
        missile->dome = site_at(pixel_of(trail_at(missile, IMPACT_Y)));
        redraw_down_to(y);
        return;
    }
}

/* A salvo sets out close together, so that a quick shot starts a chain, or else scattered. */
static void launch_salvo(void)
{
    const uint8_t count = 1 + random_below(2 + state.wave / 5);
    const uint8_t pitch = random_below(2) ? SALVO_PITCH : SCATTERED_PITCH;
    uint8_t x = EDGE + 2 + random_below(SCREEN_WIDTH - 10 - (uint8_t)multiply(pitch, count - 1));
    redraw_status();
    for (uint8_t left = count; left && state.to_come; left--, x += pitch) {
        launch_missile(x, SKY_Y);
        if (--state.to_come == RAIDER_CUE && state.wave)
            state.raider_x = 1;
        if (state.to_come == PARACHUTE_CUE && state.wave >= PARACHUTE_WAVE)
            drop_parachute();
    }
    state.wait = (uint8_t)multiply(FIRST_GAP - state.wave * GAP_PER_WAVE, count);
    /* The first wave opens slowly, which leaves time to learn the sight. */
    if (!state.wave)
        state.wait = (uint8_t)(state.wait + OPENING_GAP * state.to_come);
}

static void strike_ground(uint8_t x)
{
    const uint8_t dome = dome_at(x);
    const bool launcher_hit = distance(x, LAUNCHER_X) <= LAUNCHER_REACH;
    state.domes ^= dome;
    redraw_land();
    sound_play(BOOM);
    if (launcher_hit)
        state.rounds = 0;
    if (launcher_hit || dome) {
        state.shake = SHAKE_TICKS;
        sound_play(RUIN);
    }
}

/* A splitter sheds two warheads, and a swerver sets out afresh. */
static void turn(Missile *missile, uint8_t x, uint8_t y)
{
    if (missile->kind == SWERVER) {
        missile->y = 0;
    } else {
        missile->kind = PLAIN;
        launch_missile(x, y);
    }
    launch_missile(x, y);
    sound_note(NOTE_C7, 4);
    redraw_down_to(y);
}

static void redraw_cheer(void)
{
    redraw_rows(state.cheer_y - 3, TEXT_HEIGHT + 2);
}

static void reward_chain(uint8_t x, uint8_t y, uint8_t chain)
{
    nudge(&state.rounds, 1, 0, ROUNDS);
    redraw_cheer();
    state.cheer = BLAST_TICKS;
    state.cheer_x = x;
    state.cheer_y = y;
    state.cheer_chain = chain;
}

static void fall(Missile *missile)
{
    if (missile->daze) {
        missile->daze--;
        return;
    }
    const uint8_t before = pixel_of(missile->y), speed = missile_speed();
    glide(&missile->y, missile->kind == DART ? speed + speed / 2 : speed);
    const uint8_t x = head_x(missile), y = pixel_of(missile->y);
    if (y != before)
        redraw_rows(y - WARHEAD_HEIGHT / 2 - 1, WARHEAD_HEIGHT + 1);
    Blast *blast = blast_at(x, y);
    uint8_t chain = 0;
    if (y >= IMPACT_Y) {
        strike_ground(x);
    } else if (blast && missile->kind == ARMOURED) {
        missile->kind = PLAIN;
        missile->daze = BLAST_TICKS;
        sound_play(CLANG);
        redraw_down_to(y);
        return;
    } else if (blast) {
        nudge(&blast->chain, 1, 0, LONGEST_CHAIN);
        chain = blast->chain;
        score_add(multiply(KILL_POINTS, chain));
        sound_play(chain > 1 ? REWARD : BOOM);
        if (chain > 1)
            reward_chain(x, y, chain);
    } else {
        if (y >= SPLIT_Y && (missile->kind == SPLITTER || missile->kind == SWERVER))
            turn(missile, x, y);
        return;
    }
    missile->y = 0;
    explode(x, y, chain);
}

static void hit_raider(uint8_t x)
{
    redraw_all();
    if (state.armour) {
        state.armour--;
        state.flinch = FLINCH_STEPS;
        sound_play(BOOM);
        return;
    }
    state.raider_x = 0;
    state.rounds = ROUNDS;
    state.shake = SHAKE_TICKS;
    score_add(is_mothership_wave() ? MOTHERSHIP_POINTS : RAIDER_POINTS);
    sound_play(REWARD);
    explode(x, RAIDER_Y, 0);
}

/* The raider crosses once. The mothership goes to and fro until it is shot down. */
static void fly_raider(void)
{
    if (!state.raider_x || ticks() % 2)
        return;
    redraw_rows(SKY_Y, MOTHERSHIP_HEIGHT);
    timer_expires(&state.flinch);
    const bool mothership = is_mothership_wave();
    state.raider_x = (uint8_t)(state.raider_x + (state.raider_returns ? -1 : 1));
    const uint8_t x = state.raider_x - MOTHERSHIP_WIDTH, wing = mothership ? MOTHERSHIP_REACH : 0;
    if (x == MOTHERSHIP_REACH || (mothership && x == SCREEN_WIDTH - MOTHERSHIP_REACH))
        state.raider_returns = x != MOTHERSHIP_REACH;
    if (!state.flinch && blast_at((uint8_t)(state.raider_x & 1 ? x + wing : x - wing), RAIDER_Y))
        hit_raider(x);
    else if (x == SCREEN_WIDTH + RAIDER_WIDTH)
        state.raider_x = 0;
    else if ((state.wave >= BOMBER_WAVE || mothership) && x % 32 == 16 && x < SCREEN_WIDTH)
        launch_missile(x, RAIDER_Y + 4);
}

/* It rebuilds a dome if no blast touches it on the way down. */
static void drift(void)
{
    if (!state.parachute_y || ticks() % 4)
        return;
    redraw_rows(state.parachute_y - PARACHUTE_HEIGHT / 2, PARACHUTE_HEIGHT + 1);
    if (blast_at(state.parachute_x, ++state.parachute_y)) {
        explode(state.parachute_x, state.parachute_y, 0);
        sound_play(RUIN);
    } else if (state.parachute_y == MUZZLE_Y) {
        state.domes |= site_at(state.parachute_x);
        sound_play(SIREN);
    } else {
        return;
    }
    state.parachute_y = 0;
    redraw_all();
}

#endif
