/* The lanes, and what they do to a frog. */
#ifndef GAMEWORLD_GAMES_CROSSING_RULES_H
#define GAMEWORLD_GAMES_CROSSING_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { CELL = 16, ROW = 12, SIDE_HOP = 12, FIELD_WIDTH = SCREEN_WIDTH };
enum { HOMES = 3, BAY = 40, FIRST_BAY_X = 24, FIRST_SNAKE_LEVEL = 4, FIRST_GUARDED_LEVEL = 5 };
/* The view keeps three rows ahead of the frog. */
enum { FIELD_Y = 8, LAST_CAMERA = 40, CAMERA_STEP = 4, ROWS_AHEAD = 3 };
enum { HOME_ROW, BANK_ROW = 7, LANE_COUNT = 6, BAY_REACH = 13 };
enum { LIVES = 4, MOST_LIVES = 5, LEVELS_PER_LIFE = 3, LAST_LEVEL = LANES_LEVELS };
enum { HOP_TICKS = 4, DYING_TICKS = 60, PARTY_TICKS = 100, HALF_FROG = 2 };
/* The clock has 36 notches, and a life lasts about 29 seconds. */
enum { FULL_CLOCK = 36, NOTCH_TICKS = 48, LOW_CLOCK = 7 };
enum { HOME_POINTS = 30, FLY_POINTS = 10, MOST_FLIES = 3, TONGUE = 10, WINNING_POINTS = 5000 };
/* The tide is the tick count, modulo 256. */
enum { BEAT_TICKS = 16, SINKING_TIDE = 144, SUNK_TIDE = 192, RISING_TIDE = 240 };
/* As a cheer runs down, the view goes back to the bank, and then the next frog may hop. */
enum { LINGER_UNTIL = 36, WAIT_UNTIL = 26 };
enum { ALL_HOMES = (1 << HOMES) - 1 };

/* In the order of the legend of LANES. */
typedef enum Tile {
    EMPTY,
    LOG_TAIL,
    LOG,
    LOG_HEAD,
    TURTLE,
    DIVER,
    CROCODILE_TAIL,
    CROCODILE,
    CROCODILE_HEAD,
    CAR_TAIL,
    CAR_HEAD,
    LORRY,
    LORRY_HEAD,
    RACER,
    SNAKE_TAIL,
    SNAKE_HEAD
} Tile;

/* Odd rows run right, at about half the speed of the others. */
static ROM const uint8_t FIRST_SPEEDS[LANE_COUNT] = {26, 42, 22, 40, 25, 46};

/* Each level has river above its verge, and road below. */
static ROM const uint8_t VERGE_ROWS[LANES_LEVELS] = {3, 4, 3, 5, 2, 4, 6, 1, 4, 3, 5, 4};

typedef struct Frog {
    uint8_t x, row, furthest, facing, clock, flies;
    Timer hop, notch, dying;
} Frog;

static struct State {
    Frog frog, before_push;
    Fine travel[LANE_COUNT];
    uint8_t level, verge_row, lives, homes, tide, guarded, camera, fly_x, fly_row, bonus;
    Timer party, cheer, doubt;
    uint8_t first_level; /* from 0 */
    uint8_t levels_done; /* saved */
} state;

static bool runs_right(uint8_t row)
{
    return row & 1;
}

static uint8_t travel_of(uint8_t row)
{
    return pixel_of(state.travel[row - 1]);
}

/* Its row in LANES. */
static uint8_t lane_of(uint8_t row)
{
    return (uint8_t)((state.level - 1) * LANES_HEIGHT + row - 1);
}

static uint8_t tile_in(uint8_t lane, uint8_t cell)
{
    return map_cell(LANES, cell % LANES_WIDTH, lane);
}

static bool is_river(uint8_t row)
{
    return row < state.verge_row;
}

/* In 256ths of a pixel a step. Lanes step on every other tick, which halves what is sent. */
static uint16_t speed_of(uint8_t row)
{
    return multiply(FIRST_SPEEDS[row - 1], state.level + 15) / 4;
}

static Tile tile_at(uint8_t row, uint8_t x)
{
    const uint8_t along = runs_right(row) ? x : (uint8_t)(FIELD_WIDTH - 1 - x);
    return tile_in(lane_of(row), (uint8_t)(along - travel_of(row)) / CELL);
}

static bool divers_are_under(void)
{
    return state.tide >= SUNK_TIDE && state.tide < RISING_TIDE;
}

static bool floats(Tile tile)
{
    return tile != EMPTY && tile < CROCODILE_HEAD && !(tile == DIVER && divers_are_under());
}

