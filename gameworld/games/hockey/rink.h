/* The state, and the measures of the rink. */
#ifndef HOCKEY_RINK_H
#define HOCKEY_RINK_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { HOME, AWAY, NOBODY };
enum { MIDDLE_X = 64, MIDDLE_Y = 38, GOAL_LINE = 8, GOAL_REACH = 11, KEEPER_X = 11 };
enum { GOALS_TO_WIN = 10, TEAMS = 5, FULL_CHARGE = 28, STICK_LENGTH = 8 };
enum { EAST = 0, SOUTH = 64, WEST = 128, NORTH = 192, SLANT = 32 };

/* Places and speeds are in 256ths of a pixel. */
typedef struct Axis {
    uint16_t place;
    int16_t speed;
} Axis;

typedef struct Body {
    Axis x, y;
} Body;

#define pixel(axis) ((uint8_t)((axis).place >> 8))

typedef struct Side {
    Body skater;
    Axis keeper;
    uint8_t buttons, facing, stride, charge;
    Timer fumble; /* the puck cannot be taken until it runs out */
    Timer save;
} Side;

typedef struct Skill {
    uint8_t push, keeper_speed, reaction_ticks, foresight, wind_up;
    bool crafty; /* swerves, and picks the open corner */
} Skill;

static ROM const char TEAM_NAMES[TEAMS][8] = {"SNAILS", "HARES", "FOXES", "OWLS", "YETIS"};
static ROM const Skill LADDER[TEAMS] = {
    {9, 10, 20, 0, 1, false},  {13, 24, 14, 0, 6, false},  {14, 44, 10, 8, 10, true},
    {16, 70, 7, 14, 16, true}, {19, 104, 4, 20, 24, true},
};

typedef enum __attribute__((packed)) Phase { INTRODUCTION, FACE_OFF, PLAYING, CELEBRATION } Phase;

static struct State {
    struct Play {
        Side sides[2];
        Body puck;
        Timer guard; /* a puck just won cannot be stolen */
        Timer thinking, spray;
    } play;
    uint8_t carrier, goals[2], team, first_team;
    Phase phase;
    Timer wait;
    uint8_t reached; /* saved: the highest team that may be chosen */
} state;

static OUT_OF_LINE ROM const Skill *rival(void)
{
    return &LADDER[state.team];
}

static OUT_OF_LINE Side *side_of(uint8_t index)
{
    return index == HOME ? &state.play.sides[HOME] : &state.play.sides[AWAY];
}

/* Where a skater's blade is, along the axis for which `angle` gives the sine. */
static OUT_OF_LINE uint8_t blade(const Axis *axis, uint8_t angle)
{
    return (uint8_t)(pixel(*axis) + scale(STICK_LENGTH, sine(angle)));
}

#endif
