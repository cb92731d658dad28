/* Walking, fighting and looting. */
#ifndef DUNGEON_RULES_H
#define DUNGEON_RULES_H

#include "maze.h"

enum { FIRST_HEALTH = 12, MOST_HEALTH = 30, POTION_HEALTH = 5, SWORD_BONUS = 3, SHIELD_BONUS = 2 };
enum { KILL_POINTS = 2, FIND_POINTS = 10, FLOOR_POINTS = 100, HEALTH_POINTS = 16 };
enum { STRIDE_TICKS = 14, ARRIVAL_TICKS = 60, SHOW_TICKS = 50, STRIKE_TICKS = 16, HURT_TICKS = 8 };
enum { DIGS_PER_TICK = 64 };

typedef struct Monster {
    uint8_t health;
    int8_t strength;
    bool strikes_first;
} Monster;

/* From the mimic to the demon. Each floor adds one to their strength. */
static ROM const Monster MONSTERS[] = {
    {14, -2, true}, {5, -4, false}, {11, -2, false}, {36, -1, true}};

static void begin_floor(void)
{
    state.level = (struct Level){0};
    state.level.arriving = ARRIVAL_TICKS;
    state.level.alcoves_left = state.hero.floor ? LENGTH_OF(ALCOVES) : FIRST_FLOOR_ALCOVES;
    set_cell(ENTRANCE, OPEN);
    state.level.visited[ENTRANCE] = 1;
    random_seed(word_get(state.hero.seed));
}

static void start(void)
{
    Hero *hero = &state.hero;
    if (state.start_afresh) {
        state.saved.floor = 0;
        save_changed();
    }
    *hero = state.saved;
    if (!hero->floor) {
        *hero = (Hero){.health = FIRST_HEALTH};
        word_set(hero->seed, random_word());
    }
    score_add(word_get(hero->score));
    begin_floor();
}

static __attribute__((noinline)) void show(uint8_t item)
{
    state.level.found = item;
    state.level.showing = SHOW_TICKS;
    sound_play(TREASURE);
}

static __attribute__((noinline)) void drink_potion(void)
{
    const uint8_t health = state.hero.health + POTION_HEALTH;
    state.hero.health = health < MOST_HEALTH ? health : MOST_HEALTH;
    show(POTION);
}

/* Two items a floor, and then potions. */
static __attribute__((noinline)) void take_treasure(void)
{
    const uint8_t gear = state.hero.gear;
    score_add(FIND_POINTS);
    if (gear > RING || gear / 2 > state.hero.floor) {
        drink_potion();
        return;
    }
    show(gear);
    state.hero.gear = gear + 1;
}

static void climb(void)
{
    Hero *hero = &state.hero;
    score_add(FLOOR_POINTS);
    if (hero->floor == LAST_FLOOR) {
        score_add(hero->health * HEALTH_POINTS);
        game_won();
        return;
    }
    hero->floor++;
    if (hero->health < FIRST_HEALTH)
        hero->health = FIRST_HEALTH;
    word_set(hero->seed, random_word());
    word_set(hero->score, score());
    state.saved = *hero;
    save_changed();
    sound_play(TRIUMPH);
    begin_floor();
}

static uint8_t roll(void)
{
    return (uint8_t)(random_word() >> 8) % 8;
}

static __attribute__((noinline)) uint8_t wounded(uint8_t health, uint8_t blow)
{
    return health > blow ? health - blow : 0;
}

static void suffer(int8_t strength)
{
    int8_t blow = (int8_t)(roll() + strength + state.hero.floor);
    if (state.hero.gear > SHIELD)
        blow -= SHIELD_BONUS;
    if (blow <= 0)
        return;
    state.hero.health = wounded(state.hero.health, (uint8_t)blow);
    state.level.hurting = HURT_TICKS;
    sound_note(NOTE_C2 + 4, 10);
}

