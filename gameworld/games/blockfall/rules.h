/* The well, the falling piece and the score. */
#ifndef BLOCKFALL_RULES_H
#define BLOCKFALL_RULES_H

#include <stddef.h>
#include <string.h>

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { COLUMNS = 12, ROWS = 19, CELL = 3, WELL_X = 46, WELL_Y = 4, BUILDER_TOP = 32 };
enum { KINDS = 7, TURNS = 4, BOX = 4, KIND_LONG = 0 };
/* A row is a word with two bits of wall at each end. */
enum { WALL_BITS = 2, ENTRY_X = WALL_BITS + 4, LAST_X = 16 - BOX };
#define FULL_ROW ((uint16_t)(((1U << COLUMNS) - 1) << WALL_BITS))
enum { LINES_PER_LEVEL = 20, TOP_LEVEL = 20, HIGH_ROWS = 8, PLACING_POINTS = 10 };
enum { LOCK_TICKS = 30, LOCK_RESETS = 10, CLEAR_TICKS = 20, CHEER_TICKS = 60, JOLT_TICKS = 5 };
enum { JOLT_DEPTH = 1, SHIFT_DELAY = 11, SHIFT_PERIOD = 3 };

/* The joins keep the shape of each piece visible in the stack. */
typedef struct Row {
    uint16_t cells, joined_right, joined_down;
} Row;

typedef struct Piece {
    uint8_t shape; /* kind * TURNS + turn */
    uint8_t x;
    int8_t row;
} Piece;

static struct State {
    struct {
        SavedWord lines;
        uint8_t level;
    } record;
    uint8_t first_level;
    /* The rest is cleared for each game. */
    Row well[ROWS];
    Piece piece;
    int8_t landing_row;
    uint8_t lag; /* pixels that the piece has still to glide into its row */
    uint8_t fall, resets, next, bag, level, lines_in_level;
    uint16_t lines;
    bool hurrying;
    Timer resting, shift, clearing, cheer, jolt;
} state;

static uint8_t shape_row(uint8_t shape, uint8_t row)
{
    return row < BOX ? PIECES[MAP_CELLS + (uint8_t)(shape * BOX + row)] : 0;
}

static Row piece_row(const Piece *piece, uint8_t row)
{
    const uint16_t cells = (uint16_t)((uint16_t)shape_row(piece->shape, row) << piece->x);
    const uint16_t below = (uint16_t)((uint16_t)shape_row(piece->shape, row + 1) << piece->x);
    return (Row){cells, cells & cells >> 1, cells & below};
}

static bool fits(uint8_t shape, uint8_t x, int8_t row)
{
    if (x > LAST_X)
        return false;
    for (uint8_t part = 0; part < BOX; part++, row++) {
        uint16_t taken = (uint16_t)~FULL_ROW;
        if (row >= ROWS)
            taken = UINT16_MAX;
        else if (row >= 0)
            taken |= state.well[row].cells;
        if (taken >> x & shape_row(shape, part))
            return false;
    }
    return true;
}

static int8_t landing_row(uint8_t shape, uint8_t x, int8_t row)
{
    while (fits(shape, x, (int8_t)(row + 1)))
        row++;
    return row;
}

static uint8_t row_y(int8_t row)
{
    return (uint8_t)(WELL_Y + row * CELL);
}

static void redraw_piece(void)
{
    redraw_rows(row_y(state.piece.row) - state.lag - 1, BOX * CELL);
}

static __attribute__((noinline)) bool try_place(uint8_t shape, uint8_t x, int8_t row)
{
    if (!fits(shape, x, row))
        return false;
    redraw_piece();
    redraw_rows(row_y(state.landing_row), BOX * CELL);
    state.piece = (Piece){shape, x, row};
    state.landing_row = landing_row(shape, x, row);
    /* A piece tucked under a ledge must not be drawn through it. */
    if (!fits(shape, x, (int8_t)(row - 1)))
        state.lag = 0;
    if (state.resting && state.resets < LOCK_RESETS) {
        state.resets++;
        state.resting = 0;
    }
    redraw_piece();
    redraw_rows(row_y(state.landing_row), BOX * CELL);
    return true;
}

static void draw_from_bag(void)
{
    if (state.bag == (1 << KINDS) - 1)
        state.bag = 0;
    do {
        state.next = random_below(KINDS);
    } while (bit_test(&state.bag, state.next));
    bit_flip(&state.bag, state.next);
}

static void enter_piece(void)
{
    state.lag = state.resets = state.resting = 0;
    state.hurrying = false;
    if (!try_place(state.next * TURNS, ENTRY_X, 0))
        game_over();
    draw_from_bag();
}

static void start(void)
{
    memset(state.well, 0, sizeof state - offsetof(struct State, well));
    state.level = state.first_level;
    draw_from_bag();
    enter_piece();
}

static void award(uint8_t points)
{
    score_add(points);
    if (score() == best_score()) {
        word_set(state.record.lines, state.lines);
        state.record.level = state.level;
        save_changed();
    }
}

