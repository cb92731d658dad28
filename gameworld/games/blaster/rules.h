/* The hero, the monsters and the course of a game. */
#ifndef BLASTER_RULES_H
#define BLASTER_RULES_H

#include "field.h"

enum { LIVES = 4, LAST_LEVEL = CAST_LEVELS, LEVELS_PER_KING = 3 };
enum { MOST_RANGE = 4, MOST_BOMBS = 3, MOST_BOOTS = 3 };
enum { MONSTER_POINTS = 100, PRIZE_POINTS = 50, LEVEL_POINTS = 200, TOUCH = 5 };
enum { KING_POINTS = 200, VICTORY_POINTS = 5000, LIFE_POINTS = 250 };
enum { FULL_TIME = 120, TICKS_PER_TIME = 32, ROLL_STEPS = 2, DAZE_TICKS = 40 };
enum { KINGS_CELLS_PER_BOMB = 4 };
/* In pixels: how far the hero, the king and anything else reach into the cell above. */
enum { ON_BOMB = 4, HEROS_RISE = 3 + ON_BOMB, KINGS_RISE = 5, REACH = 8 };
enum { READY_TICKS = 63, DYING_TICKS = 79, CLEAR_TICKS = 95, SHIELD_TICKS = 180, POP_TICKS = 63 };
enum { BURST_END = 48 }; /* of a pop's count */
/* Paces are in 256ths of a pixel a tick. */
enum { HERO_PACE = 128, BOOTS_PACE = 16, MONSTER_PACE = 44, PACE_PER_LEVEL = 5 };

static OUT_OF_LINE uint8_t pixels(uint8_t steps)
{
    return (uint8_t)(steps + (uint8_t)(3 * steps) / CELL);
}

static uint8_t top_of(Spot spot)
{
    return (uint8_t)(pixels(spot.y) + FIELD_Y - TILE_HEIGHT);
}

static void sound_alarm(void)
{
    if (state.kings_lives || !state.time)
        music_play(CHASE);
}

static OUT_OF_LINE void place_hero(void)
{
    state.hero.at = (Spot){0, CELL};
    state.hero.way = BUTTON_DOWN;
    state.walking = false;
    state.doubt = 0;
}

/* Each has a column of its own, far from the hero, and a little room to move. */
static void place_monsters(void)
{
    Actor *monster = state.monsters;
    uint8_t x = (COLUMNS - 1) * CELL;
    state.left = state.kings_lives = 0;
    for (uint8_t index = 0; index != MOST_MONSTERS; index++, monster++, x -= CELL) {
        monster->breed = map_cell(CAST, index, state.level - 1);
        if (monster->breed == GONE)
            continue;
        if (monster->breed == KING)
            state.kings_lives = 3 + state.land;
        monster->way = BUTTON_LEFT;
        /* Stepping on the same ticks leaves the ticks between with less to draw. */
        monster->effort = 0;
        monster->at = (Spot){x, (uint8_t)(CELL + 2 * CELL * random_below(3))};
        uint8_t *cell = cell_at(monster->at);
        cell[0] = cell[-1] = FLOOR;
        state.left++;
    }
}

static void next_level(void)
{
    if (state.level > state.furthest) {
        state.furthest = state.level;
        save_changed();
    }
    /* A division, without the bytes of a routine to divide. */
    state.land = (uint8_t)(multiply(state.level++, 256 / LEVELS_PER_KING + 1) / 256);
    state.planted = state.kicked.way = state.shield = state.kings_daze = 0;
    state.time = FULL_TIME;
    lay_blocks();
    place_monsters();
    place_hero();
    scene_show(&state.scene, SCENE_READY, READY_TICKS, OVERTURE);
    sound_alarm();
}

/* A later start comes with some of the prizes that were skipped. */
static void start(void)
{
    state.lives = LIVES;
    state.level = state.first_level;
    state.boots = state.level / 4;
    state.range = state.bombs = state.boots + 1;
    next_level();
    state.scene = (Scene){0};
}

static bool on_cell(const Actor *actor)
{
    return (actor->at.x | actor->at.y) % CELL == 0;
}

static uint8_t kind_ahead(const Actor *actor, uint8_t way)
{
    return *cell_at(ahead(actor->at, way, CELL)) & KIND;
}

static void redraw_actor(const Actor *actor)
{
    const uint8_t rise = actor == &state.hero ? HEROS_RISE : actor->breed == KING ? KINGS_RISE : 0;
    redraw_rows(top_of(actor->at) - rise, rise + TILE_HEIGHT);
}

/* Also covers the cell that a rolling bomb is counted in. */
static void redraw_around(const Actor *actor)
{
    redraw_rows(top_of(actor->at) - REACH, TILE_HEIGHT + 2 * REACH);
}

static void advance(Actor *actor)
{
    redraw_actor(actor);
    actor->at = ahead(actor->at, actor->way, 1);
    redraw_actor(actor);
}

static bool hero_can_go(uint8_t way)
{
    const uint8_t kind = kind_ahead(&state.hero, way);
    return kind < BLOCK || kind > RUBBLE;
}

