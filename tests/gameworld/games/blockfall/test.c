#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <limits.h>

#include "tests/gameworld/harness/gesture.h"

enum { KIND_SQUARE = 1 };

/* Low landings, even edges and no holes. */
static int merit(Piece piece)
{
    const bool blasts = piece.shape / TURNS == KIND_DYNAMITE;
    int total = blasts ? 0 : -9 * (ROWS - piece.row);
    uint16_t above = 0, covered = 0;
    for (int row = 0; row < ROWS; row++) {
        uint16_t cells = state.well[row] | piece_row(&piece, (uint8_t)(row - piece.row));
        if (blasts && row <= piece.row + BLAST_DEPTH)
            cells &= ~(7 << piece.x);
        if (cells == FULL_ROW) {
            total += 8;
            continue;
        }
        const uint16_t walled = cells | (uint16_t)~FULL_ROW;
        total -= 6 * __builtin_popcount((walled ^ walled >> 1) & 0x7fff);
        total -= 16 * __builtin_popcount(cells ^ above);
        total -= 16 * __builtin_popcount(covered & ~cells);
        total -= 4 * __builtin_popcount(~walled & walled >> 1 & walled << 1);
        above = cells;
        covered |= cells;
    }
    return total - 16 * __builtin_popcount(FULL_ROW & ~above);
}

static bool covers_left_column(Piece piece)
{
    for (uint8_t part = 0; part != BOX; part++) {
        if (piece_row(&piece, part) >> WALL_BITS & 1)
            return true;
    }
    return false;
}

static Piece best_landing(bool sparing_left_column)
{
    Piece best = state.piece;
    int most = INT_MIN;
    for (int turns = 0; turns < TURNS; turns++) {
        const uint8_t shape = (uint8_t)(state.piece.shape / TURNS * TURNS + turns);
        for (uint8_t x = 0; x != LAST_X + 1; x++) {
            if (!fits(shape, x, state.piece.row))
                continue;
            const Piece piece = {shape, x, landing_row(shape, x, state.piece.row)};
            if (sparing_left_column && covers_left_column(piece))
                continue;
            const int value = merit(piece);
            if (value > most)
                most = value, best = piece;
        }
    }
    return best;
}

/* It presses as fast as a practised player must at that level. */
static uint8_t stack(bool sparing_left_column)
{
    if (state.clearing || state.dropped ||
        long_ticks() % (state.level < 10   ? 10
                        : state.level < 15 ? 5
                                           : 2))
        return 0;
    const Piece target = best_landing(sparing_left_column);
    if (state.piece.shape != target.shape)
        return BUTTON_FIRE;
    if (state.piece.x != target.x)
        return state.piece.x < target.x ? BUTTON_RIGHT : BUTTON_LEFT;
    return BUTTON_UP;
}

/* It builds high beside an open column, and waits for the long piece to clear four lines. */
static uint8_t stack_neatly(void)
{
    enum { HIGH_ENOUGH = ROWS - 4, TOO_HIGH = ROWS - 7 };
    const bool cashing_in = state.piece.shape / TURNS == KIND_LONG && state.well[HIGH_ENOUGH];
    return stack(state.level < 14 && !cashing_in && !state.well[TOO_HIGH]);
}

/* A well that is full to the brim is the most work to draw. */
static uint8_t fill_the_well(void)
{
    return stack(true);
}

static uint8_t choose_level_ten(void)
{
    if (ticks() % 2)
        return 0;
    return state.level_steps * LEVEL_STEP < 10 ? BUTTON_RIGHT : BUTTON_FIRE;
}

static uint8_t pile_up(void)
{
    return ticks() % 8 ? 0 : BUTTON_UP;
}

static bool long_at_top_speed(void)
{
    return state.lines >= (TOP_LEVEL + 2 - state.level_steps * LEVEL_STEP) * LINES_PER_LEVEL;
}

static bool cleared_a_level(void)
{
    return state.lines >= LINES_PER_LEVEL;
}

static void give(uint8_t kind, uint8_t turns, uint8_t x)
{
    assert_true(try_place((uint8_t)(kind * TURNS + turns), x, 0));
}

static void fill_but_left_column(int rows)
{
    for (int row = ROWS - rows; row < ROWS; row++)
        state.well[row] = FULL_ROW & FULL_ROW << 1;
}

