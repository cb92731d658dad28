/* The dinosaur, its hazards and its eggs. */
#ifndef DINO_DASH_RULES_H
#define DINO_DASH_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum {
    PANORAMA_Y = 8,
    HORIZON_Y = PANORAMA_Y + PANORAMA_HEIGHT,
    FLOOR_Y = 57,
    GROUND_Y = 56,
    DINO_X = 25
};
/* The dinosaur's box is well inside its picture, so that a graze is forgiven. */
enum { DINO_REACH = 3, STANDING_HEIGHT = 14, DUCKING_HEIGHT = 7 };
/* Heights and their speeds are in 16ths of a pixel; the pace is in 32nds. */
enum { LEAP = 55, HELD_GRAVITY = 3, CUT_GRAVITY = 8, FALL_GRAVITY = 4, DIVE_GRAVITY = 12 };
enum { SHORTEST_THRUST = LEAP - 3 * HELD_GRAVITY };
enum { PACE_UNIT = 32, FIRST_PACE = 48, PACE_STEP = 3, TOP_LEVEL = 20 };
enum { PIXELS_PER_POINT = 16, POINTS_PER_LEVEL = 100, PARALLAX = 16, STRIDE = 8 };
/* A full leap and a moment to land always fit between two hazards. */
enum { SHORTEST_GAP_TICKS = 46, GAP_SPREAD = 64, FIRST_GAP_TICKS = 80 };
enum { CRASH_TICKS = 45, DAZE_TICKS = 20, CHEER_TICKS = 64, DUST_TICKS = 12, CACTUS_SPACING = 9 };
enum { LEAP_FRAME = 2, DUCK_FRAME = 3, CRASHED_FRAME = 5, FLYER_SPACING = 10 };
/* An egg comes shortly before a hazard, so that going for it leaves little time to land. */
enum {
    EGG_LEAD_TICKS = 32,
    FIRST_EGG_SCORE = 20,
    EGGS_PER_RAMPAGE = 5,
    EGG_POINTS = 10,
    SMASH_POINTS = 20
};
/* A rampage waits at its last tick for one more hazard to pass, so that it ends in a gap. */
enum { RAMPAGE_TICKS = 250, LAST_GASP = 1, FADING_TICKS = 60, BURST_TICKS = 12, LANDING_X = 84 };

typedef struct Shape {
    uint8_t width, bottom, top; /* of what hurts, with heights above the floor */
    uint8_t count, tall; /* cacti in a row or flyers in a stack; a bit for each tall cactus */
    uint8_t first_level;
} Shape;

enum {
    SMALL,
    TALL,
    PAIR,
    LOW_FLYER,
    MIXED_PAIR,
    FLOCK,
    HIGH_FLYER,
    TRIPLE,
    THICKET,
    BED_OF_SPIKES,
    FALLING_STAR,
    HARMFUL_SHAPES
};
enum { LOW_EGG = HARMFUL_SHAPES, HIGH_EGG, SHAPE_COUNT };
static ROM const Shape SHAPES[SHAPE_COUNT] = {
    [SMALL] = {6, 0, 8, 1, 0, 0},         [TALL] = {8, 0, 13, 1, 1, 0},
    [PAIR] = {15, 0, 8, 2, 0, 1},         [LOW_FLYER] = {12, 10, 15, 1, 0, 2},
    [MIXED_PAIR] = {17, 0, 12, 2, 2, 4},  [FLOCK] = {12, 10, 36, 3, 0, 5},
    [HIGH_FLYER] = {12, 20, 35, 2, 0, 7}, [TRIPLE] = {24, 0, 8, 3, 0, 8},
    [THICKET] = {28, 0, 12, 3, 5, 12},    [BED_OF_SPIKES] = {22, 0, 4, 0, 0, 3},
    [FALLING_STAR] = {8, 0, 8, 0, 0, 6},  [LOW_EGG] = {10, 17, 26, 0, 0, 0},
    [HIGH_EGG] = {10, 28, 37, 0, 0, 0},
};

/* x is the left edge plus MARGIN, so that it reaches 0, a free slot, only once out of sight. */
enum { MARGIN = 40 };
typedef struct Hazard {
    uint8_t x, shape;
} Hazard;