/* A diagonal takes the turn if it can. A turn asked for beside a pillar waits for the next cell. */
static void choose_heros_way(uint8_t stick)
{
    Actor *hero = &state.hero;
    const bool was_walking = state.walking;
    const uint8_t last = hero->way;
    state.walking = false;
    FOR_EACH_WAY(way) {
        if (!(stick & way))
            continue;
        if (hero_can_go(way) && (!state.walking || way != last)) {
            hero->way = way;
            state.walking = true;
        } else if (!state.walking) {
            hero->way = way;
        }
    }
    if (stick && was_walking && !state.walking && kind_ahead(hero, hero->way) == PILLAR &&
        hero_can_go(last)) {
        hero->way = last;
        state.walking = true;
    }
}

/* Only one bomb rolls at a time. A kick lights a keg. */
static void kick(Spot spot, uint8_t way)
{
    uint8_t *cell = cell_at(spot);
    if ((*cell & KIND) != BOMB || state.kicked.way)
        return;
    if (*cell == KEG)
        *cell = BOMB + FUSE_PULSES;
    state.kicked.way = way;
    state.kicked.at.x = (spot.x + CELL / 2) & -CELL;
    state.kicked.at.y = (spot.y + CELL / 2) & -CELL;
    reward(0, KICK);
}

/* A kicked bomb rolls over bare floor, and through any monster on it. It stops short of the hero.
 */
static void roll(void)
{
    Actor *bomb = &state.kicked;
    uint8_t *cell = cell_at(bomb->at);
    const uint8_t value = *cell;
    redraw_around(bomb);
    redraw_actor(&state.hero); /* it may roll from under him */
    if ((value & KIND) != BOMB ||
        (on_cell(bomb) && cell_at(ahead(bomb->at, bomb->way, CELL)) == cell_at(state.hero.at))) {
        bomb->way = 0;
        return;
    }
    const Spot next = ahead(bomb->at, bomb->way, ROLL_STEPS);
    uint8_t *next_cell = cell_at(on_cell(bomb) ? ahead(bomb->at, bomb->way, CELL) : next);
    if (next_cell != cell && *next_cell > DOOMED) {
        bomb->way = 0;
        return;
    }
    bomb->at = next;
    *cell = FLOOR;
    *cell_at(next) = value;
}

static void move_hero(void)
{
    Actor *hero = &state.hero;
    const uint8_t stick = held(BUTTON_STICK);
    const uint8_t way = hero->way;
    /* From rest, the first step is taken at once. */
    if (!state.walking)
        hero->effort = UINT8_MAX;
    if (!on_cell(hero) && stick & opposite(hero->way))
        hero->way = opposite(hero->way);
    if (pace_is_due(&hero->effort, (uint8_t)(HERO_PACE + state.boots * BOOTS_PACE))) {
        if (on_cell(hero)) {
            choose_heros_way(stick);
            if (state.walking)
                kick(ahead(hero->at, hero->way, CELL), hero->way);
        }
        if (state.walking)
            advance(hero);
    }
    if (hero->way != way)
        redraw_actor(hero);
}

static void use_cell(void)
{
    uint8_t *cell = cell_at(state.hero.at);
    const uint8_t value = *cell;
    if ((value & KIND) == PRIZE) {
        *cell = FLOOR;
        if (value == PRIZE + RANGE_PRIZE && state.range < MOST_RANGE)
            state.range++;
        if (value == PRIZE + BOMB_PRIZE && state.bombs < MOST_BOMBS)
            state.bombs++;
        if (value == PRIZE + BOOTS_PRIZE && state.boots < MOST_BOOTS)
            state.boots++;
        reward(PRIZE_POINTS, POWER);
    }
    if (!pressed(BUTTON_FIRE))
        return;
    kick(state.hero.at, state.hero.way);
    if (*cell < BLOCK && state.planted < state.bombs) {
        *cell = BOMB + FUSE_PULSES;
        state.planted++;
        state.combo = 0;
        reward(0, PLANT);
    }
}

static bool is_taken(Spot spot)
{
    FOR_EACH(const Actor, monster, state.monsters) {
        if (monster->breed && gap(monster->at, spot) < CELL)
            return true;
    }
    return false;
}

/* Takes the open way that it likes best; turning back is the last resort. False if shut in. */
static bool choose_monsters_way(Actor *monster)
{
    const uint8_t last = monster->way;
    const bool hunts = monster->breed == IMP || monster->breed == KING || !state.time;
    uint8_t best = 0;
    FOR_EACH_WAY(way) {
        const uint8_t kind = kind_ahead(monster, way);
        if (kind > (monster->breed >= GHOST ? BLOCK : PRIZE) && (kind < FLAME || hunts))
            continue;
        const Spot next = ahead(monster->at, way, CELL);
        if (is_taken(next))
            continue;
        uint8_t liking = 2 + random_word() % 8;
        if (hunts)
            liking = (uint8_t)(liking + 200 - gap(next, state.hero.at));
        if (monster->breed == SLIME && way == last)
            liking = UINT8_MAX;
        if (way == opposite(last))
            liking = 1;
        if (liking > best) {
            best = liking;
            monster->way = way;
        }
    }
    return best;
}

