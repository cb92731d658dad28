/* The miner, and the pump that bursts monsters. */
#ifndef BURROW_MINER_H
#define BURROW_MINER_H

#include "earth.h"

enum { LIVES = 3, MOST_LIVES = 5, LAST_LEVEL = LAYOUTS_LEVELS, START_X = 32 };
enum { CELL_POINTS = 20, GEM_POINTS = 100, VICTORY_POINTS = 10000 };
enum { PRIZE_POINTS = 50, CRUSH_PRIZE = 6, CHAIN_PRIZE = 4 }; /* prizes are in fifties */
enum { CHAIN_REACH = 13, CHAIN_TICKS = 8 };
enum { QUEEN_GIRTH = 6, RAGE_TICKS = 123, HATCH_TICKS = 150, QUEENS_COURT = 2 };
enum { READY_TICKS = 63, DYING_TICKS = 87, CLEAR_TICKS = 87, BURST_TICKS = 48 };
enum { HOSE_LENGTH = 12, ARMS_LENGTH = 13, HOSE_PER_GEM = 4, HOSE_GRIP = 5 };
enum { AIR_PER_STAGE = 16, BURSTING_AIR = 3 * AIR_PER_STAGE };
/* Paces are in 256ths of a step a tick. */
enum { WALKING_PACE = 128, DIGGING_PACE = 88, MONSTER_PACE = 46, PACE_PER_LEVEL = 3 };
enum { MOST_IMPATIENCE = 120 }; /* added to their pace as a level drags on */

static void reward(uint16_t points)
{
    score_add(points);
    redraw_rows(0, 1);
}

static void kill_miner(void)
{
    if (state.scene.kind)
        return;
    state.lives--;
    scene_show(&state.scene, SCENE_DYING, DYING_TICKS, SQUASHED);
}

static void redraw_actor(const Actor *actor)
{
    redraw_spot(actor->at);
}

static void advance(Actor *actor)
{
    redraw_actor(actor);
    actor->at = ahead(actor->at, actor->way, 1);
    redraw_actor(actor);
}

/* Its `air` then holds the prize that it shows. A queen's grubs are endless, and so worthless. */
static void burst(Actor *monster, uint8_t prize)
{
    const bool queen = monster->breed == QUEEN;
    if (queen && state.queens_rage)
        return;
    if (queen || !state.queens_lives)
        reward(multiply(PRIZE_POINTS, prize));
    sound_play(BURST);
    redraw_all();
    if (queen && --state.queens_lives) {
        monster->air = 0;
        state.queens_rage = RAGE_TICKS;
        return;
    }
    monster->form = BURSTING;
    monster->timer = BURST_TICKS;
    monster->air = prize;
}

static void burst_around(Spot spot, uint8_t reach, uint8_t prize)
{
    FOR_EACH(Actor, monster, state.monsters) {
        if (is_alive(monster) &&
            gap(monster->at, spot) <= reach + (monster->breed == QUEEN ? QUEEN_GIRTH : 0))
            burst(monster, prize);
    }
}

/* A level's full set is worth a life. */
static void take_gem(void)
{
    reward(GEM_POINTS);
    sound_play(TINKLE);
    redraw_all();
    state.gem.y = 0;
    if (++state.gems < GEMS) {
        bury_gem();
    } else if (state.lives < MOST_LIVES) {
        state.lives++;
        sound_play(OVERTURE);
    }
}

/* The cell that the miner is leaving, or is on. */
static Spot cell_behind(void)
{
    Spot spot = state.miner.at;
    while (!on_cell(spot))
        spot = ahead(spot, opposite(state.miner.way), 1);
    return spot;
}