/* Either foot on a float will do, and a vehicle must touch more than a toe. */
static bool is_deadly(uint8_t row, uint8_t x)
{
    if (x >= FIELD_WIDTH)
        return true;
    if (row == BANK_ROW || row == HOME_ROW)
        return false;
    const Tile left = tile_at(row, x - HALF_FROG), right = tile_at(row, x + HALF_FROG);
    return is_river(row) ? !floats(left) && !floats(right) : left || right;
}

/* Over a lane, and well to one side of the frog. */
static void place_fly(void)
{
    state.fly_row = 1 + random_below(LANE_COUNT);
    do
        state.fly_x = (uint8_t)(FIELD_WIDTH / 2 + SIDE_HOP * (random_below(7) - 3));
    while (distance(state.fly_x, state.frog.x) < 2 * SIDE_HOP);
    redraw_all();
}

static void next_frog(void)
{
    state.frog =
        (Frog){.x = FIELD_WIDTH / 2, .row = BANK_ROW, .furthest = BANK_ROW, .clock = FULL_CLOCK};
    state.before_push = state.frog;
    place_fly();
}

static void next_level(void)
{
    state.verge_row = VERGE_ROWS[state.level++];
    state.homes = 0;
    state.guarded = state.level >= FIRST_GUARDED_LEVEL;
    next_frog();
}

static void start(void)
{
    state.level = state.first_level;
    state.lives = LIVES;
    state.camera = LAST_CAMERA;
    state.party = state.cheer = state.doubt = 0;
    FOR_EACH(Fine, travel, state.travel)
        *travel = random_word();
    next_level();
    /* The push that begins play is also a hop, so the nearest lane starts with a gap. */
    while (is_deadly(LANE_COUNT, FIELD_WIDTH / 2) ||
           is_deadly(LANE_COUNT, FIELD_WIDTH / 2 + CELL) ||
           is_deadly(LANE_COUNT, FIELD_WIDTH / 2 + 2 * CELL))
        glide(&state.travel[LANE_COUNT - 1], FINE(CELL));
}

static void gain_life(void)
{
    if (state.lives < MOST_LIVES)
        state.lives++;
}

static void finish_level(void)
{
    if (state.level == LAST_LEVEL) {
        score_add(WINNING_POINTS);
        game_won();
        redraw_all();
        return;
    }
    if (state.level > state.levels_done) {
        state.levels_done = state.level;
        save_changed();
    }
    if (state.level % LEVELS_PER_LIFE == 0)
        gain_life();
    next_level();
}

static void carry(Frog *frog, uint8_t row, uint8_t pixels)
{
    if (row == frog->row && is_river(row) && !frog->dying)
        frog->x = (uint8_t)(runs_right(row) ? frog->x + pixels : frog->x - pixels);
}

/* The crocodile that guards a home, as that home's bit, moves on twice in each tide. */
static void turn_tide(void)
{
    if (++state.tide % 128 == 0)
        state.guarded = state.guarded & 1 << (HOMES - 1) ? 1 : (uint8_t)(state.guarded << 1);
}

/* A row's tiles, and `margin` pixels to either side, as far as they are in view. */
static void redraw_row(uint8_t row, uint8_t margin)
{
    const int8_t top = (int8_t)(row * ROW - state.camera - margin);
    const int8_t bottom = (int8_t)(top + TILES_HEIGHT + 2 * margin), first = top < 0 ? 0 : top;
    if (bottom > first)
        redraw_rows(FIELD_Y + first, bottom - first);
}

static void move_lanes(void)
{
    turn_tide();
    if (state.tide % 2)
        return;
    const bool on_beat = state.tide % BEAT_TICKS == 0;
    if (on_beat)
        redraw_row(HOME_ROW, 1);
    for (uint8_t row = 1; row <= LANE_COUNT; row++) {
        const uint8_t before = travel_of(row);
        glide(&state.travel[row - 1], speed_of(row));
        const uint8_t pixels = travel_of(row) - before;
        if ((pixels && (row != state.verge_row || state.level >= FIRST_SNAKE_LEVEL)) ||
            (on_beat && (is_river(row) || row == state.fly_row)))
            redraw_row(row, 0);
        if (pixels && row == state.frog.row)
            redraw_row(row, 2);
        carry(&state.frog, row, pixels);
        carry(&state.before_push, row, pixels);
    }
}