TEST(every_seven_pieces_are_all_different)
{
    begin_play(3);
    for (int bag = 0; bag < 50; bag++) {
        unsigned seen = 0;
        for (int piece = 0; piece < KINDS; piece++) {
            seen |= 1U << state.piece.shape / TURNS;
            memset(state.well, 0, sizeof state.well);
            give(state.piece.shape / TURNS, 0, ENTRY_X);
            tap(BUTTON_UP);
        }
        assert_int_equal(seen, 127);
    }
}

TEST(one_to_four_lines_score_and_the_rest_drops)
{
    static const int POINTS[] = {40, 100, 210, 400};
    for (int lines = 1; lines <= 4; lines++) {
        begin_play(1);
        fill_but_left_column(lines);
        give(KIND_LONG, 1, 0);
        tap(BUTTON_UP);
        hold(0, CLEAR_TICKS);
        assert_int_equal(score(), POINTS[lines - 1]);
        assert_int_equal(state.lines, lines);
        assert_int_equal(state.feat, lines == 4 ? FOUR_AT_ONCE : NO_FEAT);
        for (int row = 0; row < ROWS; row++)
            assert_int_equal(state.well[row], row >= ROWS - 4 + lines ? 1 << WALL_BITS : 0);
    }
}

TEST(a_jolted_line_is_redrawn_on_the_page_below)
{
    enum { ROW = 11, PAGE_BELOW = (WELL_Y + (ROW + 1) * CELL) / 8 };
    begin_play(1);
    fill_but_left_column(ROWS - ROW);
    state.well[ROW + 1] = 1 << WALL_BITS;
    give(KIND_LONG, 1, 0);
    tap(BUTTON_UP);
    while (state.jolt) {
        hold(0, 1);
        assert_true(runtime.changed_pages >> PAGE_BELOW & 1);
    }
}

TEST(topping_out_without_a_line_scores_nothing)
{
    begin_play(1);
    autoplay(pile_up, 2000);
    assert_false(in_play());
    assert_int_equal(score(), 0);
}

TEST(pieces_in_a_row_that_clear_pay_a_combo)
{
    begin_play(1);
    for (int piece = 0; piece < 3; piece++) {
        memset(state.well, 0, sizeof state.well);
        fill_but_left_column(1);
        give(KIND_LONG, 1, 0);
        tap(BUTTON_UP);
        hold(0, CLEAR_TICKS);
    }
    assert_int_equal(score(), 40 + 60 + 80);
}

TEST(four_lines_earn_dynamite_which_digs_three_columns)
{
    begin_play(1);
    fill_but_left_column(8);
    give(KIND_LONG, 1, 0);
    tap(BUTTON_UP);
    hold(0, CLEAR_TICKS);
    assert_int_equal(state.next, KIND_DYNAMITE);
    take_picture("crate");
    give(KIND_DYNAMITE, 0, ENTRY_X);
    hold(0, 200);
    take_picture("dynamite");
    tap(BUTTON_UP);
    assert_int_equal(state.well[ROWS - 3], FULL_ROW & FULL_ROW << 1 & ~(7 << ENTRY_X));
    assert_int_equal(state.well[ROWS - 2], FULL_ROW & FULL_ROW << 1);
}

TEST(rubble_with_one_gap_rises_by_the_clock_after_a_warning)
{
    for (uint8_t level = 0; level <= (uint8_t)TOP_LEVEL; level += TOP_LEVEL) {
        begin_play(1);
        state.level = level;
        int rises = 0;
        while (long_ticks() < 80 * TICKS_PER_SECOND) {
            const bool warned = state.rubble_is_due;
            memset(state.well, 0, sizeof state.well);
            give(KIND_SQUARE, 0, ENTRY_X);
            tap(BUTTON_UP);
            assert_int_equal(__builtin_popcount(state.well[ROWS - 1]), warned ? COLUMNS - 1 : 2);
            rises += warned;
        }
        assert_int_equal(rises, level ? 6 : 2);
    }
}

TEST(the_push_that_begins_a_pause_neither_drops_nor_locks)
{
    for (uint32_t i = 0; i < 8 * LONGEST_LEAD; i++) {
        const int8_t row = i & 4 ? ROWS - 3 : 0;
        begin_play(1);
        assert_true(try_place(KIND_SQUARE * TURNS, ENTRY_X, row));
        pause_clumsily(i & 1 ? BUTTON_UP : BUTTON_DOWN, 1 + i / 8, i & 2);
        assert_in_range(state.piece.row, row, row + 1);
        hold(0, 10);
        assert_int_equal(state.well[ROWS - 1], 0);
    }
}