/* Between cells, a push to the side goes back to a cell just left, or else on to the next. */
static void steer(uint8_t stick)
{
    Actor *miner = &state.miner;
    const uint8_t axis = miner->way & SIDEWAYS ? SIDEWAYS : UPRIGHT, aside = stick & (uint8_t)~axis;
    if (on_cell(miner->at))
        miner->way = aside ? aside : stick;
    else if (stick & axis)
        miner->way = stick & axis;
    else if (gap(cell_behind(), miner->at) <= 2)
        miner->way = opposite(miner->way);
}

static void move_miner(uint8_t stick)
{
    Actor *miner = &state.miner;
    const uint8_t faced = miner->way;
    steer(stick);
    if (miner->way != faced)
        redraw_actor(miner);
    const Spot from = cell_behind(), to = ahead(from, miner->way, CELL);
    if (!in_bounds(to))
        return;
    uint8_t *goal = cell_at(to);
    const bool digging = !(*cell_at(from) & miner->way);
    const uint8_t pace = digging ? DIGGING_PACE : WALKING_PACE;
    if (*goal & BOULDER || !pace_is_due(&state.stride, pace))
        return;
    advance(miner);
    if (digging && !sound_is_playing())
        sound_note(NOTE_C6 + state.clock % 8, 1);
    if (gap(miner->at, to) > 2)
        return;
    if (!(*goal & TUNNELS))
        reward(CELL_POINTS);
    if (!gap(to, state.gem))
        take_gem();
    if (digging)
        join(from, miner->way);
}

static bool is_shielded(const Actor *monster)
{
    if (monster->breed == QUEEN)
        return state.queens_rage;
    return monster->breed == BEETLE && monster->form == WALKING && !monster->air &&
           monster->way == opposite(state.miner.way);
}

/* The air drives a monster back along its tunnel, clear of the miner. */
static void blow_back(Actor *monster, uint8_t way)
{
    if (gap(monster->at, state.miner.at) >= ARMS_LENGTH)
        return;
    if (on_cell(monster->at)) {
        if (!(*cell_at(monster->at) & way))
            return;
        monster->way = way;
    } else if (!(monster->way & (way | opposite(way)))) {
        return;
    }
    monster->at = ahead(monster->at, way, 1);
    redraw_all();
}

static void set_hose(uint8_t length)
{
    if (length != state.hose) {
        redraw_actor(&state.miner);
        if (state.miner.way & UPRIGHT)
            redraw_all();
    }
    state.hose = length;
}

/* The hose runs out until it meets a monster, which it fills, or earth, or its full length. It
 * pierces the thin wall between two tunnels. */
static void pump(void)
{
    const uint8_t way = state.miner.way;
    const Spot tip = ahead(state.miner.at, way, state.hose);
    FOR_EACH(Actor, monster, state.monsters) {
        if (!is_alive(monster) || gap(monster->at, tip) > HOSE_GRIP)
            continue;
        if (is_shielded(monster)) {
            set_hose(0);
            sound_play(CLINK);
            return;
        }
        if (monster->form == BREATHING)
            monster->form = WALKING;
        if (monster->air % AIR_PER_STAGE == 0) {
            sound_note(NOTE_C7 + monster->air / 4, 6);
            redraw_actor(monster);
        }
        blow_back(monster, way);
        monster->pumped = true;
        if (++monster->air > BURSTING_AIR) {
            burst(monster, monster->at.y / CELL);
            state.hose = 0;
        }
        return;
    }
    if (!state.hose && !sound_is_playing())
        sound_note(NOTE_C6, 2);
    if (state.hose == HOSE_LENGTH + HOSE_PER_GEM * state.gems ||
        (on_cell(tip) && !is_dug(ahead(tip, way, CELL))))
        set_hose(0);
    else
        set_hose(state.hose + 1);
}

static void control_miner(void)
{
    const uint8_t stick = held(BUTTON_STICK);
    if (held(BUTTON_FIRE)) {
        pump();
        return;
    }
    set_hose(0);
    if (stick)
        move_miner(stick);
    else
        state.stride = UINT8_MAX; /* so that the next push moves at once */
}

#endif
