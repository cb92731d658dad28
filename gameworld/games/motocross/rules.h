/* Motocross's rules. The player and the rival ride by the same physics. */
#ifndef MOTOCROSS_RULES_H
#define MOTOCROSS_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

/* In the order of the map's legend. */
enum {
    FLAT,
    HUMP,
    TABLE,
    KICKER,
    FIRST_SPIKES,
    ALL_SPIKES = 10,
    FIRST_OIL,
    SPARE_LIFE = 14,
    FINISH_LINE
};
enum { PIECE = 64, HAZARD_X = 16, LANES = 4, LANE = 8, LAST_LANE_Y = (LANES - 1) * LANE };
/* Speeds and heights are in 64ths of a pixel. */
enum {
    UNIT = 64,
    OIL_SPEED = 48,
    JOLT_SPEED = 90,
    CRUISE_SPEED = 112,
    TURBO_SPEED = 164,
    GRAVITY = 4
};
/* The rival gains RIVAL_GAIN in two tracks. It stays on a leader's tail for half of the race, and
 * eases off when it is far ahead. */
enum { RIVAL_SPEED = 116, RIVAL_GAIN = 5, RIVAL_EASING = 16, TAIL_GAP = 16, EASING_GAP = 64 };
/* Tilt is positive with the nose up. A ramp adds KICK to it. */
enum { LEAN = 2, WHEEL_UP = 8, LEVEL = 10, KICK = 20, NOSE_HIGH = 30 };
enum { STEEP_BACK = 60, STEEP_FRONT = -44, LOOPED = 76 };
enum { BOILING = 127, HOT = 96, LANDING_COOLS = 32 };
enum { LIVES = 3, MOST_LIVES = 5, CRASH_TICKS = 64, SLIDING_UNTIL = CRASH_TICKS / 2 };
enum { LIGHTS_TICKS = 90, PODIUM_TICKS = 150, CHEER_TICKS = 30, TENTH_TICKS = 6 };
enum { START_X = 32, HEAD_START = 28 };
/* Each tenth of a second under par is a point too. */
enum { LANDING_POINTS = 20, WIN_POINTS = 300, TRACK_POINTS = 50, CUP_POINTS = 250, PAR_TENTHS = 8 };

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
    uint16_t time; /* in tenths of a second */
    uint8_t length, heat, lane_before_push;
    Timer doubt, lights, podium, tenth, cheer, blocked;
    bool stalled, won, record;
} Race;

static struct State {
    Race race;
    /* The gauges lag a little, so that their pages are not sent every tick. */
    struct {
        uint8_t heat, player, rival;
        bool leading;
    } shown;
    uint8_t first_track, track, lives;
    bool life_taken;
    struct {
        SavedWord times[TRACKS_LEVELS];
        uint8_t furthest;
    } saved;
} state;

/* Without this mark and the two below, the game is 180 bytes larger and does not fit. */
static OUT_OF_LINE uint8_t piece_number(uint16_t x)
{
    return (uint8_t)(x / PIECE);
}

static uint8_t piece_at(uint8_t number)
{
    const uint8_t piece = number < TRACKS_WIDTH ? map_cell(TRACKS, number, state.track) : FLAT;
    return piece == SPARE_LIFE && state.life_taken ? FLAT : piece;
}

static bool is_ramp(uint8_t piece)
{
    return (uint8_t)(piece - HUMP) < LENGTH_OF(RAMPS);
}

static OUT_OF_LINE bool covers(uint8_t piece, uint8_t lane_y)
{
    return COVERED_LANES[piece] >> (uint8_t)(lane_y + LANE / 2) / LANE & 1;
}

static uint8_t ramp_height(uint8_t piece, uint8_t along)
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
    race->rival.x = START_X + HEAD_START;
    race->lights = LIGHTS_TICKS;
    while (piece_at(race->length) != FINISH_LINE)
        race->length++;
    sound_play(LIGHTS);
}

static void start(void)
{
    state.track = state.first_track;
    state.lives = LIVES;
    state.life_taken = false;
    begin_race();
}

static OUT_OF_LINE void make_noise(const Bike *bike, Tune effect)
{
    if (bike == &state.race.player)
        sound_play(effect);
}

static void crash(Bike *bike)
{
    if (bike->crash || state.race.podium)
        return;
    bike->crash = CRASH_TICKS;
    bike->tilt = 0;
    make_noise(bike, CRASH);
}