static void kill_hero(void)
{
    if (state.shield || state.scene.kind)
        return;
    state.lives--;
    if (state.range > 1)
        state.range--;
    scene_show(&state.scene, SCENE_DYING, DYING_TICKS, STUNG);
}

/* True if it is finished. A rolling bomb rebounds from a beetle, which only a flame harms, and from
 * a king, who minds nothing else. It passes through a ghost. */
static bool is_struck_down(const Actor *monster)
{
    Actor *bomb = &state.kicked;
    const uint8_t apart = gap(monster->at, bomb->at);
    const bool bowled =
        bomb->way && apart < CELL && gap(monster->at, ahead(bomb->at, bomb->way, 1)) < apart;
    if (bowled && (monster->breed == BEETLE || monster->breed == KING)) {
        bomb->way = opposite(bomb->way);
        sound_play(CLANG);
    }
    if (monster->breed != KING)
        return (bowled && monster->breed != BEETLE && monster->breed != GHOST) ||
               burns(monster->at);
    if (!bowled || state.kings_daze)
        return false;
    state.kings_daze = DAZE_TICKS;
    reward(KING_POINTS, SQUEAK);
    if (--state.kings_lives)
        return false;
    state.lives++;
    return true;
}

/* He flattens blocks, and now and then leaves a bomb behind. The later kings bowl theirs. */
static void trample(const Actor *king)
{
    uint8_t *cell = cell_at(king->at);
    redraw_all();
    if (*cell >= PILLAR)
        return;
    *cell = FLOOR;
    if (random_word() % KINGS_CELLS_PER_BOMB)
        return;
    *cell = BOMB + FUSE_PULSES;
    if (state.land)
        kick(king->at, king->way);
}

static uint8_t pace_of(const Actor *monster)
{
    const uint8_t pace = (uint8_t)(MONSTER_PACE + multiply(PACE_PER_LEVEL, state.level));
    return monster->breed >= GHOST && state.time ? pace / 2 : pace;
}

static void move_monster(Actor *monster)
{
    if (monster->breed == GONE)
        return;
    if (monster->breed == POPPING) {
        if (timer_expires(&monster->effort)) {
            monster->breed = GONE;
            state.left--;
            redraw_all();
        }
        if (monster->effort >= BURST_END - 1 && monster->effort % 2)
            redraw_around(monster);
        return;
    }
    if (is_struck_down(monster)) {
        monster->breed = POPPING;
        monster->effort = POP_TICKS;
        monster->way = ++state.combo;
        reward(multiply(MONSTER_POINTS, state.combo), SQUEAK);
        return;
    }
    if (monster->breed == KING) {
        if (state.kings_daze) {
            state.kings_daze--;
            redraw_actor(monster);
            return;
        }
    } else if (!state.time) {
        monster->breed = GHOST;
    }
    if (pace_is_due(&monster->effort, pace_of(monster))) {
        if (!on_cell(monster) || choose_monsters_way(monster)) {
            if (on_cell(monster) && monster->breed == KING)
                trample(monster);
            advance(monster);
        }
    }
    if (gap(monster->at, state.hero.at) <= TOUCH)
        kill_hero();
}

static void revive(void)
{
    place_hero();
    state.shield = SHIELD_TICKS;
    sound_alarm();
}

static void leave_level(void)
{
    if (state.level != LAST_LEVEL) {
        next_level();
        return;
    }
    score_add(VICTORY_POINTS);
    score_add(multiply(LIFE_POINTS, state.lives));
    game_won();
}

/* The start of the pause gesture must not walk the hero out of cover. */
static void watch_for_pause(void)
{
    const uint8_t news = push_watch(&state.doubt);
    if (news == PUSH_BEGINS)
        state.before_push = state.hero.at;
    if (news == PUSH_WAS_PAUSE && !state.scene.kind &&
        !((state.before_push.x | state.before_push.y) % CELL)) {
        state.hero.at = state.before_push;
        redraw_all();
    }
}

static void update(void)
{
    redraw_none();
    watch_for_pause();
    if (state.shake && --state.shake % 2)
        redraw_all();
    if (state.scene.kind) {
        scene_step(&state.scene, 4, state.lives, revive, leave_level);
        return;
    }
    if (state.shield && state.shield-- % 4 == 0)
        redraw_actor(&state.hero);
    if (++state.clock % PULSE_TICKS == 0)
        pulse();
    if (state.clock % TICKS_PER_TIME == 0) {
        redraw_rows(0, 1);
        if (timer_expires(&state.time)) {
            sound_alarm();
            redraw_all();
        }
    }
    use_cell();
    if (state.kicked.way)
        roll();
    move_hero();
    if (burns(state.hero.at))
        kill_hero();
    FOR_EACH(Actor, monster, state.monsters)
        move_monster(monster);
    if (!state.left && !state.scene.kind) {
        score_add(LEVEL_POINTS + state.time);
        scene_show(&state.scene, SCENE_CLEAR, CLEAR_TICKS, CLEARED);
    }
}

#endif
