#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <limits.h>

#include "tests/gameworld/harness/harness.h"

enum { KIND_SQUARE = 1 };

/* Low landings, even edges and no holes. */
static int merit(Piece piece)
{
    int total = -9 * (ROWS - piece.row);
    uint16_t above = 0, covered = 0;
    for (int row = 0; row < ROWS; row++) {
        const uint16_t cells =
            state.well[row].cells | piece_row(&piece, (uint8_t)(row - piece.row)).cells;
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
        if (piece_row(&piece, part).cells >> WALL_BITS & 1)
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

/* Unhurried at first, since that is the demo. */
static uint8_t stack(bool sparing_left_column)
{
    static Piece target;
    static uint16_t planned_at;
    if (bot_was_surprised())
        planned_at = 0;
    if (state.clearing || ticks() % (state.lines < LINES_PER_LEVEL ? 6 : 2))
        return 0;
    if (planned_at != score() || !score())
        target = best_landing(sparing_left_column);
    planned_at = score();
    if (state.piece.shape != target.shape)
        return BUTTON_FIRE;
    if (state.piece.x != target.x)
        return state.piece.x < target.x ? BUTTON_RIGHT : BUTTON_LEFT;
    return BUTTON_UP;
}

/* It builds high beside an open column, and waits for the long piece to clear four lines. */
static uint8_t stack_neatly(void)
{
    enum { HIGH_ENOUGH = ROWS - 8, TOO_HIGH = ROWS - 12 };
    const bool cashing_in = state.piece.shape / TURNS == KIND_LONG && state.well[HIGH_ENOUGH].cells;
    return stack(!cashing_in && !state.well[TOO_HIGH].cells);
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
    return state.first_level < 10 ? BUTTON_RIGHT : BUTTON_FIRE;
}

static uint8_t pile_up(void)
{
    return ticks() % 8 ? 0 : BUTTON_UP;
}

static bool long_at_top_speed(void)
{
    return state.lines >= (TOP_LEVEL + 2 - state.first_level) * LINES_PER_LEVEL;
}

static void give(uint8_t kind, uint8_t turns, uint8_t x)
{
    assert_true(try_place((uint8_t)(kind * TURNS + turns), x, 0));
}

static void fill_but_left_column(int rows)
{
    for (int row = ROWS - rows; row < ROWS; row++)
        state.well[row].cells = FULL_ROW & FULL_ROW << 1;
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
    static const int POINTS[] = {20, 50, 80, 120};
    for (int lines = 1; lines <= 4; lines++) {
        begin_play(1);
        fill_but_left_column(lines);
        give(KIND_LONG, 1, 0);
        tap(BUTTON_UP);
        hold(0, CLEAR_TICKS);
        assert_int_equal(score(), 10 + POINTS[lines - 1]);
        assert_int_equal(state.lines, lines);
        for (int row = 0; row < ROWS; row++)
            assert_int_equal(state.well[row].cells, row >= ROWS - 4 + lines ? 1 << WALL_BITS : 0);
    }
}

TEST(a_jolted_line_is_redrawn_on_the_page_below)
{
    enum { ROW = 11, PAGE_BELOW = (WELL_Y + (ROW + 1) * CELL) / 8 };
    begin_play(1);
    fill_but_left_column(ROWS - ROW);
    state.well[ROW + 1].cells = 1 << WALL_BITS;
    give(KIND_LONG, 1, 0);
    hold(BUTTON_UP, 1);
    while (state.jolt) {
        hold(0, 1);
        assert_true(runtime.changed_pages >> PAGE_BELOW & 1);
    }
}

TEST(a_piece_high_in_the_well_scores_double)
{
    begin_play(1);
    fill_but_left_column(12);
    give(KIND_SQUARE, 0, ENTRY_X);
    tap(BUTTON_UP);
    assert_int_equal(score(), 20);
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
    assert_int_equal(score(), 0);
    hold(0, 1);
    assert_int_equal(score(), 10);
    for (uint8_t kind = 0; kind != KINDS; kind++) {
        begin_play(1);
        assert_true(try_place(kind * TURNS, ENTRY_X, ROWS - 2));
        for (int turns = 0; turns < 300 && !score(); turns++)
            tap(BUTTON_FIRE);
        assert_int_equal(score(), 10);
    }
}

TEST(down_must_be_pressed_anew_for_each_piece)
{
    begin_play(1);
    hold(BUTTON_DOWN, 70);
    assert_int_equal(score(), 10);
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

static const Bot BOT = {.play = stack_neatly,
                        .finished = long_at_top_speed,
                        .title = choose_level_ten,
                        .give_up = fill_the_well};

GAME_TESTS(BOT, cmocka_unit_test(every_seven_pieces_are_all_different),
           cmocka_unit_test(one_to_four_lines_score_and_the_rest_drops),
           cmocka_unit_test(a_jolted_line_is_redrawn_on_the_page_below),
           cmocka_unit_test(a_piece_high_in_the_well_scores_double),
           cmocka_unit_test(a_turn_kicks_off_the_wall_but_fails_in_a_shaft),
           cmocka_unit_test(a_landed_piece_waits_but_cannot_be_kept_for_ever),
           cmocka_unit_test(down_must_be_pressed_anew_for_each_piece),
           cmocka_unit_test(the_record_keeps_its_lines_and_level))
