/* Dino Dash: jump the cacti and duck the flyers, ever faster. */
#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { PANORAMA_Y = 8, FLOOR_Y = 57, GROUND_Y = 56, DINO_X = 25 };
/* The dinosaur's box is well inside its picture, so that a graze is forgiven. */
enum { DINO_REACH = 3, STANDING_HEIGHT = 14, DUCKING_HEIGHT = 7 };
/* Heights and their speeds are in 16ths of a pixel; the pace is in 32nds. */
enum { LEAP = 55, HELD_GRAVITY = 3, CUT_GRAVITY = 8, FALL_GRAVITY = 4, DIVE_GRAVITY = 12 };
enum { SHORTEST_THRUST = LEAP - 3 * HELD_GRAVITY };
enum { PACE_UNIT = 32, FIRST_PACE = 48, PACE_STEP = 3, TOP_LEVEL = 20 };
enum { PIXELS_PER_POINT = 16, POINTS_PER_LEVEL = 100, PARALLAX = 16 };
/* A full leap and a moment to land always fit between two hazards. */
enum { SHORTEST_GAP_TICKS = 46, GAP_SPREAD = 64, FIRST_GAP_TICKS = 80 };
enum { CRASH_TICKS = 45, CHEER_TICKS = 64, DUST_TICKS = 12, CACTUS_SPACING = 9 };
enum { LEAP_FRAME = 2, DUCK_FRAME = 3, CRASHED_FRAME = 5, FLYER_SPACING = 10 };

typedef struct Shape {
    uint8_t width, bottom, top; /* of what hurts, with heights above the floor */
    uint8_t count, tall; /* cacti in a row or flyers in a stack; a bit for each tall cactus */
    uint8_t first_level;
} Shape;

enum { SMALL, TALL, PAIR, LOW_FLYER, MIXED_PAIR, FLOCK, HIGH_FLYER, TRIPLE, THICKET, SHAPE_COUNT };
static ROM const Shape SHAPES[SHAPE_COUNT] = {
    [SMALL] = {6, 0, 8, 1, 0, 0},         [TALL] = {8, 0, 13, 1, 1, 0},
    [PAIR] = {15, 0, 8, 2, 0, 1},         [LOW_FLYER] = {12, 10, 15, 1, 0, 2},
    [MIXED_PAIR] = {17, 0, 12, 2, 2, 4},  [FLOCK] = {12, 10, 36, 3, 0, 5},
    [HIGH_FLYER] = {12, 20, 35, 2, 0, 7}, [TRIPLE] = {24, 0, 8, 3, 0, 8},
    [THICKET] = {28, 0, 12, 3, 5, 12},
};

/* x is the left edge plus MARGIN, so that it reaches 0, a free slot, only once out of sight. */
enum { MARGIN = 40 };
typedef struct Hazard {
    uint8_t x, shape;
} Hazard;

static struct State {
    Hazard hazards[3];
    int16_t height;
    int8_t rise;
    uint16_t travelled;
    uint8_t fraction, level, level_points, next_slot, ducking, crashed;
    Timer gap, crash, cheer, dust;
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
    state = (struct State){.gap = FIRST_GAP_TICKS};
}

