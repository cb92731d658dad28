/* Walking, shooting, the monsters and the course of a round. */
#ifndef ARENA_RULES_H
#define ARENA_RULES_H

#include "camera.h"

enum { HEALTH = 3, BODY_RADIUS = 80, WALK_SPEED = 11, FINE_TURN_TICKS = 7, QUICK_TURN = 3 };
enum { MAGAZINE = 8, RELOAD_BEATS = 48, SHOT_RANGE = 6 * CELL };
enum { NEAR_DAMAGE = 2, BOMB_DAMAGE = 6 };
enum { KILL_POINTS = 10, MOST_MULTIPLIER = 9, KILLS_PER_BOX = 4, BOX_BEATS = 180 };
enum { PLAIN_VIEW = 36 }; /* columns off centre */
enum { BITE_REACH = 150, BLAST_BEATS = 8 };
enum { SPITTING_STEPS = 3, SPITTING_TICKS = 128, CREEPING_FROM = 208 };
/* A pace is in 256ths of a cell for each beat. */
enum { SLOWEST_PACE = 6, HURRY = 5, HURRY_STEPS = 5 };
enum { ROUNDS = 12, CROWDED_ROUND = 2, WIN_POINTS = 15000 };
enum { OPENING_BEATS = 40, ARRIVAL_BEATS = 46, SAFE_STEPS = 3, FACED_GATE = 4 };
enum { START_CELL = 4 * ROW + 4, NORTH = 192 };

/* The cells in front of the gates, a quarter turn apart. */
static ROM const uint8_t ENTRANCES[] = {3 * ROW + 7, 7 * ROW + 4, 4 * ROW + 1, ROW + 4};
static ROM const uint8_t HITS_TO_SLAY[] = {
    [DEMON] = 2, [WATCHER] = 2, [BOMB] = 1, [KING] = 10, [FIREBALL] = 1};

static void enter_maze(void)
{
    /* Unpacked here, four cells to a byte, because map_cell() would not fit. */
    Map maze = MAZES + MAP_CELLS + (uint8_t)(state.round++ % MAZES_LEVELS * (CELLS / 4));
    uint8_t packed = 0, index = 0;
    FOR_EACH(uint8_t, cell, state.cells) {
        if (index++ % 4 == 0)
            packed = *maze++;
        *cell = packed & 3 ? SOLID + (packed & 3) : UNREACHED;
        packed >>= 2;
    }
    FOR_EACH(Thing, thing, state.things)
        thing->kind = NOTHING;
    state.player = centre_of(START_CELL);
    state.angle = NORTH;
    state.bullets = MAGAZINE;
    state.moved = true;
    state.to_admit = state.to_slay = ROUND_MONSTERS;
    state.next_monster = OPENING_BEATS;
}

static void start(void)
{
    state = (struct State){0};
    state.health = HEALTH;
    state.multiplier = 1;
    state.recoil = 2; /* or the fire that starts play would shoot */
    enter_maze();
}

static bool player_is_in_a_wall(void)
{
    const uint16_t x = state.player.x, y = state.player.y;
    for (uint8_t corner = 0; corner < 4; corner++) {
        if (state.cells[cell_at(corner & 1 ? x + BODY_RADIUS : x - BODY_RADIUS,
                                corner & 2 ? y + BODY_RADIUS : y - BODY_RADIUS)] &
            SOLID)
            return true;
    }
    return false;
}

static void step_along(uint16_t *axis, uint8_t heading)
{
    const uint16_t before = *axis;
    /* Adding a half rounds the step. */
    *axis = (uint16_t)(before + ((part_along(2 * WALK_SPEED, heading) + 1) >> 1));
    if (player_is_in_a_wall())
        *axis = before;
}

static void walk(void)
{
    /* A tap turns finely, for aiming. */
    int8_t turn = stick_x(held(BUTTON_STICK));
    if (!turn)
        state.turning = 0;
    if (state.turning < FINE_TURN_TICKS)
        state.turning++;
    else
        turn *= QUICK_TURN;
    state.angle = (uint8_t)(state.angle + turn);

    state.moved |= held(BUTTON_STICK);
    if (!held(BUTTON_UP | BUTTON_DOWN))
        return;
    const uint8_t heading = held(BUTTON_UP) ? state.angle : state.angle + 128;
    /* One axis at a time, to slide along walls. */
    step_along(&state.player.x, heading + 64);
    step_along(&state.player.y, heading);
}