static struct State {
    Hazard hazards[6];
    int16_t height, height_before_push;
    int8_t rise, rise_before_push;
    uint16_t travelled, all_eggs;
    uint8_t fraction, level, level_points, next_slot, ducking, crashed, eggs, burst_y;
    bool ready, spare_heart, spare_heart_before_push;
    Timer gap, crash, cheer, dust, rampage, burst, daze, doubt;
} state;

static uint8_t pace(void)
{
    return (uint8_t)(FIRST_PACE + PACE_STEP * state.level);
}

static uint8_t altitude(void)
{
    return (uint8_t)(state.height >> 4);
}

static uint8_t dino_y(void)
{
    return FLOOR_Y + 1 - DINO_HEIGHT - altitude();
}

static void start(void)
{
    state = (struct State){.gap = FIRST_GAP_TICKS, .spare_heart = true};
}

static void send(uint8_t shape)
{
    state.hazards[state.next_slot] = (Hazard){SCREEN_WIDTH + MARGIN + 2, shape};
    timer_every(&state.next_slot, LENGTH_OF(state.hazards));
}

static void add_hazard(void)
{
    uint8_t shape;
    do {
        shape = random_below(HARMFUL_SHAPES);
    } while (SHAPES[shape].first_level > state.level);
    if (SHAPES[shape].bottom)
        sound_play(SCREECH);
    if (shape == FALLING_STAR)
        sound_play(WHISTLE);
    send(shape);
    /* A chance within a chance makes short gaps the most common. */
    state.gap = (uint8_t)(SHORTEST_GAP_TICKS + TOP_LEVEL - state.level +
                          random_below(1 + random_below(GAP_SPREAD)));
}

static int8_t gravity(void)
{
    if (held(BUTTON_DOWN))
        return DIVE_GRAVITY;
    if (state.rise <= 0)
        return FALL_GRAVITY;
    return held(BUTTON_FIRE | BUTTON_UP) || state.rise > SHORTEST_THRUST ? HELD_GRAVITY
                                                                         : CUT_GRAVITY;
}

static void move_dino(void)
{
    /* Each jump takes a press of its own, which may come before the landing. */
    if (!held(BUTTON_FIRE | BUTTON_UP)) {
        state.ready = true;
    } else if (state.ready && !state.height && !held(BUTTON_DOWN)) {
        state.ready = false;
        state.rise = LEAP;
        sound_play(HOP);
    }
    if (state.height || state.rise) {
        redraw_rows(dino_y(), DINO_HEIGHT);
        state.rise = (int8_t)(state.rise - gravity());
        state.height = (int16_t)(state.height + state.rise);
        if (state.height <= 0) {
            state.height = state.rise = 0;
            state.dust = DUST_TICKS;
        }
        redraw_rows(dino_y(), DINO_HEIGHT);
    }
    state.ducking = !state.height && held(BUTTON_DOWN);
}

static void earn_point(void)
{
    score_add(1);
    redraw_rows(0, PANORAMA_Y);
    if (!timer_every(&state.level_points, POINTS_PER_LEVEL))
        return;
    sound_play(MILESTONE);
    state.cheer = CHEER_TICKS;
    if (state.level < TOP_LEVEL)
        state.level++;
}

/* Returns the whole pixels covered in this tick. */
static uint8_t run(void)
{
    const uint8_t sum = state.fraction + pace(), step = sum / PACE_UNIT;
    state.fraction = sum % PACE_UNIT;
    state.travelled += step;
    if (state.travelled % PIXELS_PER_POINT < step)
        earn_point();
    if (state.travelled % STRIDE < step)
        redraw_rows(GROUND_Y - 1, 1);
    if (state.travelled % PARALLAX < step)
        redraw_rows(PANORAMA_Y, PANORAMA_HEIGHT);
    return step;
}

/* A meteor is this far above the ground, until it lands well ahead of the dinosaur. */
static uint8_t lift_of(const Hazard *hazard)
{
    const bool falling = hazard->shape == FALLING_STAR && hazard->x > MARGIN + LANDING_X;
    return falling ? hazard->x - (MARGIN + LANDING_X) : 0;
}

static void redraw_hazard(const Hazard *hazard)
{
    ROM const Shape *shape = &SHAPES[hazard->shape];
    if ((uint8_t)(hazard->x + shape->width) < MARGIN - 10)
        return;
    /* Wings and flames overhang their boxes by more than cacti do. */
    const uint8_t overhang = shape->count && !shape->bottom ? 1 : 4;
    redraw_rows(FLOOR_Y - overhang - shape->top - lift_of(hazard), shape->top - shape->bottom + 7);
}

