/* The monsters and the rocks. */
#ifndef BURROW_PERILS_H
#define BURROW_PERILS_H

#include "miner.h"

enum { WOBBLE_TICKS = 48, CRUMBLE_TICKS = 24, TOUCH = 5 };
enum { WARNING_TICKS = 44, FIRE_TICKS = 28, FIRE_SIGHT = 28, BREATH_REST = 200, GHOST_TICKS = 90 };
enum {
    FIRE_MIDDLE = 10,
    FIRE_REACH = 7,
    HAUNTING_WAIT = 70,
    HAUNTING_PER_LEVEL = 5
}; /* the wait is in 8 ticks */

static bool is_fleeing(void)
{
    return state.left == 1 && !state.queens_lives;
}

/* Mostly the way that leads nearest its goal; turning back is the last resort. */
static void choose_way(Actor *monster)
{
    const uint8_t tunnels = *cell_at(monster->at), back = opposite(monster->way);
    const bool ghostly = monster->form == GHOSTLY;
    Spot goal = state.miner.at;
    if (is_fleeing())
        goal = (Spot){monster->at.y == SURFACE_Y ? 0 : monster->at.x, SURFACE_Y};
    uint8_t least = UINT8_MAX;
    FOR_EACH_WAY(way) {
        const Spot next = ahead(monster->at, way, CELL);
        if (!in_bounds(next) ||
            !(ghostly || tunnels & way || (monster->breed == WORM && !(*cell_at(next) & BOULDER))))
            continue;
        uint8_t cost = (uint8_t)(gap(next, goal) + random_word() % (ghostly ? 4 : 32));
        if (way == back && !ghostly)
            cost = UINT8_MAX;
        if (cost <= least) {
            least = cost;
            monster->way = way;
        }
    }
}

static void change_form(Actor *monster, Form form, uint8_t length)
{
    monster->form = form;
    monster->timer = length;
    redraw_actor(monster);
}

/* A grub comes swollen, and harmless at first. */
static void hatch(Actor *queen)
{
    if (queen->timer || state.left >= QUEENS_COURT)
        return;
    Actor *grub = queen;
    while (grub->form != GONE)
        grub++;
    *grub = *queen;
    grub->breed = GRUB;
    grub->air = AIR_PER_STAGE;
    queen->timer = HATCH_TICKS;
    state.left++;
    sound_play(WAIL);
}

/* On a cell, a monster may escape, change form or start to breathe. True if it walks on. */
static bool decide(Actor *monster)
{
    const Spot at = monster->at;
    if (is_fleeing()) {
        change_form(monster, GHOSTLY, 0);
        if (!gap(at, (Spot){0, SURFACE_Y})) {
            change_form(monster, GONE, 0);
            state.left--;
            return false;
        }
    } else if (monster->breed == QUEEN) {
        hatch(monster);
    } else if (monster->form == GHOSTLY) {
        if (!monster->timer && *cell_at(at) & TUNNELS)
            change_form(monster, WALKING, GHOST_TICKS);
    } else if (monster->breed == WORM) {
        choose_way(monster);
        join(at, monster->way);
        return true;
    } else if (monster->timer) {
        /* It is resting from its last trick. */
    } else if (monster->breed == NEWT && monster->way & SIDEWAYS &&
               gap(ahead(at, monster->way, FIRE_SIGHT / 2), state.miner.at) <= FIRE_SIGHT / 2) {
        change_form(monster, BREATHING, WARNING_TICKS + FIRE_TICKS);
        sound_play(HISS);
        return false;
    } else if (state.haunting > HAUNTING_WAIT - HAUNTING_PER_LEVEL * state.level) {
        state.haunting = 0;
        change_form(monster, GHOSTLY, GHOST_TICKS);
        sound_play(WAIL);
    }
    choose_way(monster);
    return true;
}

static void breathe(Actor *monster)
{
    redraw_actor(monster);
    if (monster->timer == FIRE_TICKS)
        sound_play(ROAR);
    const Spot flame = ahead(monster->at, monster->way, FIRE_MIDDLE);
    if (monster->timer <= FIRE_TICKS && distance(flame.y, state.miner.at.y) < TOUCH &&
        distance(flame.x, state.miner.at.x) <= FIRE_REACH)
        kill_miner();
    if (!monster->timer)
        change_form(monster, WALKING, BREATH_REST);
}

static void move_monster(Actor *monster, bool step_is_due)
{
    const bool timed_out = timer_expires(&monster->timer);
    if (monster->form == BURSTING) {
        if (monster->timer == BURST_TICKS - CHAIN_TICKS)
            burst_around(monster->at, CHAIN_REACH, monster->air + CHAIN_PRIZE);
        if (monster->timer % 32 == 0)
            redraw_actor(monster);
        if (timed_out) {
            monster->form = GONE;
            state.left--;
        }
    } else if (monster->air) {
        if (!monster->pumped && state.clock % 4 == 0 && --monster->air % AIR_PER_STAGE == 0)
            redraw_actor(monster);
        monster->pumped = false;
    } else {
        if (monster->form == BREATHING)
            breathe(monster);
        else if (step_is_due && (!on_cell(monster->at) || decide(monster)))
            advance(monster);
        if (gap(monster->at, state.miner.at) <= TOUCH)
            kill_miner();
    }
}

static void crush(Spot spot)
{
    burst_around(spot, TOUCH, CRUSH_PRIZE);
    if (gap(state.miner.at, spot) <= TOUCH && state.miner.at.y > spot.y)
        kill_miner();
}

/* A rock holds while the miner is right beneath it, and falls until there is earth below. */
static void move_rock(Rock *rock)
{
    const Spot below = ahead(rock->at, BUTTON_DOWN, CELL);
    const bool undermined = in_bounds(below) && *cell_at(below) & TUNNELS;
    if (rock->phase > RESTING)
        redraw_spot(rock->at);
    if (timer_expires(&rock->timer))
        rock->phase = rock->phase == WOBBLING ? FALLING : NO_ROCK;
    if (rock->phase == RESTING && undermined && gap(below, state.miner.at) > 3) {
        rock->phase = WOBBLING;
        rock->timer = WOBBLE_TICKS;
        sound_play(THUD);
    }
    if (rock->phase != FALLING)
        return;
    if (on_cell(rock->at)) {
        if (!undermined) {
            rock->phase = CRUMBLING;
            rock->timer = CRUMBLE_TICKS;
            sound_play(THUD);
            return;
        }
        *cell_at(rock->at) &= TUNNELS;
        join(rock->at, BUTTON_DOWN);
    }
    rock->at.y++;
    redraw_spot(rock->at);
    crush(rock->at);
}

#endif
