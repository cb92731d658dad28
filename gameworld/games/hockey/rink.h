/* The state, the teams, and the measures of the rink. */
#ifndef HOCKEY_RINK_H
#define HOCKEY_RINK_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { HOME, AWAY, NOBODY };
enum { MIDDLE_X = 64, MIDDLE_Y = 38, GOAL_LINE = 8, GOAL_REACH = 11, CORNER = 8, KEEPER_X = 13 };
enum {
    GOALS_TO_WIN = 5,
    MATCH_SECONDS = 45,
    OVERTIME_SECONDS = 20,
    TEAMS = 5,
    FULL_CHARGE = 28,
    STICK_LENGTH = 10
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
    uint8_t flipped; /* FLIPPED while looking left */
    bool fed;        /* on a fish: the next shot is a fireball */
    Timer wet;       /* in a hole, and then climbing out */
    Timer fumble;    /* the puck cannot be taken */
    Timer barge;     /* the rival's warning, a lunge, and then getting over it */
    Timer dizzy;
    Timer sprawl; /* the keeper is down */
} Side;

typedef struct Team {
    char name[6], trick[12];
    uint8_t push, keeper_speed, reaction_ticks;
    uint8_t shooting_x, wind_up;
    uint8_t patience; /* how long the player may keep the puck before it thinks of barging */
} Team;

enum { SNAIL, HARE, FOX, OWL, YETI };
static ROM const Team LADDER[TEAMS] = {
    {"SNAIL", "IN NO HURRY", 12, 160, 18, 40, 8, 90},
    {"HARE", "HOPS BARGES", 15, 200, 14, 44, 12, 50},
    {"FOX", "STEALS FISH", 17, 220, 11, 44, 16, 45},
    {"OWL", "CANNOT SINK", 18, 235, 8, 44, 18, 30},
    {"YETI", "SHOOTS FIRE", 18, 235, 8, 46, 14, 28},
};
/* From the fox on there are two holes, opposite each other about the middle. */
enum { HOLE_X = 44, HOLE_OFFSET = 13, CLIMBING_TICKS = 60, WET_TICKS = 110 };

typedef enum Phase { INTRODUCTION, FACE_OFF, PLAYING, CELEBRATION, TIME_UP } Phase;

static struct State {
    struct Play {
        Side sides[2];
        Body puck;
        uint8_t carried;        /* ticks since the puck changed hands */
        uint8_t fish_x, fish_y; /* x is 0 without a fish */
        uint8_t hole_y;         /* of the left hole */
        bool fireball;
        Timer thinking;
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

static bool is_sunk(const Side *side)
{
    return side->wet > CLIMBING_TICKS;
}

static uint8_t hole_row(uint8_t end)
{
    return end == HOME ? state.play.hole_y : 2 * MIDDLE_Y - state.play.hole_y;
}

#endif