/* A lane change, once begun, runs to the middle of the next lane. */
static void steer(Bike *bike, uint8_t buttons)
{
    const int8_t wish = stick_y(buttons);
    if (wish || bike->lane_y % LANE == 0)
        bike->steering = wish;
    nudge(&bike->lane_y, bike->steering, 0, LAST_LANE_Y);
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

static void drive(Bike *bike)
{
    uint8_t speed = bike->speed;
    if (bike->flying) {
        if (bike->tilt > NOSE_HIGH && speed > OIL_SPEED)
            speed--;
    } else if (bike->crash) {
        speed = bike->crash > SLIDING_UNTIL ? OIL_SPEED : 0;
    } else if (speed < bike->top_speed) {
        speed += 2;
    } else if (speed > bike->top_speed + 1) {
        speed -= 2;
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
        state.life_taken = true;
        nudge(&state.lives, 1, 0, MOST_LIVES);
        redraw_all();
        sound_play(SPARE);
    } else if (piece < FIRST_OIL) {
        crash(bike);
        /* A wreck slides on until it is clear, so that one slip costs one crash. */
        if (bike->crash && bike->crash < SLIDING_UNTIL + 2)
            bike->crash = SLIDING_UNTIL + 2;
    } else if (bike->speed > OIL_SPEED) {
        bike->speed = OIL_SPEED;
        make_noise(bike, SKID);
    }
}

/* A level landing cools the engine. */
static void land(Bike *bike)
{
    if (bike->tilt > STEEP_BACK || bike->tilt < STEEP_FRONT) {
        crash(bike);
    } else if (bike == &state.race.player && !bike->crash &&
               (uint8_t)(bike->tilt + LEVEL) < 2 * LEVEL) {
        nudge(&state.race.heat, -LANDING_COOLS, 0, BOILING);
        state.race.cheer = CHEER_TICKS;
        score_add(LANDING_POINTS);
        sound_play(SPARE);
        redraw_all();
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
    if (bike->flying && bike->climb < -2 * GRAVITY)
        land(bike);
    if (slope > 0 && bike->slope <= 0 && bike->tilt < WHEEL_UP && bike->speed > JOLT_SPEED) {
        bike->speed -= bike->speed / 3;
        make_noise(bike, SKID);
    }
    /* The crest throws the bike up. */
    bike->flying = bike->slope > 0 && slope <= 0;
    if (bike->flying)
        bike->tilt += KICK;
    bike->slope = slope;
    bike->height = ground * UNIT;
    bike->climb =
        (int8_t)(bike->flying ? bike->speed / 2 + (piece == KICKER ? bike->speed / 8 : 0) : 0);
    if ((uint8_t)(along - HAZARD_X) < HAZARD_WIDTH && covers(piece, bike->lane_y))
        meet_hazard(bike, piece);
}

static void ride(Bike *bike, uint8_t buttons)
{
    if (bike->crash) {
        bike->crash--;
        buttons = 0;
    }
    steer(bike, buttons);
    lean(bike, buttons);
    drive(bike);
    follow_ground(bike);
}

/* Towards the nearest lane that the next hazard leaves free. */
static uint8_t racing_line(const Bike *bike)
{
    const uint8_t next = piece_number(bike->x + PIECE - HAZARD_X - HAZARD_WIDTH);
    uint8_t piece = piece_at(next);
    if (piece < FIRST_SPIKES)
        piece = piece_at(next + 1);
    if (piece != ALL_SPIKES && piece != SPARE_LIFE && covers(piece, bike->lane_y)) {
        for (uint8_t away = LANE; away <= LAST_LANE_Y; away += LANE) {
            if (bike->lane_y >= away - LANE / 2 && !covers(piece, bike->lane_y - away))
                return BUTTON_UP;
        }
        return BUTTON_DOWN;
    }
    return 0;
}

/* A wheelie into each ramp, and a level flight. */
static uint8_t racing_lean(const Bike *bike)
{
    if (is_ramp(piece_at(piece_number(bike->x + PIECE))) && bike->x % PIECE > 44 && !bike->flying &&
        bike->tilt < 2 * WHEEL_UP)
        return BUTTON_LEFT;
    return bike->flying && bike->tilt > 0 ? BUTTON_RIGHT : 0;
}

/* Whoever runs into the other's back wheel loses speed. */
static void shunt(Bike *behind, const Bike *ahead)
{
    if ((uint16_t)(ahead->x - behind->x) < 12 && distance(ahead->lane_y, behind->lane_y) < 4 &&
        !behind->flying && !ahead->flying && !ahead->crash && behind->speed > ahead->speed) {
        behind->speed = ahead->speed - ahead->speed / 8;
        make_noise(behind, SKID);
        if (behind == &state.race.player)
            state.race.blocked = CHEER_TICKS;
    }
}

/* Only a jump at speed clears spikes that lie across every lane. */
static bool needs_turbo(const Bike *bike)
{
    const uint8_t next = piece_number(bike->x) + 1;
    return piece_at(next) == ALL_SPIKES || piece_at(next + 1) == ALL_SPIKES;
}

/* An engine that boils over crawls until it is cold. */
static uint8_t run_engine(Race *race)
{
    if (race->stalled) {
        race->stalled = !nudge(&race->heat, -1, 0, BOILING);
        return OIL_SPEED;
    }
    if (!held(BUTTON_FIRE)) {
        nudge(&race->heat, -(ticks() & 1), 0, BOILING);
        return CRUISE_SPEED;
    }
    if (nudge(&race->heat, 1, 0, BOILING)) {
        race->stalled = true;
        sound_play(RETIRED);
    }
    return TURBO_SPEED;
}

static uint8_t rival_speed(const Race *race)
{
    const int16_t lead = (int16_t)(race->player.x - race->rival.x);
    if (needs_turbo(&race->rival) ||
        (lead > TAIL_GAP && piece_number(race->rival.x) < race->length / 2))
        return TURBO_SPEED;
    const uint8_t speed = (uint8_t)(RIVAL_SPEED + (uint8_t)(RIVAL_GAIN * state.track) / 2);
    return lead < -EASING_GAP ? speed - RIVAL_EASING : speed;
}

static void win_race(Race *race)
{
    const uint16_t par = multiply(race->length, PAR_TENTHS);
    race->won = true;
    score_add(WIN_POINTS + multiply(TRACK_POINTS, state.track));
    if (race->time < par)
        score_add(par - race->time);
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

/* The first over the line ends the race. */
static void watch_the_line(Race *race)
{
    if (piece_number(race->player.x) == race->length) {
        win_race(race);
    } else if (piece_number(race->rival.x) == race->length) {
        state.lives--;
        sound_play(RETIRED);
    } else {
        return;
    }
    race->podium = PODIUM_TICKS;
    race->player.top_speed = race->rival.top_speed = 0;
}

/* A lost race is ridden again. */
static void next_race(void)
{
    redraw_all();
    if (!state.lives) {
        game_over();
        return;
    }
    if (state.race.won) {
        if (state.track == TRACKS_LEVELS - 1) {
            score_add(multiply(CUP_POINTS, TRACKS_LEVELS - state.first_track));
            game_won();
            return;
        }
        state.track++;
        state.life_taken = false;
    }
    begin_race();
}

/* The start of the pause gesture must not change the lane. */
static void watch_for_pause(Race *race)
{
    const uint8_t news = push_watch(&race->doubt);
    if (news == PUSH_BEGINS) {
        race->lane_before_push = race->player.lane_y;
    } else if (news == PUSH_WAS_PAUSE) {
        race->player.lane_y = race->lane_before_push / LANE * LANE;
    }
}

static void race_on(Race *race)
{
    watch_for_pause(race);
    timer_expires(&race->cheer);
    timer_expires(&race->blocked);
    ride(&race->player, race->podium ? 0 : held(BUTTON_STICK));
    ride(&race->rival, racing_line(&race->rival) | racing_lean(&race->rival));
    shunt(&race->player, &race->rival);
    shunt(&race->rival, &race->player);
    if (race->podium) {
        if (timer_expires(&race->podium))
            next_race();
        return;
    }
    race->player.top_speed = run_engine(race);
    race->rival.top_speed = rival_speed(race);
    race->time += timer_every(&race->tenth, TENTH_TICKS);
    /* The engine's note rises with its speed, and is a warning when it is hot. */
    if (!sound_is_playing() && ticks() % 4 == 0)
        sound_note(race->heat > HOT ? NOTE_C7 + 7 : NOTE_C4 + race->player.speed / 8, 2);
    watch_the_line(race);
}

#endif
