/* The well, the falling piece and the score. */
#ifndef BLOCKFALL_RULES_H
#define BLOCKFALL_RULES_H

#include <stddef.h>
#include <string.h>

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { COLUMNS = 10, ROWS = 16, CELL = 4, WELL_X = 44, WELL_Y = -1, NEWS_Y = 29, DANGER_ROW = 5 };
enum { KINDS = 7, TURNS = 4, BOX = 4, KIND_LONG = 0, KIND_DYNAMITE = KINDS };
/* A row is a word with wall at each end. */
enum { WALL_BITS = 2, ENTRY_X = WALL_BITS + 3, LAST_X = 16 - BOX };
#define FULL_ROW (((1U << COLUMNS) - 1) << WALL_BITS)
enum { LINES_PER_LEVEL = 10, TOP_LEVEL = 20, LEVEL_STEP = 5, COMBO_POINTS = 20 };
enum { BEAT_TICKS = 64, RUBBLE_BEATS = 32, BLAST_DEPTH = 2, PATIENCE = 11, PIECES_FORGIVEN = 4 };
enum {
    LOCK_TICKS = 30,
    LOCK_RESETS = 7,
    CLIMB_RESETS = 3,
    CLEAR_TICKS = 20,
    CHEER_TICKS = 60,
    JOLT_TICKS = 5
};
enum { JOLT_DEPTH = 1, SHIFT_DELAY = 11, SHIFT_PERIOD = 3, SWAP_TICKS = 22, BLINK_TICKS = 8 };

enum { FIRST_PIECE_ROW = 3 }; /* clear of the bar over the first picture */

/* What the builder calls out before the points. */
enum { NO_FEAT, FOUR_AT_ONCE, NEW_LEVEL };

typedef uint16_t Row;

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
    uint8_t level_steps;
    /* The rest is cleared for each game. */
    Row well[ROWS];
    Piece piece, before_push;
    int8_t landing_row;
    uint8_t lag; /* pixels that the piece has still to glide into its row */
    uint8_t fall, resets, next, bag, level, lines_in_level, combo, since_rubble, dry_spell, feat;
    uint16_t lines, last_points;
    bool hurrying, dropped, swapped, dynamite_earned, rubble_is_due;
    Timer resting, shift, clearing, cheer, jolt, doubt, swapping;
} state;

static uint8_t shape_row(uint8_t shape, uint8_t row)
{
    return row < BOX ? PIECES[MAP_CELLS + (uint8_t)(shape * BOX + row)] : 0;
}

static Row piece_row(const Piece *piece, uint8_t row)
{
    return (Row)((Row)shape_row(piece->shape, row) << piece->x);
}

static bool holds_dynamite(void)
{
    return state.piece.shape / TURNS == KIND_DYNAMITE;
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
            taken |= state.well[row];
        if (taken >> x & shape_row(shape, part))
            return false;
    }
    return true;
}

static int8_t landing_row(uint8_t shape, uint8_t x, int8_t row)
{
    while (fits(shape, x, row + 1))
        row++;
    return row;
}

static uint8_t row_y(int8_t row)
{
    return (uint8_t)(WELL_Y + row * CELL);
}

/* Only the rows of its box that the piece fills, with its top at `y`. */
static void redraw_shape(uint8_t y)
{
    for (uint8_t part = 0; part != BOX; part++, y += CELL) {
        if (shape_row(state.piece.shape, part))
            redraw_rows(y, CELL);
    }
}

static void redraw_piece(void)
{
    const uint8_t y = row_y(state.piece.row) - state.lag;
    redraw_shape(y);
    if (holds_dynamite())
        redraw_rows(y - 1, DYNAMITE_HEIGHT);
}

static void redraw_piece_and_ghost(void)
{
    redraw_piece();
    redraw_shape(row_y(state.landing_row));
}

/* The news, the builder and whatever lies beside them. */
static void redraw_builder(void)
{
    redraw_rows(NEWS_Y, SCREEN_HEIGHT - NEWS_Y);
}

/* A jolt moves the whole stack. */
static void redraw_stack(void)
{
    for (int8_t row = 0; row != ROWS; row++) {
        if (state.well[row])
            redraw_rows(row_y(row), CELL);
    }
}

