/* Motocross's rules. The player and the rival ride by the same physics. */
#ifndef MOTOCROSS_RULES_H
#define MOTOCROSS_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

/* In the order of the map's legend. */
enum { FLAT, HUMP, TABLE, KICKER, FIRST_HOLE, FIRST_OIL = 11, SPARE_LIFE = 14, FINISH_LINE };
enum { PIECE = 64, HAZARD_X = 16, LANES = 4, LANE = 8, LAST_LANE_Y = (LANES - 1) * LANE };
/* Speeds and heights are in 64ths of a pixel. */
enum {
    UNIT = 64,
    TOP_SPEED = 140,
    RIVAL_SPEED = 108,
    CHASING_SPEED = 156,
    CHASING_GAP = 20,
    OIL_SPEED = 48,
    JOLT_SPEED = 90,
    GRAVITY = 4
};
/* Tilt is positive with the nose up. */
enum { LEAN = 2, WHEEL_UP = 8, NOSE_HIGH = 24, STEEP_BACK = 60, STEEP_FRONT = -44, LOOPED = 76 };
enum { LIVES = 4, MOST_LIVES = 5, CRASH_TICKS = 64, LIGHTS_TICKS = 90, PODIUM_TICKS = 150 };
enum { SLIDING_UNTIL = CRASH_TICKS / 2 };
/* Times are in tenths of a second. */
enum { TENTH_TICKS = 6, PIECE_TENTHS = 8, LEAST_PIECE_TENTHS = 6, SPARE_TENTHS = 50 };
enum { START_X = 32, HEAD_START = 28, TRACK_POINTS = 200, WIN_POINTS = 300 };

/* The lanes that each piece covers, the farthest in bit 0. */
static ROM const uint8_t COVERED_LANES[] = {0, 0, 0, 0, 3, 12, 6, 9, 7, 14, 15, 3, 12, 6, 2, 0};

/* Where a ramp stops rising, starts falling and ends. Only the kicker is steeper than 1 in 2. */
typedef struct Ramp {
    uint8_t crest, brink, end;
} Ramp;
static ROM const Ramp RAMPS[] = {{12, 12, 24}, {18, 38, 56}, {11, 15, 26}};

typedef struct Bike {
    uint16_t x;
    int16_t height;
    uint8_t fraction, speed, top_speed, lane_y;
    int8_t climb, tilt, steering, slope;
    bool flying;
    Timer crash;
} Bike;

typedef struct Race {
    Bike player, rival;
    uint16_t time, time_left;
    uint8_t length;
    Timer lights, podium, tenth;
    bool life_taken, won, record;
} Race;

static struct State {
    Race race;
    uint8_t first_track, track, lives, piece_tenths;
    struct {
        SavedWord times[TRACKS_LEVELS];
        uint8_t furthest;
    } saved;
} state;

static OUT_OF_LINE uint8_t piece_number(uint16_t x)
{
    return (uint8_t)(x / PIECE);
}

static OUT_OF_LINE uint8_t piece_at(uint8_t number)
{
    const uint8_t piece = number < TRACKS_WIDTH ? map_cell(TRACKS, number, state.track) : FLAT;
    return piece == SPARE_LIFE && state.race.life_taken ? FLAT : piece;
}

static bool is_ramp(uint8_t piece)
{
    return (uint8_t)(piece - HUMP) < LENGTH_OF(RAMPS);
}

static OUT_OF_LINE bool covers(uint8_t piece, uint8_t lane_y)
{
    return COVERED_LANES[piece] >> (uint8_t)(lane_y + LANE / 2) / LANE & 1;
}

static OUT_OF_LINE uint8_t ramp_height(uint8_t piece, uint8_t along)
{
    if (!is_ramp(piece)) {
        return 0;
    }
    const ROM Ramp *ramp = &RAMPS[piece - HUMP];
    if (along >= ramp->end)
        return 0;
    if (along > ramp->brink)
        along = ramp->end - along;
    else if (along > ramp->crest)
        along = ramp->crest;
    return piece == KICKER ? along : along / 2;
}

static void begin_race(void)
{
    Race *race = &state.race;
    *race = (Race){0};
    race->player.x = START_X;
    race->player.lane_y = 2 * LANE;
    race->player.top_speed = TOP_SPEED;
    race->rival.x = START_X + HEAD_START;
    race->lights = LIGHTS_TICKS;
    while (piece_at(race->length) != FINISH_LINE)
        race->length++;
    race->time_left = multiply(race->length, state.piece_tenths) + SPARE_TENTHS;
    sound_play(LIGHTS);
}

