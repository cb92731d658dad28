/* What a fighter is and how any of them moves. Time is counted in beats, of two ticks. */
#ifndef GAMEWORLD_GAMES_BRAWLER_FIGHTERS_H
#define GAMEWORLD_GAMES_BRAWLER_FIGHTERS_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { LEFT_X = 8, RIGHT_X = 119, FOES = 3, TOUCH = 14, REACH = 24, CLEARANCE = 14 };
/* Fighters and their marks lie between these rows, unless they are off the ground. */
enum { SKY_Y = 8, MARK_Y = 16, BODY_Y = 40, FLOOR_Y = 56 };
enum { STAGES = 16, BELTS = 3, TOP_COMBO = 99 };

/* What a fighter is doing. The first six are also the foes' styles, each named for its answer. */
enum { PUNCH, PARRY, SWEEP, LIFT, JUMP, KICK, BOOT, REEL, STAND };
/* A foe is on his feet from WAIT to DAZED. */
enum { WAIT = STAND + 1, REAR, STRIKE, DAZED, CHARGE, DROP, FLY, HELD, LIE, GONE };
/* A foe's face is RAT plus his style, and a master's WOLF plus his district. */
enum { CAT, RAT, WOLF = RAT + KICK + 1, BULL, TIGER, DRAGON };
/* The first four strengthen the move of the same number. */
enum { IRON, CALM, WHIRL, OX, CHI, TEA, SKILLS };

/* Offsets are forwards and down from the middle of the body. No `gear_x` is no gear. */
typedef struct Pose {
    uint8_t beats, body;
    int8_t head_x, head_y, gear_x, gear_y;
} Pose;

static ROM const Pose POSES[] = {
    [PUNCH] = {5, 2, 1, -14, 0, 0},       [PARRY] = {18, 3, -1, -12, 0, 0},
    [SWEEP] = {11, 4, 0, -8, 0, 0},       [LIFT] = {75, 5, 0, -14, 0, 0},
    [JUMP] = {0, 1, 0, -14, 0, 0},        [KICK] = {0, 6, -3, -14, 0, 0},
    [BOOT] = {8, 6, -3, -14, 0, 0},       [REEL] = {8, 7, -3, -13, 0, 0},
    [STAND] = {0, 0, 0, -14, 0, 0},       [WAIT] = {12, 8, 0, -13, 9, -5},
    [REAR] = {22, 10, -1, -14, -11, -11}, [STRIKE] = {16, 11, 3, -13, 15, -4},
    [DAZED] = {44, 8, 2, -10, 0, 0},      [CHARGE] = {0, 11, 5, -9, 16, 0},
    [DROP] = {0, 10, 0, -14, 0, 0},       [FLY] = {0, 12, -9, -2, 0, 0},
    [HELD] = {0, 12, -9, -2, 0, 0},       [LIE] = {14, 12, -9, 0, 0, 0},
};

typedef struct Fighter {
    uint8_t act, x, height; /* the height is in half pixels */
    int8_t way, speed, rise;
    uint8_t face, style, health;
    Timer timer;
} Fighter;

/* The cat's star is a bolt of chi or one that he has parried. It is gone when it has no speed. */
typedef struct Star {
    uint8_t x, damage; /* to foes; 0 if it is theirs */
    int8_t speed;
} Star;

static struct State {
    Fighter cat, foes[FOES];
    Star star;
    uint8_t combo, jabs, spark_x, to_come, to_beat, advice;
    Timer freeze, mercy, turn, lull;
    uint8_t skills[SKILLS], owed, choice;
    uint8_t stage, picked;
    struct {
        uint8_t reached;
    } saved;
} state;

static OUT_OF_LINE void redraw_street_from(uint8_t y)
{
    redraw_rows(y, FLOOR_Y - y);
}

static OUT_OF_LINE void begin(Fighter *fighter, uint8_t act)
{
    fighter->act = act;
    fighter->speed = 0;
    fighter->timer = POSES[act].beats;
    redraw_all();
}

static bool is_standing(const Fighter *foe)
{
    return foe->act <= DAZED;
}

/* How far in front of `from` the other is: over 127 if he is behind. */
static OUT_OF_LINE uint8_t lead(const Fighter *from, const Fighter *to)
{
    const uint8_t ahead = to->x - from->x;
    return from->way < 0 ? (uint8_t)-ahead : ahead;
}

/* Holds the fight still for a moment, under a spark. */
static void jolt(const Fighter *fighter)
{
    state.spark_x = fighter->x;
    state.freeze = 3;
    redraw_all();
}

/* Every point of health that a foe loses pays more for a longer combo. A blow with speed sends him
 * flying, and one without dazes him. */
static OUT_OF_LINE void hit(Fighter *foe, Arg8 damage, int8_t speed)
{
    if (state.combo < TOP_COMBO)
        state.combo++;
    for (; damage && foe->health; damage--) {
        foe->health--;
        score_add(1 + state.combo / 8);
    }
    sound_note(NOTE_C6 + 8 + state.combo % 16, 3);
    jolt(foe);
    if (!foe->health && !speed)
        speed = (int8_t)(foe->way < 0 ? 3 : -3);
    if (speed) {
        begin(foe, FLY);
        foe->speed = speed;
        foe->rise = 5;
    } else if (foe->act != DAZED) {
        begin(foe, DAZED);
    }
}

/* A body or a star knocks down every foe in its way but a master, whatever his guard. */
static OUT_OF_LINE void bowl(uint8_t x, int8_t speed, Arg8 damage)
{
    FOR_EACH(Fighter, foe, state.foes) {
        if (is_standing(foe) && foe->face < WOLF && distance(foe->x, x) < TOUCH - 4)
            hit(foe, damage, speed < 0 ? -1 : 1);
    }
}

static OUT_OF_LINE void throw_star(const Fighter *from, uint8_t damage)
{
    state.star = (Star){from->x, damage, (int8_t)(from->way < 0 ? -3 : 3)};
}

/* True when his act is over. Its time runs only on the ground. */
static OUT_OF_LINE bool move(Fighter *fighter)
{
    const uint8_t x = (uint8_t)(fighter->x + fighter->speed);
    if (x >= LEFT_X && x <= RIGHT_X)
        fighter->x = x;
    else if (fighter->act == CHARGE)
        hit(fighter, 2, 0);
    else if (fighter->act == FLY)
        fighter->speed = (int8_t)(x < LEFT_X ? 1 : -1);
    if (fighter->speed)
        redraw_street_from(MARK_Y);
    if (fighter->height | fighter->rise) {
        redraw_street_from(SKY_Y);
        fighter->height = (uint8_t)(fighter->height + fighter->rise--);
        if ((int8_t)fighter->height > 0)
            return false;
        fighter->height = 0;
        fighter->rise = 0;
        if (!fighter->timer)
            return true;
    }
    return timer_expires(&fighter->timer);
}

#endif
