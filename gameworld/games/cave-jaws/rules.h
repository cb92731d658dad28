/* The cave, its bite and the walk through it. */
#ifndef GAMEWORLD_GAMES_CAVE_JAWS_RULES_H
#define GAMEWORLD_GAMES_CAVE_JAWS_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { COLUMN_WIDTH = 8, KEPT_COLUMNS = 32, MIDDLE = 7, AHEAD = 18, BODY = 8 };
/* Rows with the jaws shut. */
enum { HIGHEST_FLOOR = 31, LOWEST_FLOOR = 39, HOLLOW = 6, GAP_VARIETY = 3 };
enum { FIRST_OPENING = 32, WIDEST_OPENING = 44, CYCLE_TICKS = 512, RUMBLE_TICKS = 152 };
/* The most columns from one hollow to the next grow with the distance. */
enum { FIRST_SPACING = 6, LAST_SPACING = 24, COLUMNS_PER_SPACING = 16 };
enum { FIRST_PHASE = 90, DYING_TICKS = 110, SHAKE_TICKS = 24 };

typedef struct Column {
    uint8_t floor, gap;
} Column;

static struct State {
    uint16_t made, phase, record;
    /* Columns wrap at 256. `left` is at the screen's edge, and `here` under the caver. */
    uint8_t left, here, seam, until_hollow;
    uint8_t widest, opening;
    /* The pixels still to go of a step, which is a step of the camera too if `scrolling`. */
    uint8_t stride, feet;
    int8_t heading;
    bool scrolling;
    Timer dying, shake;
    Column cave[KEPT_COLUMNS];
} state;

static Column *column_at(uint8_t number)
{
    return &state.cave[number % KEPT_COLUMNS];
}

static bool is_hollow(uint8_t number)
{
    return column_at(number)->gap >= HOLLOW;
}

static uint8_t floor_of(uint8_t number)
{
    return column_at(number)->floor + state.opening / 2;
}

static uint8_t roof_of(uint8_t number)
{
    return (uint8_t)(floor_of(number) - state.opening - column_at(number)->gap);
}

static uint8_t spacing(void)
{
    const uint16_t columns = FIRST_SPACING + state.made / COLUMNS_PER_SPACING;
    return columns < LAST_SPACING ? (uint8_t)columns : LAST_SPACING;
}

/* A hollow is cut from the floor, the roof or both, so neither outline gives it away alone. */
static void make_column(void)
{
    Column *column = column_at((uint8_t)state.made++);
    state.seam = (uint8_t)clamp(state.seam + random_below(9) - 4, HIGHEST_FLOOR, LOWEST_FLOOR);
    *column = (Column){state.seam, random_below(GAP_VARIETY)};
    if (!--state.until_hollow) {
        column->gap += HOLLOW;
        column->floor = (uint8_t)clamp(state.seam + random_below(HOLLOW), 0, LOWEST_FLOOR + 1);
        const uint8_t most = spacing();
        state.until_hollow = most - random_below(most / 2);
    }
}

static void start(void)
{
    state = (struct State){0};
    state.phase = FIRST_PHASE;
    state.record = (uint16_t)best_score();
    state.here = MIDDLE;
    state.feet = state.seam = LOWEST_FLOOR;
    state.until_hollow = MIDDLE + 5;
    state.widest = FIRST_OPENING;
    state.heading = 1;
    while (state.made < AHEAD)
        make_column();
}

static bool can_pass(uint8_t from, uint8_t to)
{
    return (int8_t)(floor_of(from) - roof_of(to)) >= BODY &&
           (int8_t)(floor_of(to) - roof_of(from)) >= BODY;
}

static void step(int8_t heading)
{
    const uint8_t place = state.here - state.left, next = (uint8_t)(state.here + heading);
    state.heading = heading;
    if ((!place && heading < 0) || !can_pass(state.here, next))
        return;
    state.here = next;
    state.stride = COLUMN_WIDTH;
    state.scrolling = place == MIDDLE && heading > 0;
    if (state.scrolling) {
        state.left++;
        make_column();
        score_add(1);
    }
    if (!sound_is_playing())
        sound_note(NOTE_C4 + next % 2 * 3, 1);
}

static void walk(void)
{
    const int8_t heading = stick_x(held(BUTTON_STICK));
    if (!state.stride && heading)
        step(heading);
    if (state.stride)
        state.stride--;
    /* The feet climb and drop over a few ticks, but ride the moving floor exactly. */
    state.feet = (uint8_t)(state.feet + clamp(column_at(state.here)->floor - state.feet, -2, 2));
}

static bool rumbling(void)
{
    return state.phase >= CYCLE_TICKS - RUMBLE_TICKS;
}

static void bite(void)
{
    state.phase = 0;
    state.shake = SHAKE_TICKS;
    if (is_hollow(state.here)) {
        sound_play(RELIEF);
        if (state.widest < WIDEST_OPENING)
            state.widest++;
    } else {
        sound_play(CHOMP);
        state.dying = DYING_TICKS;
    }
}

static void breathe(void)
{
    if (++state.phase == CYCLE_TICKS)
        bite();
    else if (rumbling() && state.phase % 4 == 0)
        sound_note(NOTE_C2 + (state.phase - (CYCLE_TICKS - RUMBLE_TICKS)) / 16 + state.phase % 8,
                   2);
    state.opening = (uint8_t)scale(state.widest + 1, sine(state.phase / 4));
}

static void update(void)
{
    const uint8_t opening = state.opening, feet = state.feet;
    const bool restless = state.stride || state.shake || state.dying || held(BUTTON_STICK);
    timer_expires(&state.shake);
    if (!state.dying) {
        walk();
        breathe();
    } else if (timer_expires(&state.dying)) {
        state.dying = 1;
        game_over();
    }
    /* Everything else that moves keeps to every fourth tick of the cycle. */
    if (!restless && state.phase % 4 && opening == state.opening && feet == state.feet)
        redraw_none();
}

#endif