static void eat_egg(void)
{
    score_add(EGG_POINTS);
    state.all_eggs++;
    sound_note(NOTE_C7 + 2 * state.eggs, 5);
    if (timer_every(&state.eggs, EGGS_PER_RAMPAGE)) {
        state.rampage = RAMPAGE_TICKS;
        music_play(ROAR);
    }
}

static void meet(Hazard *hazard)
{
    redraw_all();
    if (hazard->shape >= HARMFUL_SHAPES) {
        eat_egg();
    } else if (state.rampage) {
        score_add(SMASH_POINTS);
        sound_play(SMASH);
    } else if (state.spare_heart) {
        state.spare_heart = false;
        state.daze = DAZE_TICKS;
        sound_play(CRASH);
    } else {
        state.crash = CRASH_TICKS;
        state.crashed = true;
        sound_play(CRASH);
        return;
    }
    state.burst = BURST_TICKS;
    state.burst_y = dino_y() + DINO_HEIGHT / 2;
    hazard->x = 0;
}

static void move_hazard(Hazard *hazard, uint8_t step)
{
    ROM const Shape *shape = &SHAPES[hazard->shape];
    if (!hazard->x)
        return;
    redraw_hazard(hazard);
    const uint8_t x = hazard->x = hazard->x > step ? hazard->x - step : 0;
    redraw_hazard(hazard);
    const uint8_t feet = altitude();
    const uint8_t head = (uint8_t)(feet + (state.ducking ? DUCKING_HEIGHT : STANDING_HEIGHT));
    const uint8_t past = DINO_X + DINO_REACH + MARGIN - x, length = shape->width + 2 * DINO_REACH;
    if (past < length && feet < shape->top && head > shape->bottom)
        meet(hazard);
    const bool done_with = hazard->x != x || (uint8_t)(past - length) < step;
    if (done_with && hazard->shape < HARMFUL_SHAPES && state.rampage == LAST_GASP) {
        state.rampage = 0;
        music_stop();
    }
}

/* The start of the pause gesture is no jump or dive, even if it has hit a flyer. */
static void watch_for_pause(void)
{
    const uint8_t news = push_watch(&state.doubt);
    if (news == PUSH_BEGINS && state.crashed) {
        state.doubt = 0;
    } else if (news == PUSH_BEGINS) {
        state.height_before_push = state.height;
        state.rise_before_push = state.rise;
        state.spare_heart_before_push = state.spare_heart;
    } else if (news == PUSH_WAS_PAUSE) {
        state.height = state.height_before_push;
        state.rise = state.rise_before_push;
        state.spare_heart = state.spare_heart_before_push;
        state.crash = state.crashed = state.daze = 0;
        redraw_all();
    }
}

static void update(void)
{
    if (!state.crash)
        redraw_none();
    watch_for_pause();
    if (state.crash) {
        if (timer_expires(&state.crash))
            game_over();
        return;
    }
    /* The ground always moves, the legs at each stride, and the rest only when it acts. */
    redraw_rows(GROUND_Y, GROUND_HEIGHT);
    if (state.dust)
        redraw_rows(GROUND_Y - 1, 1);
    if (state.rampage || state.ducking || held(BUTTON_DOWN))
        redraw_rows(dino_y(), DINO_HEIGHT);
    if (state.cheer && --state.cheer % 8 == 7)
        redraw_rows(0, PANORAMA_Y);
    if (state.daze) {
        state.daze--;
        redraw_all();
    }
    timer_expires(&state.dust);
    if (state.rampage > LAST_GASP)
        state.rampage--;
    if (state.burst) {
        state.burst--;
        redraw_rows(state.burst_y - BURST_TICKS, 2 * BURST_TICKS);
    }
    move_dino();
    const uint8_t step = run();
    if (timer_expires(&state.gap))
        add_hazard();
    else if (state.gap == EGG_LEAD_TICKS && score() > FIRST_EGG_SCORE && random_below(2))
        send(LOW_EGG + random_below(2));
    FOR_EACH(Hazard, hazard, state.hazards)
        move_hazard(hazard, step);
}

#endif
