/* The miner, its pump, the monsters and the rocks. */
#ifndef BURROW_RULES_H
#define BURROW_RULES_H

#include "earth.h"

enum { LIVES = 3, MOST_LIVES = 5, LAST_LEVEL = LAYOUTS_LEVELS, START_X = 32 };
/* Prizes are in fifties. */
enum {
    CELL_POINTS = 20,
    PRIZE_POINTS = 50,
    GEM_POINTS = 100,
    CRUSH_PRIZE = 6,
    CHAIN_PRIZE = 4,
    VICTORY_POINTS = 10000
};
enum { CHAIN_REACH = 13, CHAIN_TICKS = 8 };
enum { QUEEN_GIRTH = 6, DAZE_TICKS = 120, HATCH_TICKS = 150, QUEENS_COURT = 2 };
enum { READY_TICKS = 63, DYING_TICKS = 87, CLEAR_TICKS = 87, BURST_TICKS = 48 };
enum { WOBBLE_TICKS = 48, CRUMBLE_TICKS = 24, TOUCH = 5 };
enum {
    HOSE_LENGTH = 12,
    ARMS_LENGTH = 13,
    HOSE_PER_GEM = 4,
    HOSE_GRIP = 5,
    AIR_PER_STAGE = 16,
    BURSTING_AIR = 3 * AIR_PER_STAGE
};
enum { WARNING_TICKS = 44, FIRE_TICKS = 28, FIRE_SIGHT = 28, BREATH_REST = 200, GHOST_TICKS = 90 };
enum {
    FIRE_MIDDLE = 10,
    FIRE_REACH = 7,
    HAUNTING_WAIT = 70,
    HAUNTING_PER_LEVEL = 5
}; /* the wait is in 8 ticks */
/* Paces are in 256ths of a step a tick. */
enum { WALKING_PACE = 128, DIGGING_PACE = 88, MONSTER_PACE = 46, PACE_PER_LEVEL = 3 };
enum { MOST_IMPATIENCE = 120 }; /* added to their pace as a level drags on */

static void take_places(bool fresh)
{
    populate(fresh);
    state.miner.at = (Spot){START_X, SURFACE_Y};
    state.miner.way = BUTTON_RIGHT;
    state.haunting = state.queens_daze = state.hose = state.pumping = 0;
    scene_show(&state.scene, SCENE_READY, READY_TICKS, OVERTURE);
    if (state.queens_lives) {
        state.monsters[0].breed = QUEEN;
        state.monsters[0].form = GHOSTLY;
    }
}

static void next_level(void)
{
    if (state.level > state.furthest) {
        state.furthest = state.level;
        save_changed();
    }

    state.level++;
    state.impatience = 0;
    state.queens_lives = state.level % LEVELS_PER_QUEEN ? 0 : 2 + state.level / LEVELS_PER_QUEEN;
    FOR_EACH(uint8_t, cell, state.cells)
        *cell = 0;
    FOR_EACH(Rock, rock, state.rocks)
        rock->phase = NO_ROCK;
    take_places(true);
    state.gems = 0;
    bury_gem();
}

static void start(void)
{
    state.lives = LIVES;
    state.level = state.first_level;
    next_level();
    state.scene = (Scene){0};
}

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
    redraw_rows(on_screen(actor->at).y - 4, HER_MAJESTY_HEIGHT + 3);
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
    if (queen && state.queens_daze)
        return;
    if (queen || !state.queens_lives)
        reward(multiply(PRIZE_POINTS, prize));
    sound_play(BURST);
    redraw_all();
    if (queen && --state.queens_lives) {
        state.queens_daze = DAZE_TICKS;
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
    steer(stick);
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
}

/* The hose runs out until it meets a monster, which it fills, or earth, or its full length. */
static void pump(void)
{
    const uint8_t way = state.miner.way;
    const Spot tip = ahead(state.miner.at, way, state.hose);
    redraw_all();
    FOR_EACH(Actor, monster, state.monsters) {
        if (!is_alive(monster) || monster->breed == QUEEN || gap(monster->at, tip) > HOSE_GRIP)
            continue;
        if (is_shielded(monster)) {
            state.hose = 0;
            sound_play(CLINK);
            return;
        }
        if (monster->form == BREATHING)
            monster->form = WALKING;
        if (monster->air % AIR_PER_STAGE == 0)
            sound_note(NOTE_C7 + monster->air / 4, 6);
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
        (on_cell(tip) && !(*cell_at(tip) & way)))
        state.hose = 0;
    else
        state.hose++;
}

static void control_miner(void)
{
    const uint8_t stick = held(BUTTON_STICK);
    if (state.hose && !held(BUTTON_FIRE))
        redraw_all();
    if (stick | state.pumping)
        redraw_actor(&state.miner);
    state.pumping = held(BUTTON_FIRE);
    if (state.pumping) {
        pump();
        return;
    }
    state.hose = 0;
    if (stick)
        move_miner(stick);
    else
        state.stride = UINT8_MAX; /* so that the next push moves at once */
}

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

/* So that the miner always has something to burst beside her. It comes swollen, and harmless. */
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
    redraw_all();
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
            redraw_all();
        if (timed_out) {
            monster->form = GONE;
            state.left--;
        }
    } else if (monster->breed == QUEEN && state.queens_daze) {
        state.queens_daze--;
        redraw_actor(monster);
    } else if (monster->air) {
        if (!monster->pumped && state.clock % 4 == 0 && --monster->air % AIR_PER_STAGE == 0)
            redraw_all();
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
        redraw_rows(on_screen(rock->at).y - 1, 2 * CELL);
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
    crush(rock->at);
}

static void revive(void)
{
    take_places(false);
}

static void leave_level(void)
{
    if (state.level != LAST_LEVEL) {
        next_level();
        return;
    }
    score_add(VICTORY_POINTS);
    game_won();
}

static void update(void)
{
    redraw_none();
    if (state.scene.kind) {
        scene_step(&state.scene, 8, state.lives, revive, leave_level);
        return;
    }
    if (++state.clock % 8 == 0 && state.haunting < UINT8_MAX)
        state.haunting++;
    if (state.clock % 64 == 0) {
        nudge(&state.impatience, 1, 0, MOST_IMPATIENCE);
        redraw_all();
    }
    control_miner();
    const uint8_t pace =
        (uint8_t)(MONSTER_PACE + state.impatience + multiply(PACE_PER_LEVEL, state.level));
    const bool step_is_due = pace_is_due(&state.pace, pace);
    state.odd_step ^= step_is_due;
    FOR_EACH(Actor, monster, state.monsters) {
        if (monster->form)
            move_monster(monster, step_is_due && (monster->breed < BEETLE || state.odd_step));
    }
    FOR_EACH(Rock, rock, state.rocks)
        move_rock(rock);
    if (!state.left && !state.scene.kind)
        scene_show(&state.scene, SCENE_CLEAR, CLEAR_TICKS, CLEARED);
}

#endif