static bool try_place(uint8_t shape, uint8_t x, int8_t row)
{
    if (!fits(shape, x, row))
        return false;
    redraw_piece_and_ghost();
    state.piece = (Piece){shape, x, row};
    state.landing_row = landing_row(shape, x, row);
    /* A piece tucked under a ledge must not be drawn through it. */
    if (!fits(shape, x, row - 1))
        state.lag = 0;
    if (state.resting && state.resets < LOCK_RESETS) {
        state.resets++;
        state.resting = 0;
    }
    redraw_piece_and_ghost();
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

/* The ground heaves up a row with one gap. */
static void raise_rubble(void)
{
    if (state.well[0])
        game_over();
    for (Row *row = state.well; row != state.well + ROWS - 1; row++)
        *row = row[1];
    state.well[ROWS - 1] = FULL_ROW ^ (Row)(1U << (WALL_BITS + random_below(COLUMNS)));
    state.jolt = JOLT_TICKS;
    sound_play(RUMBLE);
}

static void enter_piece(void)
{
    if (state.rubble_is_due)
        raise_rubble();
    /* It comes by the clock, but only after a whole piece's warning. */
    state.rubble_is_due = state.since_rubble >= (uint8_t)(RUBBLE_BEATS - state.level);
    if (state.rubble_is_due)
        state.since_rubble = 0;
    state.lag = state.resets = state.resting = state.swapping = 0;
    state.hurrying = state.dropped = state.swapped = false;
    if (!try_place(state.next * TURNS, ENTRY_X, 0))
        game_over();
    state.before_push = state.piece;
    if (state.dynamite_earned)
        state.next = KIND_DYNAMITE;
    else
        draw_from_bag();
    state.dynamite_earned = false;
    redraw_all();
}

static void start(void)
{
    memset(state.well, 0, sizeof state - offsetof(struct State, well));
    state.level = state.level_steps * LEVEL_STEP;
    draw_from_bag();
    enter_piece();
    state.piece.row = FIRST_PIECE_ROW;
}

/* Only lines score: more for several at once, for pieces in a row that clear, and for speed. */
static void count_lines(uint8_t count)
{
    static ROM const uint8_t POINTS_A_LINE[] = {40, 50, 70, 100};
    state.last_points = multiply(POINTS_A_LINE[count - 1] + 2 * state.level, count) +
                        multiply(COMBO_POINTS, state.combo++);
    state.clearing = CLEAR_TICKS;
    state.cheer = CHEER_TICKS;
    sound_play(count == BOX ? CLEAR_FOUR : CLEAR);
    state.dynamite_earned = count == BOX;
    state.feat = count == BOX ? FOUR_AT_ONCE : NO_FEAT;
    nudge(&state.dry_spell, -PIECES_FORGIVEN * count, 0, INT8_MAX);
    state.lines += count;
    state.lines_in_level += count;
    if (state.lines_in_level >= LINES_PER_LEVEL) {
        state.lines_in_level -= LINES_PER_LEVEL;
        state.dynamite_earned = true;
        if (state.level < TOP_LEVEL) {
            state.level++;
            state.feat = NEW_LEVEL;
        }
        sound_play(LEVEL_UP);
    }
    score_add(state.last_points);
    if (score() == best_score()) {
        word_set(state.record.lines, state.lines);
        state.record.level = state.level;
        save_changed();
    }
}

/* Empties three columns, from the top to two rows below the dynamite. */
static void explode(void)
{
    const Row spared = (Row) ~(7U << state.piece.x);
    for (int8_t row = 0; row != ROWS && row <= state.piece.row + BLAST_DEPTH; row++)
        state.well[row] &= spared;
    state.clearing = CLEAR_TICKS;
    state.jolt = JOLT_TICKS;
    sound_play(RUMBLE);
}

static void lock(void)
{
    redraw_all();
    if (holds_dynamite()) {
        explode();
        return;
    }
    uint8_t full = 0;
    for (uint8_t part = 0; part != BOX; part++) {
        const Row added = piece_row(&state.piece, part);
        const int8_t at = (int8_t)(state.piece.row + part);
        if (!added)
            continue;
        if (at < 0)
            game_over();
        else if ((state.well[at] |= added) == FULL_ROW)
            full++;
    }
    sound_play(THUD);
    if (full) {
        count_lines(full);
    } else {
        state.combo = 0;
        state.dry_spell++;
        enter_piece();
    }
}

static void remove_full_rows(void)
{
    FOR_EACH(Row, full, state.well) {
        if (*full != FULL_ROW)
            continue;
        for (Row *row = full; row != state.well; row--)
            *row = row[-1];
        state.well[0] = 0;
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
        if (down < 0) {
            if (state.resets >= LOCK_RESETS)
                return;
            state.resets += CLIMB_RESETS;
        }
        if (try_place(shape, (uint8_t)(piece.x + KICKS[kick][0]), piece.row + down)) {
            sound_note(NOTE_C7 + 2, 2);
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

/* In 256ths of a pixel a tick: a row in 30 ticks at first, and in 4 at the top level. A dry
 * spell, of pieces that clear nothing, quickens it too; each line shortens the spell. */
static uint8_t fall_speed(void)
{
    uint8_t pace = state.level;
    if (state.dry_spell > PATIENCE)
        nudge(&pace, 2 * (state.dry_spell - PATIENCE), 0, TOP_LEVEL);
    return (uint8_t)(34 + multiply(pace + 2, pace) / 2);
}

static void descend(void)
{
    if (!state.lag && state.piece.row == state.landing_row)
        return;
    redraw_piece();
    if (!state.lag) {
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
    if (hurried)
        descend();
    if (pace_is_due(&state.fall, fall_speed()) || hurried)
        descend();
    if (state.lag || state.piece.row != state.landing_row || state.doubt)
        return;
    state.resting = (uint8_t)(state.resting + (hurried ? 3 : 1));
    if (state.resting >= LOCK_TICKS)
        lock();
}

/* Once a piece, holding fire trades it for the one on the crane, which starts from the top. */
static void swap_with_crane(void)
{
    const uint8_t kind = state.piece.shape / TURNS;
    if (state.swapped || !try_place(state.next * TURNS, ENTRY_X, 0))
        return;
    state.before_push = state.piece;
    state.next = kind;
    state.swapped = true;
    state.lag = 0;
    sound_note(NOTE_C7 + 9, 4);
    redraw_all();
}

static void steer(bool shifting)
{
    if (shifting &&
        try_place(state.piece.shape, (uint8_t)(state.piece.x + stick_x(held(BUTTON_STICK))),
                  state.piece.row))
        sound_note(NOTE_C6 + 2, 1);
    if (pressed(BUTTON_FIRE)) {
        state.swapping = SWAP_TICKS;
        turn();
    } else if (!held(BUTTON_FIRE)) {
        state.swapping = 0;
    } else if (timer_expires(&state.swapping)) {
        swap_with_crane();
    }
    /* A stick that rolls up from the side is not a drop. */
    if (pressed(BUTTON_UP) && !held(BUTTON_LEFT | BUTTON_RIGHT)) {
        redraw_piece_and_ghost();
        state.piece.row = state.landing_row;
        state.lag = 0;
        state.dropped = true;
        redraw_piece();
    } else {
        fall();
    }
}

/* Nothing locks while up or down may yet turn out to be half of a pause. */
static void watch_for_pause(void)
{
    const uint8_t push = push_watch(&state.doubt);
    if (push == PUSH_BEGINS)
        state.before_push = state.piece;
    if (push == PUSH_WAS_PAUSE && !state.clearing) {
        state.dropped = false;
        state.lag = 0;
        try_place(state.before_push.shape, state.before_push.x, state.before_push.row);
        redraw_all();
    }
}

static void update(void)
{
    redraw_none();
    watch_for_pause();
    if (ticks() % BEAT_TICKS == 0)
        state.since_rubble++;
    if (timer_expires(&state.jolt))
        redraw_stack();
    /* The builder hops while he cheers or frets, and otherwise only blinks. */
    if (timer_expires(&state.cheer) || state.cheer == CHEER_TICKS / 2 ||
        (ticks() % 8 == 0 && (state.cheer || state.well[DANGER_ROW] || ticks() <= BLINK_TICKS)))
        redraw_builder();
    const bool shifting = shift_is_due();
    if (state.clearing) {
        if (holds_dynamite())
            redraw_rows(row_y(state.piece.row) - 3 * CELL, (BOX + 3) * CELL);
        for (int8_t row = 0; row != ROWS; row++) {
            if (state.well[row] == FULL_ROW)
                redraw_rows(row_y(row), CELL + JOLT_DEPTH);
        }
        if (timer_expires(&state.clearing)) {
            remove_full_rows();
            enter_piece();
        }
    } else if (!state.dropped) {
        steer(shifting);
    } else if (!state.doubt) {
        state.jolt = JOLT_TICKS;
        lock();
    }
}

#endif
