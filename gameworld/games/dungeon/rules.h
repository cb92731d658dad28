/* Walking, fighting and looting. */
#ifndef DUNGEON_RULES_H
#define DUNGEON_RULES_H

#include "maze.h"

enum { FIRST_HEALTH = 12, MOST_HEALTH = 30, POTION_HEALTH = 3 };
enum { JAB = 1, BLOW = 3, SWORD_BLOW = 5 };
enum { FIND_POINTS = 10, FLOOR_POINTS = 100, HEALTH_POINTS = 16, FOUNTAIN_POINTS = 500 };
enum { STRIDE_TICKS = 14, ARRIVAL_TICKS = 60, SHOW_TICKS = 50, STRIKE_TICKS = 14, HURT_TICKS = 8 };
enum { CALM_TICKS = 30, REELING_TICKS = 60, FEINT_TICKS = 26, RING_TICKS = 8, HASTE_PER_FLOOR = 7 };
enum { DIGS_PER_TICK = 64, PROWL_TICKS = 32, SIGHT = 3 };

/* A monster gives `warning` ticks before each of its `swings`, and reels if all are parried. */
typedef struct Monster {
    uint8_t health, strength, warning, swings;
} Monster;

/* From the mimic to the demon. Each floor makes them stronger and quicker. */
static ROM const Monster MONSTERS[] = {
    {16, 3, 40, 1}, {8, 2, 58, 1}, {20, 3, 50, 2}, {18, 3, 56, 1}, {60, 3, 46, 3}};

static void begin_floor(void)
{
    state.level = (struct Level){0};
    state.level.arriving = ARRIVAL_TICKS;
    state.level.alcoves_left = state.hero.floor ? LENGTH_OF(ALCOVES) : FIRST_FLOOR_ALCOVES;
    state.level.foe = NO_FOE;
    state.level.haste_points = UINT8_MAX;
    set_cell(ENTRANCE, OPEN);
    random_seed(word_get(state.hero.seed));
}

