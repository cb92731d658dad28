/* The state, the teams, and the measures of the rink. */
#ifndef HOCKEY_RINK_H
#define HOCKEY_RINK_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { HOME, AWAY, NOBODY };
enum { MIDDLE_X = 64, MIDDLE_Y = 38, GOAL_LINE = 8, GOAL_REACH = 11, CORNER = 8, KEEPER_X = 14 };
enum {
    GOALS_TO_WIN = 5,
    MATCH_SECONDS = 45,
    OVERTIME_SECONDS = 20,
    TEAMS = 5,
    FULL_CHARGE = 28,
    STICK_LENGTH = 8
};
enum { EAST = 0, SOUTH = 64, WEST = 128, NORTH = 192, SLANT = 32 };

typedef struct Axis {
    Fine place;
    int16_t speed;
} Axis;

typedef struct Body {
    Axis x, y;
} Body;

#define pixel(axis) pixel_of((axis).place)

typedef struct Side {
    Body skater;
    Fine keeper;
    uint8_t aim; /* the row of the other net that a shot goes to */
    uint8_t buttons, facing, stride, charge;
    Timer fumble; /* the puck cannot be taken */
    Timer barge;  /* a lunge, and then getting over it */
    Timer dizzy;
    Timer sprawl; /* the keeper is down */
} Side;

typedef struct Team {
    char manner[6], name[7];
    uint8_t push, keeper_speed, reaction_ticks, foresight;
    uint8_t shooting_x, wind_up;
    uint8_t patience; /* how long the player may keep the puck before being barged */
} Team;

enum { FIRST_CRAFTY_TEAM = 2 }; /* these pick the open corner */
static ROM const Team LADDER[TEAMS] = {
    {"SLOW", "SNAILS", 11, 36, 18, 0, 36, 8, 200},  {"QUICK", "HARES", 20, 66, 10, 0, 46, 14, 90},
    {"SLY", "FOXES", 18, 84, 8, 8, 42, 16, 60},     {"WISE", "OWLS", 19, 116, 6, 16, 42, 18, 50},
    {"ROUGH", "YETIS", 22, 150, 4, 16, 44, 18, 20},
};

typedef enum Phase { INTRODUCTION, FACE_OFF, PLAYING, CELEBRATION, TIME_UP } Phase;

static struct State {
    struct Play {
        Side sides[2];
        Body puck;
        uint8_t carried; /* ticks since the puck changed hands */
        Timer thinking, spray;
    } play;
    uint8_t carrier, goals[2], team, first_team;
    bool overtime; /* after a level match: no keepers, and the next goal wins */
    Phase phase;
    Timer wait, second, clock;
    uint8_t reached; /* saved: the highest team that may be chosen */
} state;

static ROM const Team *rival(void)
{
    return &LADDER[state.team];
}

static Side *side_of(uint8_t index)
{
    return index == HOME ? &state.play.sides[HOME] : &state.play.sides[AWAY];
}

/* A column given for the home end, at either side's end. */
static uint8_t at_end(uint8_t index, uint8_t x)
{
    return index == HOME ? x : SCREEN_WIDTH - x;
}

/* Where a skater's blade is, along the axis for which `angle` gives the sine. */
static uint8_t blade(const Axis *axis, Arg8 angle)
{
    return (uint8_t)(pixel(*axis) + scale(STICK_LENGTH, sine(angle)));
}

#endif