static void count_lines(uint8_t count)
{
    static ROM const uint8_t POINTS[] = {20, 50, 80, 120};
    state.clearing = CLEAR_TICKS;
    state.cheer = CHEER_TICKS;
    sound_play(count == BOX ? CLEAR_FOUR : CLEAR);
    state.lines += count;
    state.lines_in_level += count;
    if (state.lines_in_level >= LINES_PER_LEVEL && state.level < TOP_LEVEL) {
        state.lines_in_level -= LINES_PER_LEVEL;
        state.level++;
        sound_play(LEVEL_UP);
    }
    award(POINTS[count - 1]);
}

static void lock(void)
{
    uint8_t full = 0;
    for (uint8_t part = 0; part != BOX; part++) {
        const Row added = piece_row(&state.piece, part);
        const int8_t at = (int8_t)(state.piece.row + part);
        if (!added.cells)
            continue;
        if (at < 0) {
            game_over();
            continue;
        }
        Row *row = &state.well[at];
        row->joined_right |= added.joined_right;
        row->joined_down |= added.joined_down;
        row->cells |= added.cells;
        if (row->cells == FULL_ROW)
            full++;
    }
    redraw_all();
    sound_play(THUD);
    award(state.piece.row < HIGH_ROWS ? 2 * PLACING_POINTS : PLACING_POINTS);
    full ? count_lines(full) : enter_piece();
}

static void remove_full_rows(void)
{
    FOR_EACH(Row, full, state.well) {
        if (full->cells != FULL_ROW)
            continue;
        if (full != state.well)
            full[-1].joined_down = 0;
        for (Row *row = full; row != state.well; row--)
            *row = row[-1];
        state.well[0] = (Row){0};
    }
}

static void turn(void)
{
    /* Across and down; only the long piece needs the last three. */
    static ROM const int8_t KICKS[][2] = {{0, 0},  {-1, 0}, {1, 0}, {0, 1},
                                          {0, -1}, {-2, 0}, {2, 0}, {0, -2}};
    const Piece piece = state.piece;
    const uint8_t shape = (piece.shape & (uint8_t)-TURNS) | ((piece.shape + 1) & (TURNS - 1));
    const uint8_t kicks = LENGTH_OF(KICKS) - (shape / TURNS == KIND_LONG ? 0 : 3);
    for (uint8_t kick = 0; kick < kicks; kick++) {
        const int8_t down = KICKS[kick][1];
        /* Climbing is rationed, or a piece could be kept aloft for ever. */
        if (down < 0 && state.resets++ >= LOCK_RESETS) {
            state.resets = LOCK_RESETS;
            return;
        }
        if (try_place(shape, (uint8_t)(piece.x + KICKS[kick][0]), (int8_t)(piece.row + down))) {
            sound_note(NOTE_C6 + 2, 2);
            return;
        }
    }
}

/* Repeats sooner than the runtime does, and is not interrupted by a turn. */
static bool shift_is_due(void)
{
    if (pressed(BUTTON_LEFT | BUTTON_RIGHT))
        state.shift = SHIFT_DELAY;
    else if (timer_expires(&state.shift))
        state.shift = SHIFT_PERIOD;
    else
        return false;
    return held(BUTTON_LEFT | BUTTON_RIGHT);
}

/* In 256ths of a pixel a tick: a row in 38 ticks at first, and in 3 at the top level. */
static uint8_t fall_speed(void)
{
    return (uint8_t)(20 + multiply(state.level + 3, state.level) / 2);
}

static void descend(void)
{
    if (!state.lag) {
        if (state.piece.row == state.landing_row)
            return;
        state.piece.row++;
        state.lag = CELL;
    }
    state.lag--;
    redraw_piece();
}

static void fall(void)
{
    if (pressed(BUTTON_DOWN))
        state.hurrying = true;
    const bool hurried = state.hurrying && held(BUTTON_DOWN);
    const uint8_t before = state.fall;
    state.fall += fall_speed();
    if (hurried)
        descend();
    if (hurried || state.fall < before)
        descend();
    if (state.lag || state.piece.row != state.landing_row)
        return;
    state.resting = (uint8_t)(state.resting + (hurried ? 3 : 1));
    if (state.resting >= LOCK_TICKS)
        lock();
}

static void update(void)
{
    redraw_none();
    if (timer_expires(&state.jolt))
        redraw_all();
    if (timer_expires(&state.cheer) || ticks() % 8 == 0)
        redraw_rows(BUILDER_TOP, SCREEN_HEIGHT - BUILDER_TOP);
    const bool shifting = shift_is_due();
    if (state.clearing) {
        if (timer_expires(&state.clearing)) {
            remove_full_rows();
            enter_piece();
            redraw_all();
        } else {
            redraw_rows(row_y(state.piece.row), BOX * CELL + JOLT_DEPTH);
        }
        return;
    }
    if (shifting &&
        try_place(state.piece.shape, (uint8_t)(state.piece.x + stick_x(held(BUTTON_STICK))),
                  state.piece.row))
        sound_note(NOTE_C4 + 2, 1);
    if (pressed(BUTTON_FIRE))
        turn();
    /* A stick that rolls up from the side is not a drop. */
    if (pressed(BUTTON_UP) && !held(BUTTON_LEFT | BUTTON_RIGHT)) {
        state.piece.row = state.landing_row;
        state.jolt = JOLT_TICKS;
        lock();
    } else {
        fall();
    }
}

#endif