static void start(void)
{
    state.track = state.first_track;
    state.lives = LIVES;
    state.piece_tenths = PIECE_TENTHS;
    begin_race();
}

static OUT_OF_LINE void make_noise(const Bike *bike, Tune effect)
{
    if (bike == &state.race.player)
        sound_play(effect);
}

static OUT_OF_LINE void crash(Bike *bike)
{
    if (bike->crash || state.race.podium)
        return;
    bike->crash = CRASH_TICKS;
    bike->tilt = 0;
    make_noise(bike, CRASH);
    if (bike == &state.race.player)
        state.lives--;
}

/* A lane change, once begun, runs to the middle of the next lane. */
static void steer(Bike *bike, uint8_t buttons)
{
    const int8_t wish = stick_y(buttons);
    if (wish || bike->lane_y % LANE == 0)
        bike->steering = wish;
    bike->lane_y = (uint8_t)clamp(bike->lane_y + bike->steering, 0, LAST_LANE_Y);
}

static void lean(Bike *bike, uint8_t buttons)
{
    int8_t tilt = bike->tilt;
    if (buttons & BUTTON_LEFT && bike->speed)
        tilt += LEAN;
    else if (buttons & BUTTON_RIGHT || !bike->flying)
        tilt -= LEAN;
    bike->tilt = tilt = clamp(tilt, bike->flying ? -LOOPED : 0, LOOPED);
    if (tilt == LOOPED && !bike->flying)
        crash(bike);
}

static void drive(Bike *bike, uint8_t buttons)
{
    uint8_t speed = bike->speed;
    if (bike->flying) {
        if (bike->tilt > NOSE_HIGH && speed > OIL_SPEED)
            speed--;
    } else if (bike->crash) {
        speed = bike->crash > SLIDING_UNTIL ? OIL_SPEED : 0;
    } else if (buttons & BUTTON_FIRE && speed < bike->top_speed) {
        speed = (uint8_t)(speed + (speed < JOLT_SPEED ? 2 : 1));
    } else if (speed) {
        speed--;
    }
    bike->speed = speed;
    const uint8_t travel = bike->fraction + speed;
    bike->x += travel / UNIT;
    bike->fraction = travel % UNIT;
}

static void meet_hazard(Bike *bike, uint8_t piece)
{
    if (piece == SPARE_LIFE) {
        if (bike != &state.race.player)
            return;
        state.race.life_taken = true;
        if (state.lives < MOST_LIVES)
            state.lives++;
        sound_play(SPARE);
    } else if (piece < FIRST_OIL) {
        crash(bike);
        /* A wreck slides on until it is clear, so that one slip costs one life. */
        if (bike->crash && bike->crash < SLIDING_UNTIL + 2)
            bike->crash = SLIDING_UNTIL + 2;
    } else if (bike->speed > OIL_SPEED) {
        bike->speed = OIL_SPEED;
        make_noise(bike, SKID);
    }
}

static void follow_ground(Bike *bike)
{
    const uint8_t piece = piece_at(piece_number(bike->x)), along = bike->x % PIECE;
    const uint8_t ground = ramp_height(piece, along);
    bike->climb = clamp(bike->climb - GRAVITY, -120, 120);
    bike->height += bike->climb;
    const int8_t slope = (int8_t)(ramp_height(piece, along + 2) - ground);
    /* A small gap is taken up by the suspension. */
    const int16_t gap = (int16_t)(bike->height - ground * UNIT);
    if (gap > (bike->flying ? 0 : 2 * UNIT)) {
        bike->flying = true;
        return;
    }
    if (bike->flying && (bike->tilt > STEEP_BACK || bike->tilt < STEEP_FRONT))
        crash(bike);
    if (slope > 0 && bike->slope <= 0 && bike->tilt < WHEEL_UP && bike->speed > JOLT_SPEED) {
        bike->speed -= bike->speed / 3;
        make_noise(bike, SKID);
    }
    /* The crest throws the bike up. */
    bike->flying = bike->slope > 0 && slope <= 0;
    bike->slope = slope;
    bike->height = ground * UNIT;
    bike->climb =
        (int8_t)(bike->flying ? bike->speed / 2 + (piece == KICKER ? bike->speed / 8 : 0) : 0);
    if ((uint8_t)(along - HAZARD_X) < HAZARD_WIDTH && covers(piece, bike->lane_y))
        meet_hazard(bike, piece);
}