static void start(void)
{
    Hero *hero = &state.hero;
    if (state.start_afresh) {
        state.start_afresh = false;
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

static void show(uint8_t item)
{
    state.level.found = item;
    state.level.showing = SHOW_TICKS;
    sound_play(TREASURE);
}

static void drink_potion(void)
{
    const uint8_t health = state.hero.health + POTION_HEALTH;
    state.hero.health = health < MOST_HEALTH ? health : MOST_HEALTH;
    show(POTION);
}

/* Two items on the first floor, and one on each of the next two; otherwise potions. */
static void take_treasure(void)
{
    const uint8_t gear = state.hero.gear;
    score_add(FIND_POINTS);
    if (gear > AMULET || gear > state.hero.floor + 1) {
        drink_potion();
        return;
    }
    show(gear);
    state.hero.gear = gear + 1;
}

static void climb(void)
{
    Hero *hero = &state.hero;
    score_add(FLOOR_POINTS + state.level.haste_points);
    if (hero->floor == LAST_FLOOR) {
        score_add(FOUNTAIN_POINTS + multiply(hero->health, HEALTH_POINTS));
        state.saved.floor = 0;
        save_changed();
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

static uint8_t wounded(uint8_t health, uint8_t blow)
{
    return health > blow ? health - blow : 0;
}

static uint8_t place_ahead(void)
{
    return beyond(state.level.place, state.level.way);
}

/* A mimic passes for a chest until it is touched. */
static bool in_duel(void)
{
    const uint8_t place = place_ahead(), cell = cell_at(place);
    return cell < OPEN && (cell > MIMIC || (cell == MIMIC && place == state.level.foe));
}

static ROM const Monster *monster_ahead(void)
{
    return &MONSTERS[cell_at(place_ahead()) - MIMIC];
}

/* A death keeps the floor, but costs half of the score that was saved with it. */
static void suffer(uint8_t strength)
{
    strength += state.hero.floor;
    if (state.hero.gear > SHIELD)
        strength--;
    state.hero.health = wounded(state.hero.health, strength);
    state.level.hurting = HURT_TICKS;
    sound_play(WOUND);
    if (state.hero.health)
        return;
    word_set(state.saved.score, word_get(state.saved.score) / 2);
    save_changed();
    game_over();
}

static void threaten(void)
{
    state.level.threat = random_word() & 16 ? BUTTON_LEFT : BUTTON_RIGHT;
    sound_note(NOTE_C7 + 2 * state.level.threat, 4);
    redraw_all();
}

static void calm_foe(void)
{
    state.level.threat = state.level.guard = state.level.swings = 0;
    state.level.foe_reels = false;
    state.level.foe_wait = CALM_TICKS;
}

static void meet_foe(void)
{
    const uint8_t place = place_ahead();
    if (state.level.foe == place)
        return;
    state.level.foe = place;
    state.level.foe_health = monster_ahead()->health;
    redraw_all();
}

static void foe_acts(void)
{
    struct Level *level = &state.level;
    ROM const Monster *monster = monster_ahead();
    if (level->foe_wait && --level->foe_wait) {
        if (level->threat && level->foe_wait == FEINT_TICKS && monster == &MONSTERS[WRAITH - MIMIC])
            threaten();
        return;
    }
    redraw_all();
    const uint8_t threat = level->threat, guard = level->guard;
    const uint8_t swings = threat ? level->swings - 1 : monster->swings;
    calm_foe();
    if (threat && guard != threat) {
        suffer(monster->strength);
    } else if (swings) {
        level->swings = swings;
        level->foe_wait = (uint8_t)(monster->warning - HASTE_PER_FLOOR * state.hero.floor);
        if (state.hero.gear > RING)
            level->foe_wait += RING_TICKS;
        threaten();
    } else {
        level->foe_reels = true;
        level->foe_wait = REELING_TICKS;
        sound_play(CLANK);
    }
}

/* A jab at a monster that is not reeling does little, and lowers the guard. */
static void strike(void)
{
    struct Level *level = &state.level;
    if (level->striking)
        return;
    const uint8_t blow = !level->foe_reels ? JAB : state.hero.gear > SWORD ? SWORD_BLOW : BLOW;
    level->guard = 0;
    level->striking = STRIKE_TICKS;
    level->foe_health = wounded(level->foe_health, blow);
    sound_note(NOTE_C6 + 4 * blow, 3);
    if (level->foe_health)
        return;
    const bool was_mimic = cell_at(level->foe) == MIMIC;
    score_add(monster_ahead()->health);
    set_cell(level->foe, OPEN);
    level->foe = NO_FOE;
    calm_foe();
    sound_play(SLAIN);
    if (was_mimic)
        take_treasure();
}

/* A monster that sees the hero comes down the corridor. The demon keeps to its post. */
static void prowl(void)
{
    struct Level *level = &state.level;
    uint8_t near = place_ahead();
    for (uint8_t depth = SIGHT - 1; depth && cell_at(near) == OPEN; depth--) {
        const uint8_t far = beyond(near, level->way), cell = cell_at(far);
        if (cell >= RAT && cell < DEMON) {
            set_cell(far, OPEN);
            set_cell(near, cell);
            if (level->foe == far)
                level->foe = near;
        }
        near = far;
    }
}

static void use(uint8_t place)
{
    struct Level *level = &state.level;
    const uint8_t cell = cell_at(place);
    if (cell == MIMIC) {
        meet_foe();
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
        sound_note(NOTE_C6, 4);
    }
}

/* Maps a little way down each opening, so that a turning which was passed shows as a stub. */
static void survey(void)
{
    for (uint8_t way = WAY + 1; way; way--) {
        uint8_t place = state.level.place, reach = SIGHT + 1;
        do {
            if (!bit_test(state.level.visited, place))
                bit_flip(state.level.visited, place);
            place = beyond(place, way);
        } while (--reach && cell_at(place) > FALSE_WALL);
    }
}

/* Any step can be walked back, so the push that begins a pause costs nothing. Stairs need fire. */
static void walk(uint8_t way)
{
    struct Level *level = &state.level;
    const uint8_t place = beyond(level->place, way), cell = cell_at(place);
    if (cell != OPEN && cell != FALSE_WALL) {
        sound_note(NOTE_C6, 4);
        return;
    }
    sound_note(NOTE_C6 + 5, 1);
    level->place = place;
    survey();
    calm_foe();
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
    random_word(); /* a floor that is tried again has other fights */
    if (timer_expires(&level->showing) | timer_expires(&level->striking) |
        timer_expires(&level->hurting))
        redraw_all();
    if (ticks() % PROWL_TICKS == 0) {
        prowl();
        timer_expires(&level->haste_points);
        redraw_all();
    }
    const bool duelling = in_duel();
    if (duelling) {
        meet_foe();
        foe_acts();
    }
    uint8_t buttons = pressed(BUTTON_STICK | BUTTON_FIRE);
    if (timer_expires(&level->stride) && !buttons && !duelling)
        buttons = held(BUTTON_UP | BUTTON_DOWN);
    if (!buttons || !state.hero.health)
        return;
    redraw_all();
    level->stride = STRIDE_TICKS;
    level->showing = 0;
    const uint8_t side = buttons & (BUTTON_LEFT | BUTTON_RIGHT);
    if (buttons & BUTTON_FIRE)
        duelling ? strike() : use(place_ahead());
    else if (!side)
        walk(buttons & BUTTON_UP ? level->way : level->way + SOUTH);
    else if (duelling)
        level->guard = side;
    else
        level->way = (uint8_t)(level->way + stick_x(side));
}

#endif
