/* The state of play, the domes and the blasts. */
#ifndef GAMEWORLD_GAMES_SKY_GUARD_WORLD_H
#define GAMEWORLD_GAMES_SKY_GUARD_WORLD_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { SKY_Y = 8, IMPACT_Y = 49, LAUNCHER_X = 64, MUZZLE_Y = 52, LOWEST_AIM = 45, EDGE = 3 };
enum { LAND_Y = SCREEN_HEIGHT - DOME_HEIGHT, TURN_COLUMNS = 14 };
enum { DOMES = 6, ALL_DOMES = (1 << DOMES) - 1, DOME_REACH = 7, LAUNCHER_REACH = 7 };
enum { MISSILES = 8, SHOTS = 3, BLASTS = 8, SHOT_SPEED = 4, BLAST_STAGE_TICKS = 4 };
/* Waves count from 0. Speeds are in 256ths of a row a tick. */
enum {
    LAST_WAVE = 11,
    FIRST_MISSILES = 14,
    MISSILES_PER_WAVE = 4,
    SALVO_PITCH = 10,
    SCATTERED_PITCH = 30
};
enum { FIRST_SPEED = 28, SPEED_PER_WAVE = 5, FIRST_GAP = 56, GAP_PER_WAVE = 3, WIDEST_DRIFT = 38 };
enum { OPENING_GAP = 10 }; /* ticks for each missile still to come */
/* In the order of the sprite's frames. Every second wave brings the next. */
enum { PLAIN, SPLITTER, DART, SWERVER, ARMOURED, KINDS };
enum {
    SPLIT_Y = 24,
    RAIDER_Y = 15,
    RAIDER_CUE = 8,
    BOMBER_WAVE = 8,
    PARACHUTE_CUE = 6,
    PARACHUTE_WAVE = 2
};
enum { MOTHERSHIP_EVERY = 4, MOTHERSHIP_REACH = 9, FLINCH_STEPS = 20, MOTHERSHIP_POINTS = 300 };
enum { ROUNDS = 8, RELOAD_TICKS = 55, LONGEST_CHAIN = 4, WIN_POINTS = 6000, AIMING_TRIES = 8 };
enum { KILL_POINTS = 13, DOME_POINTS = 25, RAIDER_POINTS = 50 };
enum { BANNER_TICKS = 60, SHAKE_TICKS = 16, SLOW_AIM_TICKS = 6 };

static ROM const uint8_t DOME_COLUMNS[DOMES] = {8, 25, 42, 86, 103, 120};

/* A blast's frame of BLAST at each stage of its life, and how near a warhead's middle must be to
 * each frame's. */
static ROM const uint8_t BLAST_STAGES[] = {0, 1, 2, 3, 2, 3, 2, 3, 2, 4};
static ROM const uint8_t BLAST_RADII[BLAST_FRAMES] = {5, 8, 10, 10, 8};
enum { BLAST_TICKS = sizeof BLAST_STAGES * BLAST_STAGE_TICKS };

typedef enum Phase { ALERT, RAID, TALLY, FALLEN } Phase;

/* Its trail starts at (from_x, from_y) and moves `slope` 128ths of a column each row. */
typedef struct Missile {
    Fine y; /* 0 if there is none */
    uint8_t from_x, from_y;
    int8_t slope;
    uint8_t kind, dome; /* the bit of the dome that it will hit, or 0 */
    Timer daze;         /* it hangs in the air until the blast that took its armour has gone */
} Missile;

typedef struct Shot {
    Timer flight;
    uint8_t to_x, to_y;
    int16_t step_x, step_y;
    Fine x, y;
} Shot;

typedef struct Blast {
    Timer life;
    uint8_t x, y;
    uint8_t chain; /* the kills that it and its forerunners have made */
} Blast;

static struct State {
    struct {
        uint8_t furthest, first_wave;
    } choice;
    Phase phase;
    uint8_t wave, to_come, domes, counted, screaming, rounds, armour;
    uint8_t raider_x; /* MOTHERSHIP_WIDTH more than its column, or 0 if there is none */
    uint8_t parachute_x, parachute_y;
    uint8_t aim_x, aim_y, aim_ticks;
    bool raider_returns;
    uint8_t cheer_x, cheer_y, cheer_chain; /* the latest kill of a chain */
    Timer wait, reload, shake, flinch, cheer;
    Missile missiles[MISSILES];
    Shot shots[SHOTS];
    Blast blasts[BLASTS];
} state;

