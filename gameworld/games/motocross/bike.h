/* The track, and how a bike rides on it. The player and the rivals share these physics. */
#ifndef MOTOCROSS_BIKE_H
#define MOTOCROSS_BIKE_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

/* In the order of the map's legend. */
enum { FLAT, FIRST_RAMP, FIRST_BARRELS = 4, CAN = 10, SHEEP, POND, FINISH_LINE };
enum { FLOOR_Y = 46, PIECE = 64, LANES = 3, LANE = 8, LAST_LANE_Y = (LANES - 1) * LANE };
/* Where things lie along their piece. */
enum { THING_X = 20, THING_LENGTH = 20, POND_X = 8, POND_LENGTH = 36, RAMP_X = 32, LIP_X = 56 };
/* Speeds and heights are in 64ths of a pixel. */
enum { UNIT = 64, SLIDING_SPEED = 40, CRUISE_SPEED = 112, TURBO_SPEED = 164, GRAVITY = 3 };
enum { LIP_HEIGHT = 9 * UNIT, CLEARING_HEIGHT = 7 * UNIT };
/* A turn is 256, and tilt is positive with the nose up. */
enum { SPIN = 8, LEAN = 4, RAMP_TILT = 20, SAFE_TILT = 44 };
enum { FULL_TANK = 127, FIRST_TANK = 64, LANDING_FUEL = 12, FLIP_FUEL = 50, CAN_FUEL = 32 };
enum { LANDING_POINTS = 5, FLIP_POINTS = 20, STOMP_POINTS = 30, CAN_POINTS = 10 };
enum { RIVALS = 3, CRASH_TICKS = 64, SLIDING_UNTIL = CRASH_TICKS / 2, NEWS_TICKS = 45 };
/* Where each begins in HEADLINES. */
enum {
    NO_NEWS,
    FLIPPED_TWICE,
    FLIPPED_ONCE = 8,
    STOMPED = 14,
    BLOCKED = 21,
    SPIN_NOW = 31,
    STOP_SPINNING = 38
};

/* The lanes that each piece covers, the farthest in bit 0, and the lane in which to take it. */
static ROM const uint8_t COVERED_LANES[] = {0, 1, 2, 4, 1, 2, 4, 3, 6, 5, 0, 7, 7, 0};
static ROM const uint8_t BEST_LANE_Y[CAN] = {0, 0, 8, 16, 8, 16, 8, 16, 0, 8};

typedef struct Bike {
    uint16_t x;
    int16_t height, tilt;
    uint8_t fraction, speed, top_speed, lane_y, goal_y;
    int8_t climb;
    bool flying;
    Timer crash;
} Bike;

typedef struct Race {
    Bike bikes[1 + RIVALS]; /* the player first */
    /* `unmet` rivals are still out of sight ahead. `can_taken` is the number of a piece. */
    uint16_t time; /* in tenths of a second */
    uint8_t length, fuel, place, unmet, can_taken, news, sheep_y, sheep_goal, goal_before_push;
    Timer doubt, lights, podium, tenth, news_left;
} Race;

static struct State {
    Race race;
    /* The gauges lag a little, so that their page is not sent every tick. */
    struct {
        uint8_t fuel, progress, place, news;
    } shown;
    uint8_t first_track, track, lives;
    struct {
        SavedWord times[TRACKS_LEVELS];
        uint8_t furthest;
    } saved;
} state;

#define PLAYER (&state.race.bikes[0])

static OUT_OF_LINE uint8_t piece_number(uint16_t x)
{
    return (uint8_t)(x / PIECE);
}

static uint8_t piece_at(uint8_t number)
{
    if (number >= TRACKS_WIDTH)
        return FLAT;
    return map_cell(TRACKS, number, state.track);
}

static bool is_ramp(uint8_t piece)
{
    return (uint8_t)(piece - FIRST_RAMP) < LANES;
}

static OUT_OF_LINE uint8_t lane_of(uint8_t lane_y)
{
    return (uint8_t)(lane_y + LANE / 2) / LANE;
}

/* A can lies in the near lane or the far one, by the number of its piece. */
static bool has_can(uint8_t number, uint8_t lane_y)
{
    return piece_at(number) == CAN && number != state.race.can_taken &&
           lane_of(lane_y) == (number & 2);
}

static OUT_OF_LINE bool covers(uint8_t piece, uint8_t lane_y)
{
    if (piece == SHEEP)
        return distance(lane_y, state.race.sheep_y) < LANE - 2;
    return COVERED_LANES[piece] >> lane_of(lane_y) & 1;
}

static void make_noise(const Bike *bike, Tune effect)
{
    if (bike == PLAYER)
        sound_play(effect);
}

static OUT_OF_LINE void announce(uint8_t news)
{
    state.race.news = news;
    state.race.news_left = NEWS_TICKS;
    redraw_rows(0, 1);
}

