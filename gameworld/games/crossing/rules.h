/* The lanes, and what they do to a frog. */
#ifndef GAMEWORLD_GAMES_CROSSING_RULES_H
#define GAMEWORLD_GAMES_CROSSING_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { CELL = 8, FIELD_WIDTH = 120, HOMES = 5, BAY = FIELD_WIDTH / HOMES };
enum { HOME_ROW, FIRST_RIVER_ROW, FIRST_ROAD_ROW = 4, BANK_ROW = 7, LANE_COUNT = 6 };
enum { LIVES = 3, MOST_LIVES = 4, LEVELS_PER_LIFE = 3, TOP_LEVEL = 10, LAST_LEVEL = 99 };
enum { HOP_TICKS = 4, DYING_TICKS = 60, PARTY_TICKS = 100, HALF_FROG = 2 };
/* The clock has 36 notches, and a life lasts about 29 seconds. */
enum { FULL_CLOCK = 36, NOTCH_TICKS = 48, LOW_CLOCK = 7, HOME_POINTS = 10, FLY_POINTS = 50 };
/* The tide is the tick count, modulo 256. */
enum { SINKING_TIDE = 144, SUNK_TIDE = 192, RISING_TIDE = 240 };
enum { ALL_HOMES = (1 << HOMES) - 1 };

/* In the order of the legend of LANES. */
typedef enum __attribute__((packed)) Tile {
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
    LORRY_TAIL,
    LORRY,
    LORRY_HEAD,
    RACER
} Tile;

/* In 256ths of a pixel a tick. Odd rows run right, at about half the speed of the others. */
static ROM const uint8_t FIRST_SPEEDS[LANE_COUNT] = {36, 64, 30, 60, 34, 68};

typedef struct Frog {
    uint8_t x, row, furthest, facing, clock;
    Timer hop, notch, dying;
} Frog;

static struct State {
    Frog frog;
    uint16_t travel[LANE_COUNT];
    uint8_t level, lives, homes, fly, tide, bonus, bonus_x;
    Timer party, cheer;
} state;

static bool runs_right(uint8_t row)
{
    return row & 1;
}

static uint8_t travel_of(uint8_t row)
{
    return (uint8_t)(state.travel[row - 1] >> 8);
}

static Tile tile_of(uint8_t row, uint8_t cell)
{
    const uint8_t stage = (uint8_t)clamp((uint8_t)(state.level - 1) / 2, 0, LANES_LEVELS - 1);
    return (Tile)map_cell(LANES, cell % LANES_WIDTH, stage * LANES_HEIGHT + row - 1);
}

static Tile tile_at(uint8_t row, uint8_t x)
{
    const uint8_t along = runs_right(row) ? x : (uint8_t)(FIELD_WIDTH - 1 - x);
    return tile_of(row, (uint8_t)(along - travel_of(row)) / CELL);
}

static bool divers_are_under(void)
{
    return state.tide >= SUNK_TIDE && state.tide < RISING_TIDE;
}

static bool floats(Tile tile)
{
    return tile != EMPTY && tile < CROCODILE_TAIL && !(tile == DIVER && divers_are_under());
}

/* Either foot on a float will do, and a vehicle must touch more than a toe. */
static bool is_deadly(uint8_t row, uint8_t x)
{
    if (x >= FIELD_WIDTH)
        return true;
    if (row == BANK_ROW)
        return false;
    const Tile left = tile_at(row, x - HALF_FROG), right = tile_at(row, x + HALF_FROG);
    return row >= FIRST_ROAD_ROW ? left || right : !floats(left) && !floats(right);
}

static void next_frog(void)
{
    state.frog = (Frog){.x = FIELD_WIDTH / 2,
                        .row = BANK_ROW,
                        .furthest = BANK_ROW,
                        .facing = BUTTON_UP,
                        .clock = FULL_CLOCK};
    redraw_all();
}

static void next_level(void)
{
    if (state.level < LAST_LEVEL)
        state.level++;
    state.homes = 0;
    next_frog();
}

static void start(void)
{
    state = (struct State){.lives = LIVES};
    for (uint8_t lane = 0; lane < (uint8_t)LANE_COUNT; lane++)
        state.travel[lane] = random_word();
    next_level();
}

static void redraw_row(uint8_t row)
{
    redraw_rows(row * CELL, CELL);
}