static void add_hazard(void)
{
    uint8_t shape;
    do {
        shape = random_below(SHAPE_COUNT);
    } while (SHAPES[shape].first_level > state.level);
    if (SHAPES[shape].bottom)
        sound_play(SCREECH);
    state.hazards[state.next_slot] = (Hazard){SCREEN_WIDTH + MARGIN + 2, shape};
    timer_every(&state.next_slot, LENGTH_OF(state.hazards));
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
    if (!state.height && held(BUTTON_FIRE | BUTTON_UP) && !held(BUTTON_DOWN)) {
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
    if (state.travelled % PARALLAX < step)
        redraw_rows(PANORAMA_Y, PANORAMA_HEIGHT);
    return step;
}

static void move_hazard(Hazard *hazard, uint8_t step)
{
    ROM const Shape *shape = &SHAPES[hazard->shape];
    const uint8_t x = hazard->x = hazard->x > step ? hazard->x - step : 0;
    if (!x)
        return;
    redraw_rows(FLOOR_Y - 4 - shape->top, shape->top);
    const uint8_t feet = altitude();
    const uint8_t head = (uint8_t)(feet + (state.ducking ? DUCKING_HEIGHT : STANDING_HEIGHT));
    if ((uint8_t)(DINO_X + DINO_REACH + MARGIN - x) < shape->width + 2 * DINO_REACH &&
        feet < shape->top && head > shape->bottom) {
        state.crash = CRASH_TICKS;
        state.crashed = true;
        sound_play(CRASH);
        redraw_all();
    }
}

static void update(void)
{
    if (state.crash) {
        if (timer_expires(&state.crash))
            game_over();
        return;
    }
    redraw_none();
    redraw_rows(FLOOR_Y - DINO_HEIGHT + 1, DINO_HEIGHT + GROUND_HEIGHT);
    if (state.cheer && --state.cheer % 8 == 7)
        redraw_rows(0, PANORAMA_Y);
    timer_expires(&state.dust);
    move_dino();
    const uint8_t step = run();
    if (timer_expires(&state.gap))
        add_hazard();
    FOR_EACH(Hazard, hazard, state.hazards)
        move_hazard(hazard, step);
}

static void draw_hazard(const Hazard *hazard)
{
    ROM const Shape *shape = &SHAPES[hazard->shape];
    uint8_t x = hazard->x - MARGIN - 2, y = FLOOR_Y - 8 - shape->bottom, tall = shape->tall;
    for (uint8_t left = shape->count; left; left--, tall >>= 1) {
        if (shape->bottom) {
            draw_sprite(FLYER, x + (left + 1) % 2 * 3, y, (ticks() / 8 + left) % 2);
            y -= FLYER_SPACING;
        } else if (tall & 1) {
            draw_sprite(SAGUARO, x, FLOOR_Y + 1 - SAGUARO_HEIGHT, 0);
            x += CACTUS_SPACING + 2;
        } else {
            draw_sprite(CACTUS, x, FLOOR_Y + 1 - CACTUS_HEIGHT, left % 2 ? 0 : FLIPPED);
            x += CACTUS_SPACING;
        }
    }
}

static void draw_dino(void)
{
    uint8_t frame = state.travelled / 8 % 2;
    if (state.ducking)
        frame += DUCK_FRAME;
    if (state.height)
        frame = LEAP_FRAME;
    if (state.dust)
        draw_sprite(DUST, DINO_X - 24 + state.dust, FLOOR_Y - 5, (DUST_TICKS - state.dust) / 4);
    if (state.crashed)
        frame = CRASHED_FRAME;
    draw_sprite(DINO, DINO_X - DINO_WIDTH / 2, dino_y(), frame);
    if (state.crash)
        draw_burst(DINO_X + 4, dino_y() + 6, (CRASH_TICKS + 8 - state.crash) / 2);
}

static void draw_status(void)
{
    enum { PIPS_X = 40 };
    if (!(state.cheer & 8))
        draw_score(1, 1, score());
    draw_pattern(PIPS_X, 4, 2 * TOP_LEVEL, 1, PATTERN_COLUMNS);
    draw_pattern(PIPS_X, 1, 2 * state.level, 5, PATTERN_COLUMNS);
    draw_label(88, 1, "BEST");
    draw_score(108, 1, best_score());
}

/* The view repeats after eight pieces of 64 columns. */
static uint8_t piece_at(uint8_t column)
{
    return column % 8;
}

static void draw(void)
{
    if (page_top() < PANORAMA_Y) {
        draw_status();
        return;
    }
    if (state.crash > CRASH_TICKS / 2)
        draw_shift(ticks() & 2);
    if (page_holds(PANORAMA_Y, PANORAMA_HEIGHT))
        draw_tiles(PANORAMA, state.travelled / PARALLAX, PANORAMA_Y,
                   state.travelled / PARALLAX / PANORAMA_WIDTH, piece_at);
    if (page_holds(GROUND_Y, GROUND_HEIGHT))
        draw_strip(GROUND, state.travelled % GROUND_WIDTH, GROUND_Y, 0);
    FOR_EACH(Hazard, hazard, state.hazards) {
        if (hazard->x)
            draw_hazard(hazard);
    }
    draw_dino();
}

enum { TITLE_GROUND_Y = 48 };

static void update_title(void)
{
    if (ticks() % 16) {
        redraw_none();
        redraw_rows(TITLE_GROUND_Y, GROUND_HEIGHT);
    }
}

static void draw_title(void)
{
    draw_sprite(LOGO, 57, 2, 0);
    draw_sprite(MASCOT, 1, ticks() / 16 % 2, 0);
    draw_strip(GROUND, ticks(), TITLE_GROUND_Y, 0);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "PACE", state.level + 1U, 2);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = STOMP},
     .play = {start, update, draw}, .over = {.tune = EXTINCT}, .draw_how_far = draw_how_far);
