/* Walking, looting, the torch, and the way from floor to floor. */
#ifndef DUNGEON_RULES_H
#define DUNGEON_RULES_H

#include "duel.h"

enum { FIRST_HEALTH = 12, MOST_HEALTH = 30, POTION_HEALTH = 5 };
enum { CHEST_POINTS = 50, FLOOR_POINTS = 100, FOUNTAIN_POINTS = 5000 };
enum { STRIDE_TICKS = 11, ARRIVAL_TICKS = 50, DIGS_PER_TICK = 128, PROWL_TICKS = 2 };
enum { FULL_TORCH = 208, TORCH_PER_FLOOR = 16, LOW_TORCH = 32, BURN_TICKS = 32, DARK_TICKS = 128 };

static void begin_floor(void)
{
    state.level = (struct Level){0};
    state.level.arriving = ARRIVAL_TICKS;
    state.level.place = state.level.digger = ENTRANCE;
    state.level.foe = NO_FOE;
    state.level.torch = (uint8_t)(FULL_TORCH - TORCH_PER_FLOOR * state.hero.floor);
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

/* A chest heals the hero or lengthens the sword, but never both. */
static void loot(uint8_t side)
{
    if (side & BUTTON_LEFT)
        nudge(&state.hero.health, POTION_HEALTH, 0, MOST_HEALTH);
    else
        state.hero.gear++;
    set_cell(place_ahead(), OPEN);
    cheer(CHEST_POINTS);
}

static OUT_OF_LINE void climb(void)
{
    Hero *hero = &state.hero;
    score_add(FLOOR_POINTS + state.level.torch);
    save_changed();
    if (hero->floor == LAST_FLOOR) {
        score_add(FOUNTAIN_POINTS);
        state.saved.floor = 0;
        game_won();
        return;
    }
    hero->floor++;
    if (hero->health < FIRST_HEALTH)
        hero->health = FIRST_HEALTH;
    word_set(hero->seed, random_word());
    word_set(hero->score, score());
    state.saved = *hero;
    sound_play(TRIUMPH);
    begin_floor();
}

static void step(uint8_t way)
{
    state.level.place = beyond(state.level.place, way);
    state.level.stride = STRIDE_TICKS;
    sound_note(NOTE_C6 + 5, 1);
    calm_foe();
    redraw_all();
}

/* Monsters roam, and fall on a hero whose room they come to. The keeper stays with its key, and the
 * one that was last fought stays where it was left. */
static void prowl(uint16_t chance)
{
    struct Level *level = &state.level;
    const uint8_t lair = chance & ROOM_BITS, way = (uint8_t)(chance >> 8), cell = cell_at(lair);
    const uint8_t passage = beyond(lair, way), room = beyond(passage, way);
    if (cell < RAT || lair == level->key_place || lair == level->foe || !cell_at(passage) ||
        cell_at(room) != OPEN)
        return;
    redraw_all();
    if (room == level->place) {
        level->way = way + SOUTH;
        step(level->way);
        sound_play(CLANK);
    } else {
        set_cell(lair, OPEN);
        set_cell(room, cell);
    }
}

static void burn_torch(struct Level *level)
{
    if (!level->torch) {
        if (ticks() % DARK_TICKS == 0)
            suffer(1);
    } else if (ticks() % BURN_TICKS == 0 && --level->torch % 8 == 7) {
        redraw_all();
    }
}

static bool is_open(uint8_t turn)
{
    return cell_at(beyond(state.level.place, state.level.way + turn));
}

/* At a wall, up follows the corridor if it leads only one way. */
static void act_in_room(struct Level *level, uint8_t buttons)
{
    uint8_t turn = (uint8_t)stick_x(buttons);
    if (buttons & BUTTON_DOWN) {
        turn = SOUTH;
    } else if (buttons == BUTTON_UP) {
        if (cell_ahead())
            step(level->way);
        else
            turn = (uint8_t)(is_open(EAST) - is_open(WEST));
    }
    level->way += turn;
    level->stride = STRIDE_TICKS;
}

/* Down backs out and the door needs fire, so the push that begins a pause costs nothing. */
static void act_in_passage(struct Level *level, uint8_t buttons)
{
    const uint8_t cell = cell_ahead(), sideways = buttons & (BUTTON_LEFT | BUTTON_RIGHT);
    if (buttons & BUTTON_DOWN || (cell == DOOR && sideways)) {
        step(level->way + SOUTH);
    } else if (in_duel()) {
        if (buttons != BUTTON_UP)
            state.has_fought = true;
        buttons &BUTTON_FIRE ? strike() : raise_guard(buttons);
    } else if (sideways) {
        cell == MIMIC ? meet_foe() : loot(buttons);
    } else if (cell == DOOR && buttons & BUTTON_FIRE && level->has_key) {
        climb();
    }
}

static void arrive(void)
{
    for (uint8_t tries = DIGS_PER_TICK; tries && !is_dug(); tries--)
        dig();
    if (is_dug() && timer_expires(&state.level.arriving))
        redraw_all();
}

static OUT_OF_LINE void update(void)
{
    struct Level *level = &state.level;
    redraw_none();
    if (level->arriving) {
        arrive();
        return;
    }
    const uint16_t chance = random_word(); /* a floor that is tried again has other fights */
    if (level->striking && --level->striking % (STRIKE_TICKS / 2) == 0)
        redraw_all();
    if (timer_expires(&level->hurting))
        redraw_all();
    if (level->cheering) {
        if (--level->cheering % 4 == 3 || !level->cheering)
            redraw_all();
        level->stride = 2 * STRIDE_TICKS;
        return;
    }
    burn_torch(level);
    timer_expires(&level->stride);
    if (in_duel()) {
        meet_foe();
        foe_acts();
    }
    if (!state.hero.health)
        return;
    uint8_t buttons = pressed(BUTTON_STICK | BUTTON_FIRE);
    if (is_room(level->place)) {
        if (!buttons && !level->stride)
            buttons = held(BUTTON_UP);
        if (!buttons && ticks() % PROWL_TICKS == 0)
            prowl(chance);
    } else if (cell_ahead() == KEY) {
        if (!level->stride) {
            set_cell(place_ahead(), OPEN);
            level->has_key = true;
            cheer(CHEST_POINTS);
            redraw_all();
        }
        return;
    } else if (cell_ahead() == OPEN && (buttons || !level->stride)) {
        step(level->way); /* A push that comes early is not lost: it ends the stride. */
    }
    if (!buttons)
        return;
    redraw_all();
    is_room(level->place) ? act_in_room(level, buttons) : act_in_passage(level, buttons);
}

#endif