/* It lingers on the homes for a moment after a frog has reached one. */
static void follow(const Frog *frog)
{
    const uint8_t goal = (uint8_t)clamp(((frog->row - ROWS_AHEAD) * ROW), 0, LAST_CAMERA);
    if (state.camera == goal || state.party || state.cheer > LINGER_UNTIL)
        return;
    state.camera =
        (uint8_t)(state.camera < goal ? state.camera + CAMERA_STEP : state.camera - CAMERA_STEP);
    redraw_rows(FIELD_Y, SCREEN_HEIGHT - FIELD_Y);
}

static void die(void)
{
    state.frog.dying = DYING_TICKS;
    state.frog.hop = 0;
    sound_play(is_river(state.frog.row) ? SPLASH : SQUASH);
    redraw_all();
}

/* The bit of the empty home whose bay opens at x, or 0. */
static uint8_t empty_home_at(uint8_t x)
{
    uint8_t bit = 1;
    for (uint8_t middle = FIRST_BAY_X; middle < FIELD_WIDTH; middle += BAY, bit += bit) {
        if (distance(x, middle) <= BAY_REACH)
            return bit & ~state.homes;
    }
    return 0;
}

/* One, two and three flies pay 20, 60 and 120, and three a life. */
static void come_home(const Frog *frog)
{
    state.homes |= empty_home_at(frog->x);
    state.bonus =
        (uint8_t)(HOME_POINTS + frog->clock + multiply(FLY_POINTS * frog->flies, frog->flies + 1));
    if (frog->flies == MOST_FLIES)
        gain_life();
    state.cheer = DYING_TICKS;
    score_add(state.bonus);
    sound_play(SAFE);
    if (state.homes == ALL_HOMES) {
        state.party = PARTY_TICKS;
        sound_play(ALL_HOME);
    }
    next_frog();
}

static bool can_hop_to(uint8_t row, uint8_t x)
{
    return x < FIELD_WIDTH && row <= BANK_ROW &&
           (row != HOME_ROW || empty_home_at(x) & ~state.guarded);
}

static void hop(Frog *frog, uint8_t buttons)
{
    if (buttons & BUTTON_FIRE)
        buttons = BUTTON_UP;
    if (buttons & (BUTTON_UP | BUTTON_DOWN))
        buttons &= BUTTON_UP | BUTTON_DOWN;
    const uint8_t row = (uint8_t)(frog->row + stick_y(buttons));
    const uint8_t x = (uint8_t)(frog->x + stick_x(buttons) * SIDE_HOP);
    if (!can_hop_to(row, x)) {
        sound_note(NOTE_C6, 4);
        return;
    }
    frog->x = x;
    frog->row = row;
    frog->facing = buttons;
    frog->hop = HOP_TICKS;
    sound_play(HOP);
    if (row < frog->furthest) {
        frog->furthest = state.before_push.furthest = row;
        score_add(state.level);
    }
}

static bool fly_is_out(void)
{
    return state.frog.flies < MOST_FLIES && !state.party;
}

static void live(Frog *frog)
{
    if (frog->hop) {
        redraw_row(frog->row, ROW - 1);
        frog->hop--;
    }
    if (pressed(BUTTON_STICK | BUTTON_FIRE) && frog->row != HOME_ROW) {
        hop(frog, pressed(BUTTON_STICK | BUTTON_FIRE));
        redraw_all();
    }
    if (frog->row == HOME_ROW) {
        if (!state.doubt)
            come_home(frog);
        return;
    }
    if (timer_every(&frog->notch, NOTCH_TICKS)) {
        if (--frog->clock < LOW_CLOCK)
            sound_note(NOTE_C7, 3);
        redraw_rows(0, 1);
    }
    if (!frog->clock || is_deadly(frog->row, frog->x)) {
        die();
    } else if (fly_is_out() && frog->row == state.fly_row &&
               distance(frog->x, state.fly_x) <= TONGUE) {
        state.before_push.flies = ++frog->flies;
        sound_play(GULP);
        place_fly();
    }
}

static void update(void)
{
    Frog *frog = &state.frog;
    redraw_none();
    const uint8_t push = push_watch(&state.doubt);
    if (push == PUSH_BEGINS)
        state.before_push = *frog;
    if (push == PUSH_WAS_PAUSE) {
        *frog = state.before_push;
        redraw_all();
    }
    move_lanes();
    follow(frog);
    if (timer_expires(&state.cheer))
        redraw_all();
    if (state.party) {
        if (timer_expires(&state.party))
            finish_level();
    } else if (frog->dying) {
        redraw_row(frog->row, ROW);
        if (timer_expires(&frog->dying)) {
            redraw_all();
            --state.lives ? next_frog() : game_over();
        }
    } else if (state.cheer < WAIT_UNTIL) {
        live(frog);
    }
}

#endif