static OUT_OF_LINE void ride(Bike *bike, uint8_t buttons)
{
    if (bike->crash) {
        bike->crash--;
        buttons = 0;
    }
    steer(bike, buttons);
    lean(bike, buttons);
    drive(bike, buttons);
    follow_ground(bike);
}

/* Full throttle, towards the nearest lane that the next hazard leaves free. */
static uint8_t racing_line(const Bike *bike)
{
    const uint8_t piece = piece_at(piece_number(bike->x + PIECE - HAZARD_X - HAZARD_WIDTH));
    if (covers(piece, bike->lane_y)) {
        for (uint8_t away = LANE; away <= LAST_LANE_Y; away += LANE) {
            if (bike->lane_y >= away - LANE / 2 && !covers(piece, bike->lane_y - away))
                return BUTTON_FIRE | BUTTON_UP;
        }
        return BUTTON_FIRE | BUTTON_DOWN;
    }
    return BUTTON_FIRE;
}

/* A wheelie into each ramp, and a level flight. */
static uint8_t racing_lean(const Bike *bike)
{
    if (is_ramp(piece_at(piece_number(bike->x + PIECE))) && bike->x % PIECE > 40 &&
        bike->tilt < NOSE_HIGH)
        return BUTTON_LEFT;
    return bike->flying && bike->tilt > WHEEL_UP ? BUTTON_RIGHT : 0;
}

/* Whoever runs into the other's back wheel loses speed. */
static OUT_OF_LINE void shunt(Bike *behind, const Bike *ahead)
{
    if ((uint16_t)(ahead->x - behind->x) < 12 && distance(ahead->lane_y, behind->lane_y) < 4 &&
        !behind->flying && !ahead->flying && !ahead->crash && behind->speed > ahead->speed) {
        behind->speed = ahead->speed - ahead->speed / 8;
        make_noise(behind, SKID);
    }
}

static void cross_the_line(Race *race)
{
    race->podium = PODIUM_TICKS;
    race->won = race->player.x >= race->rival.x;
    score_add((uint16_t)(race->time_left + (race->won ? TRACK_POINTS + WIN_POINTS : TRACK_POINTS)));
    sound_play(FINISH);
    /* No time yet is 0, which wraps round to the longest. */
    if (race->time <= (uint16_t)(word_get(state.saved.times[state.track]) - 1)) {
        word_set(state.saved.times[state.track], race->time);
        race->record = true;
    }
    if (state.track == state.saved.furthest && state.track < TRACKS_LEVELS - 1)
        state.saved.furthest++;
    save_changed();
}

static void next_race(void)
{
    if (++state.track == TRACKS_LEVELS) {
        state.track = 0;
        if (state.piece_tenths > LEAST_PIECE_TENTHS)
            state.piece_tenths--;
    }
    begin_race();
}

static void update(void)
{
    Race *race = &state.race;
    if (race->lights) {
        if (race->lights-- < LIGHTS_TICKS) {
            redraw_none();
            redraw_rows(0, 16);
        }
        return;
    }
    ride(&race->player, race->podium ? 0 : held(BUTTON_STICK | BUTTON_FIRE));
    /* The rival never lets a lead grow, so one slip lets it past. */
    race->rival.top_speed = race->player.x > race->rival.x + CHASING_GAP
                                ? CHASING_SPEED
                                : (uint8_t)(RIVAL_SPEED + 2 * state.track);
    ride(&race->rival, race->podium ? 0 : racing_line(&race->rival) | racing_lean(&race->rival));
    shunt(&race->player, &race->rival);
    shunt(&race->rival, &race->player);
    if (race->podium) {
        if (timer_expires(&race->podium))
            next_race();
        return;
    }
    if (timer_every(&race->tenth, TENTH_TICKS)) {
        race->time++;
        race->time_left--;
    }
    if (!sound_is_playing() && ticks() % 4 == 0)
        sound_note(NOTE_C2 + race->player.speed / 8 + (race->player.flying ? 5 : 0), 2);
    if (!race->time_left || (!state.lives && race->player.crash <= 1))
        game_over();
    else if (state.lives && piece_number(race->player.x) == race->length)
        cross_the_line(race);
}

#endif
