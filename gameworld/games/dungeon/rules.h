/* Walking, fighting and looting. */
#ifndef DUNGEON_RULES_H
#define DUNGEON_RULES_H

#include "maze.h"

enum { FIRST_HEALTH = 12, MOST_HEALTH = 30, POTION_HEALTH = 4 };
enum { JAB = 1, BLOW = 3, SWORD_BLOW = 5 };
enum { GOLD_POINTS = 50, FLOOR_POINTS = 100, HEALTH_POINTS = 16, FOUNTAIN_POINTS = 500 };
enum { STRIDE_TICKS = 14, ARRIVAL_TICKS = 60, STRIKE_TICKS = 14, HURT_TICKS = 8 };
enum { CALM_TICKS = 30, REELING_TICKS = 60, FEINT_TICKS = 22, RING_TICKS = 8, HASTE_PER_FLOOR = 7 };
enum { PARRY_TICKS = 16, CLAW_TICKS = 4 };
enum { DIGS_PER_TICK = 64, PROWL_TICKS = 32, SIGHT = 3 };

/* A monster gives `warning` ticks before each of its `swings`, and reels if all are parried. */
typedef struct Monster {
    uint8_t health, strength, warning, swings;
} Monster;

/* From the mimic to the demon. Each floor makes them stronger and quicker. */
static ROM const Monster MONSTERS[] = {{24, 3, 40, 1}, {12, 2, 58, 1}, {24, 3, 50, 2},
                                       {44, 4, 56, 1}, {60, 6, 66, 1}, {90, 6, 44, 3}};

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

/* Two items on the first floor, and one on each of the next two; otherwise gold. */
static bool chest_holds_gear(void)
{
    return state.hero.gear <= AMULET && state.hero.gear <= state.hero.floor + 1;
}

/* A chest gives up its potion or its treasure, but never both. */
static void loot(uint8_t side)
{
    if (side == BUTTON_LEFT) {
        const uint8_t health = state.hero.health + POTION_HEALTH;
        state.hero.health = health < MOST_HEALTH ? health : MOST_HEALTH;
    } else if (chest_holds_gear()) {
        state.hero.gear++;
    } else {
        score_add(GOLD_POINTS);
    }
    sound_play(TREASURE);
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
    sound_play(WOUND);
    if (state.hero.health) {
        state.level.hurting = HURT_TICKS;
        return;
    }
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
    state.level.foe_reels = state.level.parries = 0;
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
        if (level->foe_wait % CLAW_TICKS == 0)
            redraw_all();
        return;
    }
    redraw_all();
    const uint8_t threat = level->threat, guard = level->guard;
    const uint8_t swings = threat ? level->swings - 1 : monster->swings;
    const bool parried = level->parries && guard == threat;
    calm_foe();
    /* An ogre's blow breaks any guard but a parry. */
    if (threat && !parried && (guard != threat || monster == &MONSTERS[OGRE - MIMIC])) {
        suffer(monster->strength);
    } else if (swings && !parried) {
        level->swings = swings;
        level->foe_wait = (uint8_t)(monster->warning - HASTE_PER_FLOOR * state.hero.floor);
        if (state.hero.gear > RING)
            level->foe_wait += RING_TICKS;
        threaten();
    } else {
        level->foe_reels = 1 + parried;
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
    uint8_t blow = !level->foe_reels ? JAB : state.hero.gear > SWORD ? SWORD_BLOW : BLOW;
    if (level->foe_reels > 1)
        blow += blow;
    level->guard = level->parries = 0;
    level->striking = STRIKE_TICKS;
    level->foe_health = wounded(level->foe_health, blow);
    sound_note(NOTE_C6 + 2 * blow, 3);
    if (level->foe_health)
        return;
    score_add(monster_ahead()->health);
    set_cell(level->foe, cell_at(level->foe) == MIMIC ? CHEST : OPEN);
    level->foe = NO_FOE;
    calm_foe();
    sound_play(SLAIN);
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
    if (cell == STAIRS) {
        climb();
    } else if (cell == LEVER) {
        set_cell(place, OPEN);
        level->lever_pulled = true;
        sound_play(CLANK);
    } else if (cell == KEY_CHEST) {
        set_cell(place, OPEN);
        level->has_key = true;
        sound_play(TREASURE);
    } else if (cell == DOOR && level->has_key) {
        set_cell(place, OPEN);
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

/* How late a guard must be to parry. */
static uint8_t parry_ticks(void)
{
    return (uint8_t)(PARRY_TICKS - 2 * state.hero.floor);
}

/* Left and right guard, choose from a chest, or turn. */
static void push_aside(uint8_t side, bool duelling)
{
    struct Level *level = &state.level;
    const uint8_t place = place_ahead(), cell = cell_at(place);
    if (duelling) {
        if (level->guard != side)
            level->parries = level->foe_wait < parry_ticks();
        level->guard = side;
    } else if (cell == MIMIC) {
        meet_foe();
    } else if (cell == CHEST) {
        set_cell(place, OPEN);
        loot(side);
    } else {
        level->way = (uint8_t)(level->way + stick_x(side));
    }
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
    if ((uint8_t)timer_expires(&level->striking) | timer_expires(&level->hurting))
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
    const uint8_t side = buttons & (BUTTON_LEFT | BUTTON_RIGHT);
    if (buttons & BUTTON_FIRE)
        duelling ? strike() : use(place_ahead());
    else if (!side)
        walk(buttons & BUTTON_UP ? level->way : level->way + SOUTH);
    else
        push_aside(side, duelling);
}

#endif