static OUT_OF_LINE void redraw_status(void)
{
    redraw_rows(0, 1);
}

static OUT_OF_LINE void redraw_land(void)
{
    redraw_rows(LAND_Y, DOME_HEIGHT);
}

/* From the status line down to a blast at this row, which takes in any trail that led there. */
static OUT_OF_LINE void redraw_down_to(uint8_t y)
{
    redraw_rows(0, y + BLAST_HEIGHT / 2 + 1);
}

static uint8_t missile_speed(void)
{
    return (uint8_t)(FIRST_SPEED + state.wave * SPEED_PER_WAVE);
}

/* In 256ths of a column. */
static uint16_t trail_at(const Missile *missile, uint8_t y)
{
    const uint16_t drift = multiply(2 * distance(missile->slope, 0), y - missile->from_y);
    const uint16_t from = FINE(missile->from_x) | 0x80;
    return (uint16_t)(missile->slope < 0 ? from - drift : from + drift);
}

static uint8_t head_x(const Missile *missile)
{
    return pixel_of(trail_at(missile, pixel_of(missile->y)));
}

/* It takes the raider's place. */
static bool is_mothership_wave(void)
{
    return state.wave % MOTHERSHIP_EVERY == MOTHERSHIP_EVERY - 1;
}

static void enter_phase(Phase phase)
{
    state.phase = phase;
    state.wait = BANNER_TICKS;
    redraw_all();
}

static void begin_wave(void)
{
    state.to_come = (uint8_t)(FIRST_MISSILES + state.wave * MISSILES_PER_WAVE);
    state.rounds = ROUNDS;
    state.counted = state.flinch = state.raider_returns = 0;
    state.armour = is_mothership_wave() ? state.wave + 2 : 0;
    if (state.wave > state.choice.furthest) {
        state.choice.furthest = state.wave;
        save_changed();
    }
    sound_play(SIREN);
    enter_phase(ALERT);
}

static void start(void)
{
    const uint8_t furthest = state.choice.furthest, wave = state.choice.first_wave;
    state = (struct State){0};
    state.choice.furthest = furthest;
    state.choice.first_wave = state.wave = wave;
    state.domes = ALL_DOMES;
    state.aim_x = LAUNCHER_X;
    state.aim_y = 36;

    begin_wave();
    state.phase = RAID;
    state.wait = FIRST_GAP / 2;
}

/* The oldest blast makes way if need be. */
static void explode(uint8_t x, uint8_t y, uint8_t chain)
{
    Blast *oldest = state.blasts;
    FOR_EACH(Blast, blast, state.blasts) {
        if (blast->life < oldest->life)
            oldest = blast;
    }
    if (oldest->life)
        redraw_all();
    *oldest = (Blast){BLAST_TICKS - 1, x, y, chain};
    redraw_down_to(y);
}

static uint8_t blast_frame(const Blast *blast)
{
    return BLAST_STAGES[(uint8_t)(BLAST_TICKS - 1 - blast->life) / BLAST_STAGE_TICKS];
}

/* An octagon stands in for the circle. */
static Blast *blast_at(uint8_t x, uint8_t y)
{
    FOR_EACH(Blast, blast, state.blasts) {
        if (!blast->life)
            continue;
        const uint8_t reach = BLAST_RADII[blast_frame(blast)], down = distance(y, blast->y);
        if (down > reach)
            continue;
        const uint8_t across = distance(x, blast->x);
        if (across <= reach && across + down <= reach + reach / 2)
            return blast;
    }
    return 0;
}

/* The bit of the dome or ruin at this column, or 0. */
static uint8_t site_at(uint8_t x)
{
    for (uint8_t dome = 0, bit = 1; dome < (uint8_t)DOMES; dome++, bit += bit) {
        if (distance(x, DOME_COLUMNS[dome]) <= DOME_REACH)
            return bit;
    }
    return 0;
}

static uint8_t dome_at(uint8_t x)
{
    return state.domes & site_at(x);
}

#endif