TEST(holding_up_drops_one_piece)
{
    begin_play(1);
    hold(BUTTON_UP, 1 + PUSH_DOUBT_TICKS);
    assert_true(state.well[ROWS - 1]);
    hold(BUTTON_UP, 60);
    assert_in_range(state.piece.row, 0, 2);
}

TEST(a_turn_kicks_off_the_wall_but_fails_in_a_shaft)
{
    begin_play(1);
    give(KIND_LONG, 1, 0);
    tap(BUTTON_FIRE);
    assert_int_equal(state.piece.shape, 2);
    assert_int_equal(state.piece.x, WALL_BITS);
    fill_but_left_column(10);
    assert_true(try_place(1, 0, ROWS - BOX));
    tap(BUTTON_FIRE);
    assert_int_equal(state.piece.shape, 1);
}

TEST(a_landed_piece_waits_but_cannot_be_kept_for_ever)
{
    begin_play(1);
    assert_true(try_place(KIND_SQUARE * TURNS, ENTRY_X, ROWS - 2));
    hold(0, LOCK_TICKS - 2);
    tap(BUTTON_LEFT);
    hold(0, LOCK_TICKS - 3);
    assert_false(state.well[ROWS - 1]);
    hold(0, 1);
    assert_true(state.well[ROWS - 1]);
    for (uint8_t kind = 0; kind != KINDS; kind++) {
        begin_play(1);
        assert_true(try_place(kind * TURNS, ENTRY_X, ROWS - 2));
        for (int turns = 0; turns < 300 && !state.well[ROWS - 1]; turns++)
            tap(BUTTON_FIRE);
        assert_true(state.well[ROWS - 1]);
    }
}

TEST(down_must_be_pressed_anew_for_each_piece)
{
    begin_play(1);
    hold(BUTTON_DOWN, 70);
    assert_true(state.well[ROWS - 1]);
    assert_in_range(state.piece.row, 0, 2);
}

TEST(the_record_keeps_its_lines_and_level)
{
    power_on();
    tap(BUTTON_RIGHT);
    press_start(1);
    while (state.lines < LINES_PER_LEVEL)
        hold(stack_neatly(), 1);
    assert_int_equal(state.level, 6);
    autoplay(pile_up, 2000);
    assert_false(in_play());
    const uint16_t lines = state.lines;
    power_cycle();
    press_start(1);
    autoplay(pile_up, 2000);
    assert_int_equal(word_get(state.record.lines), lines);
    assert_int_equal(state.record.level, 6);
}

TEST(holding_fire_swaps_with_the_crane_once_a_piece)
{
    begin_play(1);
    const uint8_t kind = state.piece.shape / TURNS, next = state.next;
    hold(BUTTON_FIRE, SWAP_TICKS);
    assert_int_equal(state.next, next);
    for (int tries = 0; tries < 2; tries++) {
        hold(0, 1);
        hold(BUTTON_FIRE, SWAP_TICKS + 1);
        assert_int_equal(state.piece.shape / TURNS, next);
        assert_int_equal(state.next, kind);
    }
}

static const Bot BOT = {.play = stack_neatly,
                        .finished = long_at_top_speed,
                        .title = choose_level_ten,
                        .give_up = fill_the_well,
                        .first_goal = cleared_a_level,
                        .endless = true};

GAME_TESTS(BOT, cmocka_unit_test(every_seven_pieces_are_all_different),
           cmocka_unit_test(one_to_four_lines_score_and_the_rest_drops),
           cmocka_unit_test(a_jolted_line_is_redrawn_on_the_page_below),
           cmocka_unit_test(topping_out_without_a_line_scores_nothing),
           cmocka_unit_test(pieces_in_a_row_that_clear_pay_a_combo),
           cmocka_unit_test(four_lines_earn_dynamite_which_digs_three_columns),
           cmocka_unit_test(rubble_with_one_gap_rises_by_the_clock_after_a_warning),
           cmocka_unit_test(the_push_that_begins_a_pause_neither_drops_nor_locks),
           cmocka_unit_test(holding_up_drops_one_piece),
           cmocka_unit_test(a_turn_kicks_off_the_wall_but_fails_in_a_shaft),
           cmocka_unit_test(a_landed_piece_waits_but_cannot_be_kept_for_ever),
           cmocka_unit_test(down_must_be_pressed_anew_for_each_piece),
           cmocka_unit_test(the_record_keeps_its_lines_and_level),
           cmocka_unit_test(holding_fire_swaps_with_the_crane_once_a_piece))