static OUT_OF_LINE void reward(uint8_t fuel, uint8_t points, uint8_t news)
{
    const uint8_t total = state.race.fuel + fuel;
    state.race.fuel = total > FULL_TANK ? FULL_TANK : total;
    score_add(points);
    sound_play(STUNT_CHEER);
    announce(news);
}

static void crash(Bike *bike)
{
    if (bike->crash || state.race.podium)
        return;
    bike->crash = CRASH_TICKS;
    make_noise(bike, CRASH);
}

/* In the air a bike spins, and rights itself when let go. */
static void lean(Bike *bike, int8_t push)
{
    int16_t tilt = bike->tilt;
    if (bike->flying && push)
        tilt -= (int8_t)(push * SPIN);
    else if ((int8_t)tilt < 0)
        tilt += LEAN;
    else if ((int8_t)tilt)
        tilt -= LEAN;
    /* A wreck cartwheels. */
    if (bike->crash)
        tilt = bike->crash > SLIDING_UNTIL ? bike->crash * SPIN : 0;
    bike->tilt = tilt;
}

static void drive(Bike *bike)
{
    uint8_t speed = bike->speed;
    if (bike->crash)
        speed = bike->crash > SLIDING_UNTIL ? SLIDING_SPEED : 0;
    else if (!bike->flying && speed < bike->top_speed)
        speed += 3;
    else if (!bike->flying && speed > bike->top_speed + 2)
        speed -= 3;
    bike->speed = speed;
    const uint8_t travel = bike->fraction + speed;
    bike->x += travel / UNIT;
    bike->fraction = travel % UNIT;
}

/* A wreck slides on until it is clear, so that one slip costs one crash. */
static void meet(Bike *bike)
{
    crash(bike);
    if (bike->crash && bike->crash < SLIDING_UNTIL + 2)
        bike->crash = SLIDING_UNTIL + 2;
}

/* One flip pays 20, and two 80. */
static OUT_OF_LINE void land(Bike *bike)
{
    int8_t turns = (int8_t)((uint16_t)(bike->tilt + 128) >> 8);
    if (turns < 0)
        turns = (int8_t)-turns;
    bike->flying = false;
    bike->tilt = (int8_t)bike->tilt;
    if (distance(bike->tilt, 0) > SAFE_TILT)
        crash(bike);
    else if (bike != PLAYER || bike->crash || bike->climb > -UNIT)
        return;
    else if (turns > 1)
        reward(2 * FLIP_FUEL, 4 * FLIP_POINTS, FLIPPED_TWICE);
    else if (turns)
        reward(FLIP_FUEL, FLIP_POINTS, FLIPPED_ONCE);
    else
        reward(LANDING_FUEL, LANDING_POINTS, NO_NEWS);
}

/* On the screen. Height above the ramps is halved, to keep the far lane's jumps in view. */
static OUT_OF_LINE uint8_t wheels_y(const Bike *bike)
{
    uint8_t height = (uint8_t)((uint16_t)bike->height / UNIT);
    if (height > 8)
        height = height / 2 + 4;
    return (uint8_t)(FLOOR_Y + bike->lane_y - height);
}

static void follow_ground(Bike *bike)
{
    const uint8_t piece = piece_at(piece_number(bike->x)), along = bike->x % PIECE;
    int16_t ground = 0;
    if (covers(piece, bike->lane_y)) {
        if (is_ramp(piece)) {
            if ((uint8_t)(along - RAMP_X) < LIP_X - RAMP_X)
                ground = (uint8_t)(along - RAMP_X) * (UNIT / 2);
        } else if (bike->height < CLEARING_HEIGHT &&
                   (piece == POND ? (uint8_t)(along - POND_X) < POND_LENGTH
                                  : (uint8_t)(along - THING_X) < THING_LENGTH)) {
            meet(bike);
        }
    }
    if (bike->flying) {
        if (bike->climb > -120)
            bike->climb -= GRAVITY;
        bike->height += bike->climb;
        if (bike->height > ground)
            return;
        land(bike);
    } else if (bike->height > ground) {
        bike->flying = true;
        bike->climb = (int8_t)(bike->height >= LIP_HEIGHT ? bike->speed / 2 + 12 : 0);
        return;
    }
    if (ground)
        bike->tilt = RAMP_TILT;
    bike->height = ground;
}

static void approach(uint8_t *y, uint8_t goal)
{
    if (*y < goal)
        ++*y;
    else if (*y > goal)
        --*y;
}

static void ride(Bike *bike, int8_t push)
{
    if (bike->crash)
        bike->crash--;
    else
        approach(&bike->lane_y, bike->goal_y);
    lean(bike, push);
    drive(bike);
    follow_ground(bike);
}

#endif