static void fight(uint8_t place, uint8_t kind)
{
    struct Level *level = &state.level;
    ROM const Monster *monster = &MONSTERS[kind - MIMIC];
    if (level->foe != place) {
        level->foe = place;
        level->foe_health = monster->health;
    }
    level->damage = roll();
    if (state.hero.gear > SWORD)
        level->damage += SWORD_BONUS;
    level->foe_health = wounded(level->foe_health, level->damage);
    level->striking = STRIKE_TICKS;
    sound_note(NOTE_C6 + level->damage, 3);
    if (level->foe_health || monster->strikes_first)
        suffer(monster->strength);
    if (!state.hero.health) {
        game_over();
    } else if (!level->foe_health) {
        set_cell(place, OPEN);
        score_add(monster->health * KILL_POINTS);
        sound_play(SLAIN);
        if (kind == MIMIC)
            take_treasure();
        else if (roll() < 2)
            drink_potion();
    }
}

static void use(uint8_t place)
{
    struct Level *level = &state.level;
    const uint8_t cell = cell_at(place);
    if (cell >= MIMIC && cell <= DEMON) {
        fight(place, cell);
    } else if (cell == STAIRS) {
        climb();
    } else if (cell == LEVER) {
        level->lever_pulled ^= 1;
        sound_play(CLANK);
    } else if (cell == CHEST) {
        set_cell(place, OPEN);
        take_treasure();
    } else if (cell == KEY_CHEST) {
        set_cell(place, OPEN);
        level->has_key = true;
        show(KEY);
    } else if (cell == DOOR && level->has_key) {
        set_cell(place, OPEN);
        level->has_key = false;
        sound_play(CLANK);
    } else {
        sound_note(NOTE_C3, 4);
    }
}

static void walk(uint8_t way)
{
    struct Level *level = &state.level;
    uint8_t place = beyond(level->place, way);
    const uint8_t cell = cell_at(place);
    if (cell == STAIRS) {
        climb();
        return;
    }
    if (cell < OPEN && cell != FALSE_WALL) {
        sound_note(NOTE_C2, 5);
        return;
    }
    sound_note(NOTE_C4, 1);
    if (!bit_test(level->visited, place))
        bit_flip(level->visited, place);
    if (cell == TELEPORTER)
        place = ENTRANCE;
    if (cell == SPINNER)
        level->way++;
    if (cell > OPEN && state.hero.gear > RING)
        show(RING);
    level->place = place;
}

static void turn(int8_t quarters)
{
    state.level.way = (uint8_t)(state.level.way + quarters);
    sound_note(NOTE_C4 + 7, 1);
}

static void arrive(void)
{
    for (uint8_t tries = DIGS_PER_TICK; tries && state.level.alcoves_left; tries--)
        dig();
    if (!state.level.alcoves_left && timer_expires(&state.level.arriving))
        redraw_all();
}

static void update(void)
{
    struct Level *level = &state.level;
    redraw_none();
    if (level->arriving) {
        arrive();
        return;
    }
    random_word(); /* the dice depend on when they are thrown */
    if (timer_expires(&level->showing) | timer_expires(&level->striking) |
        timer_expires(&level->hurting))
        redraw_all();
    if (ticks() % 32 == 0)
        redraw_rows(8, 56);
    uint8_t buttons = pressed(BUTTON_STICK | BUTTON_FIRE);
    if (timer_expires(&level->stride) && !buttons)
        buttons = held(BUTTON_UP | BUTTON_DOWN);
    if (!buttons)
        return;
    redraw_all();
    level->stride = STRIDE_TICKS;
    level->showing = level->striking = 0;
    if (buttons & BUTTON_FIRE)
        use(beyond(level->place, level->way));
    else if (buttons & (BUTTON_LEFT | BUTTON_RIGHT))
        turn(stick_x(buttons));
    else
        walk(buttons & BUTTON_UP ? level->way : level->way + SOUTH);
}

#endif