static void redraw_frog(void)
{
    const uint8_t reach = state.frog.hop || state.frog.dying ? 2 * CELL : CELL;
    redraw_rows(state.frog.row * CELL - reach, CELL + 2 * reach);
}

static void move_lanes(void)
{
    const uint8_t steps = (state.level < TOP_LEVEL ? state.level : TOP_LEVEL) - 1;
    for (uint8_t row = 1; row <= (uint8_t)LANE_COUNT; row++) {
        const uint8_t before = travel_of(row), first = FIRST_SPEEDS[row - 1];
        state.travel[row - 1] += (uint16_t)(first + multiply(first, steps) / 8);
        if (travel_of(row) == before)
            continue;
        redraw_row(row);
        if (row == state.frog.row && row < FIRST_ROAD_ROW && !state.frog.dying) {
            state.frog.x = (uint8_t)(state.frog.x + (runs_right(row) ? 1 : -1));
            redraw_frog();
        }
    }
}

static void turn_tide(void)
{
    if (!++state.tide)
        state.fly = (uint8_t)(1 << random_below(8));
    if (state.tide % 16 == 0)
        redraw_rows(0, FIRST_ROAD_ROW * CELL);
}

static void die(void)
{
    state.lives--;
    state.frog.dying = DYING_TICKS;
    state.frog.hop = 0;
    sound_play(state.frog.row < FIRST_ROAD_ROW ? SPLASH : SQUASH);
    redraw_all();
}

static void come_home(Frog *frog)
{
    const uint8_t home = frog->x / BAY, bit = (uint8_t)(1 << home);
    frog->x = (uint8_t)(home * BAY + BAY / 2);
    if (state.homes & bit) {
        die();
        return;
    }
    state.homes |= bit;
    state.bonus = (uint8_t)(HOME_POINTS + frog->clock + (state.fly == bit ? FLY_POINTS : 0));
    state.bonus_x = frog->x;
    state.cheer = DYING_TICKS;
    score_add(state.bonus);
    sound_play(state.fly == bit ? GULP : SAFE);
    if (state.homes == ALL_HOMES) {
        state.party = PARTY_TICKS;
        sound_play(ALL_HOME);
        if (state.level % LEVELS_PER_LIFE == 0 && state.lives < MOST_LIVES)
            state.lives++;
    }
    next_frog();
}

static void hop(Frog *frog, uint8_t buttons)
{
    if (buttons & (BUTTON_UP | BUTTON_FIRE)) {
        buttons = BUTTON_UP;
        frog->row--;
    } else if (buttons & BUTTON_DOWN) {
        if (frog->row == BANK_ROW)
            return;
        buttons = BUTTON_DOWN;
        frog->row++;
    } else {
        const uint8_t x = (uint8_t)(frog->x + stick_x(buttons) * CELL);
        if (x >= FIELD_WIDTH && frog->row == BANK_ROW)
            return;
        frog->x = x;
    }
    frog->facing = buttons;
    frog->hop = HOP_TICKS;
    sound_play(HOP);
    if (frog->row < frog->furthest) {
        frog->furthest = frog->row;
        score_add(state.level);
        redraw_row(BANK_ROW);
    }
}

static void live(Frog *frog)
{
    if (frog->hop) {
        redraw_frog();
        frog->hop--;
    }
    if (pressed(BUTTON_STICK | BUTTON_FIRE)) {
        redraw_frog();
        hop(frog, pressed(BUTTON_STICK | BUTTON_FIRE));
        redraw_frog();
    }
    if (timer_every(&frog->notch, NOTCH_TICKS)) {
        if (--frog->clock < LOW_CLOCK)
            sound_note(NOTE_C7, 3);
        redraw_all();
    }
    if (frog->row == HOME_ROW && frog->x < FIELD_WIDTH)
        come_home(frog);
    else if (!frog->clock || is_deadly(frog->row, frog->x))
        die();
}

static void update(void)
{
    Frog *frog = &state.frog;
    redraw_none();
    move_lanes();
    turn_tide();
    if (timer_expires(&state.cheer))
        redraw_all();
    if (state.party) {
        redraw_row(HOME_ROW);
        if (timer_expires(&state.party))
            next_level();
    } else if (frog->dying) {
        redraw_frog();
        if (timer_expires(&frog->dying))
            state.lives ? next_frog() : game_over();
    } else {
        live(frog);
    }
}

#endif