/* The camera holds still for the tick of a jolt, which leaves time to send the status line. */
static void jolt(Tune effect)
{
    state.jolted = true;
    redraw_all();
    sound_play(effect);
}

static void hurt_player(void)
{
    if (state.hurt)
        return;
    state.hurt = HURT_BEATS;
    state.multiplier = 1;
    jolt(BITTEN);
    if (!--state.health)
        game_over();
}

static OUT_OF_LINE uint8_t lull(void)
{
    return (uint8_t)(ARRIVAL_BEATS - 3 * state.round);
}

static void wound(Thing *thing, uint8_t damage)
{
    thing->stun = STUN_BEATS;
    sound_play(WOUND);
    if (thing->health > damage) {
        thing->health -= damage;
        return;
    }
    if (thing->kind == FIREBALL) {
        thing->kind = NOTHING;
        return;
    }
    thing->kind = BLAST;
    thing->stun = BLAST_BEATS;
    thing->health = --state.to_slay % KILLS_PER_BOX == 1 || !state.bullets ? BOX_BEATS : 0;
    /* There is a lull around each box, and after the last monster. */
    state.next_monster = state.to_slay % KILLS_PER_BOX > 1 ? BLAST_BEATS : lull();
    score_add((uint8_t)(KILL_POINTS * state.multiplier));
    jolt(SLAIN);
}

/* A bomb blasts all that is ahead of the player, and the player too if it is near. */
static void shoot(Thing *thing)
{
    if (thing->kind != BOMB) {
        wound(thing, is_near(thing) ? NEAR_DAMAGE : 1);
        return;
    }
    FOR_EACH(Thing, other, state.things) {
        if (other->height && is_hostile(other))
            wound(other, BOMB_DAMAGE);
    }
    if (is_near(thing))
        hurt_player();
}

/* Any part of its picture will do. */
static bool in_sights(const Thing *thing)
{
    const uint8_t height = thing->height;
    return is_hostile(thing) && height >= HEIGHT_BY_DEPTH / SHOT_RANGE &&
           distance(thing->offset, 0) <= (uint8_t)(thing->size >> 1) &&
           wall_at((uint8_t)(MIDDLE_X + thing->offset) % SCREEN_WIDTH) <= height;
}

static void redraw_gun(void)
{
    redraw_rows(FLASH_Y, SCREEN_HEIGHT - FLASH_Y);
}

static void work_gun(void)
{
    if (state.recoil || !held(BUTTON_FIRE) || !state.bullets)
        return;
    if (!--state.bullets)
        state.reload = RELOAD_BEATS;
    redraw_gun();
    state.recoil = RECOIL_BEATS;
    sound_play(SHOT);
    for (Thing *thing = state.things + MOST_THINGS; thing != state.things;) {
        if (in_sights(--thing)) {
            shoot(thing);
            return;
        }
    }
}

/* False if there is no room for it. */
static bool add_thing(Place place, Kind kind)
{
    FOR_EACH(Thing, thing, state.things) {
        if (thing->kind == NOTHING) {
            thing->place = place;
            thing->kind = kind;
            thing->health = HITS_TO_SLAY[kind];
            thing->stun = STUN_BEATS;
            return true;
        }
    }
    return false;
}

static uint16_t approach(uint16_t from, uint16_t to, uint8_t step)
{
    if (to > from + step)
        return from + step;
    return to + step < from ? from - step : to;
}

/* Monsters queue: one waits while another is in the cell that it wants. */
static bool is_taken(uint8_t cell)
{
    FOR_EACH(const Thing, other, state.things) {
        if (is_hostile(other) && cell_of(&other->place) == cell)
            return true;
    }
    return false;
}

/* A watcher stops to spit, and then only creeps. Its fireballs hunt as the monsters do, but faster.
 */
static void hunt(Thing *monster)
{
    const uint8_t cell = cell_of(&monster->place), steps = state.cells[cell], next = downhill(cell);
    if (monster->kind == WATCHER && steps <= SPITTING_STEPS && ticks() < CREEPING_FROM) {
        if (ticks() % SPITTING_TICKS == 0 && add_thing(monster->place, FIREBALL))
            sound_play(SPIT);
        return;
    }
    if (steps && is_taken(next))
        return;
    const Place goal = steps <= 1 ? state.player : centre_of(next);
    uint8_t pace = SLOWEST_PACE + state.round / 2;
    if (monster->kind == FIREBALL || steps >= HURRY_STEPS)
        pace += HURRY;
    monster->place.x = approach(monster->place.x, goal.x, pace);
    monster->place.y = approach(monster->place.y, goal.y, pace);
}

