/* A fight: the monster swings, the hero guards, and strikes while it reels. */
#ifndef DUNGEON_DUEL_H
#define DUNGEON_DUEL_H

#include "maze.h"

enum { JAB = 1, BLOW = 3, STRIKE_TICKS = 12, HURT_TICKS = 8, CHEER_TICKS = 28 };
enum { CALM_TICKS = 24, REELING_TICKS = 46, FEINT_TICKS = 24, HASTE_PER_FLOOR = 4 };
enum { PARRY_TICKS = 16, CLAW_TOP = 8, CLAW_FALL = 26 };

/* A monster gives `warning` ticks before each of its `swings`, and reels if all are guarded. */
typedef struct Monster {
    uint8_t health, strength, warning, swings;
} Monster;

/* From the mimic to the demon. Each floor makes them tougher and quicker. */
static ROM const Monster MONSTERS[] = {{16, 3, 44, 1}, {6, 2, 58, 1},  {12, 3, 50, 2},
                                       {18, 3, 60, 1}, {28, 5, 54, 2}, {36, 6, 46, 3}};

static uint8_t wounded(uint8_t health, uint8_t blow)
{
    return health > blow ? health - blow : 0;
}

/* A mimic passes for a chest until it is touched. */
static bool in_duel(void)
{
    const uint8_t cell = cell_ahead();
    return cell > MIMIC || (cell == MIMIC && place_ahead() == state.level.foe);
}

static ROM const Monster *monster_ahead(void)
{
    return &MONSTERS[cell_ahead() - MIMIC];
}

/* A death keeps the floor, but costs half of the score that was saved with it. */
static void suffer(uint8_t strength)
{
    state.hero.health = wounded(state.hero.health, strength);
    sound_play(WOUND);
    redraw_all();
    if (state.hero.health) {
        state.level.hurting = HURT_TICKS;
        return;
    }
    word_set(state.saved.score, word_get(state.saved.score) / 2);
    save_changed();
    game_over();
}

/* Ogres and the demon also swing from overhead. */
static void threaten(void)
{
    static ROM const uint8_t SIDES[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP};
    const uint8_t side = random_below(cell_ahead() >= OGRE ? 3 : 2);
    state.level.threat = SIDES[side];
    sound_note(NOTE_C7 + 4 * side, 4);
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
    state.level.foe_health = state.level.foe_vigour =
        (uint8_t)multiply(monster_ahead()->health, state.hero.floor + 2);
    redraw_all();
}

/* The claw falls two rows on every second tick. */
static uint8_t claw_y(void)
{
    return CLAW_TOP + wounded(CLAW_FALL, state.level.foe_wait & 0xfe);
}

static void foe_acts(void)
{
    struct Level *level = &state.level;
    ROM const Monster *monster = monster_ahead();
    if (level->foe_wait && --level->foe_wait) {
        if (!level->threat)
            return;
        if (level->foe_wait == FEINT_TICKS && cell_ahead() == WRAITH)
            threaten();
        if (level->foe_wait & 1 && level->foe_wait < CLAW_FALL)
            redraw_rows(claw_y() - 2, CLAW_HEIGHT + 2);
        return;
    }
    /* On the first floor, the first claw hangs until the hero has tried a guard or a blow. */
    if (level->threat && !(state.has_fought | state.hero.floor))
        return;
    redraw_all();
    const uint8_t threat = level->threat, guard = level->guard;
    const uint8_t swings = threat ? level->swings - 1 : monster->swings;
    const bool parried = threat && level->parries;
    calm_foe();
    if (threat && guard != threat) {
        suffer(monster->strength);
    } else if (swings && !parried) {
        level->swings = swings;
        level->guard = held(BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP);
        level->foe_wait = (uint8_t)(monster->warning - HASTE_PER_FLOOR * state.hero.floor);
        threaten();
    } else {
        level->foe_reels = 1 + parried;
        level->foe_wait = REELING_TICKS;
        sound_play(CLANK);
    }
}

static void raise_guard(uint8_t side)
{
    struct Level *level = &state.level;
    if (level->guard != side)
        level->parries = level->foe_wait < PARRY_TICKS;
    level->guard = side;
}

static void cheer(uint16_t points)
{
    state.level.prize = points;
    state.level.cheering = CHEER_TICKS;
    score_add(points);
    sound_play(TREASURE);
}

/* A jab at a monster that is not reeling does little, and lowers the guard. After a parry, blows
 * and the kill count double. */
static void strike(void)
{
    struct Level *level = &state.level;
    if (level->striking)
        return;
    const uint8_t reels = level->foe_reels;
    const uint8_t blow = reels ? (uint8_t)multiply(BLOW + state.hero.gear, reels) : JAB;
    level->guard = level->parries = 0;
    level->striking = STRIKE_TICKS;
    level->foe_health = wounded(level->foe_health, blow);
    sound_note(NOTE_C6 + 7 * reels, 3);
    if (level->foe_health)
        return;
    cheer(multiply(level->foe_vigour, reels > 1 ? 2 : 1));
    set_cell(level->foe, level->foe == level->key_place ? KEY
                         : cell_ahead() == MIMIC        ? CHEST
                                                        : OPEN);
    level->foe = NO_FOE;
    calm_foe();
    sound_play(SLAIN);
}

#endif
