/* What a game of Mines remembers, and its measures. */
#ifndef GAMEWORLD_GAMES_MINES_STATE_H
#define GAMEWORLD_GAMES_MINES_STATE_H

#include "field.h"

#include "assets.h"

enum { LEVELS = 4, MINES_PER_LEVEL = 5, PAR_SECONDS = 300, LONGEST_SECONDS = 999 };
enum {
    GEM_HUNT = LEVELS,
    HINT_TICKS = 45,
    HINT_SECONDS = 15,
    HINT_SHOWN_TICKS = 90,
    ADVICE_TICKS = 180
};
enum { DEPTHS = 6, FIRST_MINES = 13, FIRST_HEARTS = 3, MOST_HEARTS = 4 };
/* Oil is counted in pairs of seconds. */
enum { FIRST_OIL = 90, MOST_OIL = 120, LOW_OIL = 10, OIL_PER_GEM = 5, OIL_PER_DEPTH = 25 };
/* Each gem of a field pays more than the last. */
enum { GEMS = 5, GEMS_TO_LEAVE = 3, GEM_POINTS = 50, GEM_HUNT_POINTS = 8000 };
typedef enum Advice { FLAG_FIRST, PULL_THE_FLAG } Advice;
enum { FLAG_TICKS = 22, RIPPLE_TICKS = 3, WORK_PER_TICK = 300 };
enum {
    ENDING_TICKS = 200,
    BLAST_TICKS = 24,
    SCENERY_TICKS = 32,
    CHEER_TICKS = 40,
    STEP_TICKS = 14
};
enum { CELL_SIZE = 8, PANEL_X = 98, CLOCK_Y = 17, MOLE_Y = 35 };
/* A cell that has been dug crumbles for a moment, and then opens its neighbours if it is blank. */
enum { CRUMBLING = OPEN | FLAG };
enum {
    COVERED_FRAME = 9,
    FLAG_FRAME,
    CRUMBLING_FRAME,
    MINE_FRAME,
    WRONG_FRAME,
    GEM_FRAME,
    LADDER_FRAME,
    ROCK_FRAME,
    PICK_FRAME,
    HEART_FRAME
};
/* Each phase is also the mole's face. */
typedef enum Phase { SWEEPING, PRESSING, CLEARED, BLOWN_UP, LAYING } Phase;

static struct State {
    struct {
        SavedWord best_seconds[LEVELS];
        uint8_t level; /* modulo LEVELS; 0 for the gem hunt */
    } saved;
    struct Round {
        Phase phase;
        uint8_t cursor, covered, flags, age;
        uint8_t ladder; /* the place of the first dig */
        uint8_t pick;   /* the place of the one prize that is no gem */
        uint8_t gems;   /* found so far */
        bool rippling, gems_are_laid;
        Advice advice_given;
        Timer second, ripple, hint, advice, cheer, step;
        uint16_t seconds; /* 0 until the first dig */
    } round;
    uint8_t depth, hearts, oil;
    Field field;
} state;

static uint8_t level_chosen(void)
{
    return state.saved.level ? state.saved.level % LEVELS : GEM_HUNT;
}

static uint8_t mines_chosen(void)
{
    return (uint8_t)((level_chosen() + 1) * MINES_PER_LEVEL);
}

static bool hunts_gems(void)
{
    return !state.saved.level;
}

#endif