static bool touches_player(const Thing *thing)
{
    return (uint16_t)(thing->place.x - state.player.x + BITE_REACH) < 2 * BITE_REACH &&
           (uint16_t)(thing->place.y - state.player.y + BITE_REACH) < 2 * BITE_REACH;
}

static void take_box(Thing *box)
{
    if (state.multiplier < MOST_MULTIPLIER)
        state.multiplier++;
    state.bullets = MAGAZINE;
    box->kind = NOTHING;
    jolt(LOOT);
}

static void act(Thing *thing)
{
    if (thing->stun) {
        if (!--thing->stun && thing->kind == BLAST)
            thing->kind = thing->health ? SHELLS : NOTHING;
    } else if (thing->kind == SHELLS) {
        if (touches_player(thing))
            take_box(thing);
        else if (!--thing->health)
            thing->kind = NOTHING;
    } else if (!touches_player(thing)) {
        hunt(thing);
    } else if (state.hurt) {
        /* The view swings round to show what bit. */
        if ((uint8_t)(thing->offset + PLAIN_VIEW) > 2 * PLAIN_VIEW)
            state.angle = (uint8_t)(state.angle + (thing->offset >> 4));
        state.moved = true;
    } else {
        if (thing->kind == FIREBALL || thing->kind == BOMB)
            wound(thing, 1);
        hurt_player();
    }
}

/* Over half come by the gate that the player faces, and all while the player has neither left
 * the middle nor scored. Watchers come from the second round and bombs
 * from the third, and each round's last monster is a king. */
static void admit_monster(void)
{
    const uint8_t chance = score() || state.cells[START_CELL] ? (uint8_t)random_word() : UINT8_MAX;
    const uint8_t cell =
        ENTRANCES[(uint8_t)(chance & FACED_GATE ? state.angle + 32 : chance << 6) >> 6];
    const uint8_t inside = state.to_slay - state.to_admit;
    if (inside >= (state.round < CROWDED_ROUND ? 2 : 3) || state.cells[cell] < SAFE_STEPS)
        return;
    Kind kind = state.round > 1 && chance < 64 ? WATCHER : DEMON;
    if (state.round > 2 && state.to_admit % 4 == 2)
        kind = BOMB;
    if (state.to_admit == 1)
        kind = KING;
    if (add_thing(centre_of(cell), kind)) {
        state.to_admit--;
        state.next_monster = lull();
    }
}

static void end_round(void)
{
    if (state.round == ROUNDS) {
        score_add(WIN_POINTS);
        game_won();
    } else {
        if (state.health < MOST_HEALTH)
            state.health++;
        enter_maze();
    }
    jolt(HORN);
}

static void pass_a_beat(void)
{
    /* An empty gun finds one shell, so that there is always a way on. */
    const bool reloaded = timer_expires(&state.reload) && !state.bullets;
    state.bullets += reloaded;
    if (reloaded || state.recoil)
        redraw_gun();
    if (state.hurt > HURT_BEATS - BITE_FLASH_BEATS)
        redraw_rows(VIEW_Y, SCREEN_HEIGHT - VIEW_Y);
    timer_expires(&state.recoil);
    timer_expires(&state.hurt);
    timer_expires(&state.next_monster);
    FOR_EACH(Thing, thing, state.things) {
        if (thing->kind)
            act(thing);
    }
    if (state.next_monster)
        return;
    if (!state.to_slay)
        end_round();
    else if (state.to_admit)
        admit_monster();
}

/* The player may act on every tick, and all else only on every second one, so that the chip sleeps
 * while they stand still. */
static void update(void)
{
    const bool on_beat = ticks() % 2 == 0;
    redraw_none();
    spread_scent();
    if (!on_beat && !held(BUTTON_STICK) && !pressed(BUTTON_FIRE))
        return;
    state.jolted = false;
    if (on_beat)
        pass_a_beat();
    work_gun();
    walk();
    if (!state.jolted)
        look_around();
}

#endif
