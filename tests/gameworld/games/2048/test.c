#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <string.h>

#include "tests/gameworld/harness/gesture.h"
#include "tests/gameworld/harness/harness.h"
#include "tests/gameworld/harness/rest.h"

enum { BOT_PACE = 30, BOT_DEPTH = 3 };

/* Room is good, and so are tiles that descend in a snake from one corner. */
static int64_t worth(const Position *position)
{
    static const int RANK[CELLS] = {15, 14, 13, 12, 8, 9, 10, 11, 7, 6, 5, 4, 0, 1, 2, 3};
    int64_t total = count_empty(position) * 20000;
    for (int cell = 0; cell < CELLS; cell++)
        total += (int64_t)1 << (position->tiles[cell] + RANK[cell]);
    return total;
}

static int64_t look_ahead(const Position *position, int depth, uint8_t *choice)
{
    if (!depth)
        return worth(position);
    int64_t best = -1;
    for (uint8_t button = BUTTON_LEFT; button & BUTTON_STICK; button += button) {
        Position next = *position;
        Move move;
        uint8_t ignored;
        if (!make_move(&next, &move, button))
            continue;
        const int64_t value = look_ahead(&next, depth - 1, &ignored) + 2 + worth(&next) / 8;
        if (value > best) {
            best = value;
            *choice = button;
        }
    }
    return best;
}

static uint8_t play_well(void)
{
    uint8_t choice = 0;
    if (long_ticks() % BOT_PACE == 20)
        look_ahead(&state.saved.now, BOT_DEPTH + (count_empty(&state.saved.now) < 4), &choice);
    return choice;
}

static uint8_t stir(void)
{
    return ticks() % 2 ? 0 : (uint8_t)(1 << ticks() / 2 % 4);
}

static bool made_2048(void)
{
    return greatest_tile(&state.saved.now) >= GOAL && !state.party;
}

static bool made_512(void)
{
    return greatest_tile(&state.saved.now) >= GOAL - 2;
}

static bool nearly_there(void)
{
    return score() > 4700 && !state.animation;
}

static void set_board(const uint8_t tiles[CELLS])
{
    begin_play(1);
    memcpy(state.saved.now.tiles, tiles, CELLS);
}

/* The board must be this, apart from the tile that the move added. */
static void assert_board(const uint8_t tiles[CELLS])
{
    Position position = state.saved.now;
    assert_in_range(position.tiles[state.move.new_cell], 1, 2);
    position.tiles[state.move.new_cell] = 0;
    assert_memory_equal(position.tiles, tiles, CELLS);
}

TEST(tiles_merge_once_from_the_leading_edge)
{
    static const uint8_t BOARD[CELLS] = {1, 1, 1, 1, 2, 1, 1, 0, 3, 0, 3, 3, 1, 2, 3, 4};
    static const struct {
        uint8_t button, tiles[CELLS];
        unsigned points;
    } MOVES[] = {
        {BUTTON_LEFT, {2, 2, 0, 0, 2, 2, 0, 0, 4, 3, 0, 0, 1, 2, 3, 4}, 28},
        {BUTTON_RIGHT, {0, 0, 2, 2, 0, 0, 2, 2, 0, 0, 3, 4, 1, 2, 3, 4}, 28},
        {BUTTON_UP, {1, 2, 2, 1, 2, 2, 4, 3, 3, 0, 0, 4, 1, 0, 0, 0}, 24},
        {BUTTON_DOWN, {1, 0, 0, 0, 2, 0, 0, 1, 3, 2, 2, 3, 1, 2, 4, 4}, 24},
    };
    for (int i = 0; i < 4; i++) {
        set_board(BOARD);
        hold(MOVES[i].button, 60);
        assert_board(MOVES[i].tiles);
        assert_int_equal(score() * SCORE_UNIT, MOVES[i].points);
    }
}

TEST(blocked_and_diagonal_pushes_change_nothing)
{
    static const uint8_t BOARD[CELLS] = {1, 2};
    set_board(BOARD);
    tap(BUTTON_LEFT);
    tap(BUTTON_RIGHT | BUTTON_DOWN);
    assert_memory_equal(state.saved.now.tiles, BOARD, CELLS);
}

TEST(one_new_tile_in_ten_is_a_four_and_every_cell_gets_its_share)
{
    Position position = {.seed = {LOW_BYTE_FIRST(1)}};
    int fours = 0, landed[CELLS] = {0};
    for (int i = 0; i < 8000; i++) {
        const uint8_t cell = add_tile(&position);
        fours += position.tiles[cell] == 2;
        landed[cell]++;
        position.tiles[cell] = 0;
    }
    assert_in_range(fours, 700, 900);
    for (int cell = 0; cell < CELLS; cell++)
        assert_in_range(landed[cell], 400, 600);
}

TEST(undo_takes_back_one_move_and_cannot_change_the_next_tile)
{
    set_board((uint8_t[CELLS]){1, 1, 2});
    tap(BUTTON_LEFT);
    const Position first = state.saved.now;
    tap(BUTTON_RIGHT);
    const Position second = state.saved.now;
    tap(BUTTON_FIRE);
    tap(BUTTON_FIRE);
    assert_memory_equal(&state.saved.now, &first, sizeof first);
    assert_int_equal(score(), 1);
    tap(BUTTON_RIGHT);
    assert_memory_equal(&state.saved.now, &second, sizeof second);
}

TEST(scores_past_65535_show_every_digit)
{
    uint8_t wanted[SCREEN_WIDTH];
    draw_begin(0);
    memset(page_columns, 0, sizeof page_columns);
    draw_label(5, 1, "262140");
    draw_label(50, 1, "00104");
    memcpy(wanted, page_columns, sizeof wanted);
    memset(page_columns, 0, sizeof page_columns);
    draw_points(9, 1, 65535);
    draw_points(50, 1, 26);
    assert_memory_equal(page_columns, wanted, sizeof wanted);
    memset(page_columns, 0, sizeof page_columns);
}

TEST(play_goes_on_past_2048_and_65535_points)
{
    set_board((uint8_t[CELLS]){16, 16, 0, 0, 15, 14, 13, 12, 8, 9, 10, 11, 7, 6, 5, 4});
    tap(BUTTON_LEFT);
    hold(0, 300);
    assert_true(in_play());
    assert_int_equal(state.saved.now.tiles[0], GREATEST_TILE);
    assert_int_equal(score() * SCORE_UNIT, 131072);
    take_picture("greatest");
}

TEST(a_stuck_board_ends_the_game_unless_it_is_undone)
{
    set_board((uint8_t[CELLS]){0, 3, 4, 5, 6, 7, 8, 9, 3, 4, 5, 6, 6, 7, 8, 9});
    tap(BUTTON_LEFT);
    hold(0, 3 * TICKS_PER_SECOND);
    take_picture("stuck");
    tap(BUTTON_FIRE);
    hold(0, 300);
    assert_true(in_play());
    hold(BUTTON_LEFT, 300);
    assert_int_equal(runtime.card, CARD_OVER);
    assert_false(game_was_won());
    take_picture("lost");
    power_cycle();
    press_start(1);
    assert_int_equal(count_empty(&state.saved.now), CELLS - 2);
}

TEST(the_board_survives_power_off_and_can_be_abandoned)
{
    begin_play(1);
    autoplay(play_well, 60 * BOT_PACE);
    const Position left = state.saved.now;
    power_cycle();
    take_picture("continue");
    press_start(5);
    assert_memory_equal(&state.saved.now, &left, sizeof left);
    assert_int_equal(score(), word_get(left.score));
    assert_int_equal(state.clock.seconds, 29);
    power_cycle();
    tap(BUTTON_RIGHT);
    press_start(5);
    assert_int_equal(score(), 0);
    assert_int_equal(best_score(), word_get(left.score));
}

TEST(a_clumsy_pause_neither_moves_nor_spends_the_undo)
{
    set_board((uint8_t[CELLS]){1, 1, 2});
    tap(BUTTON_LEFT);
    const Saved before = state.saved;
    pause_clumsily(BUTTON_DOWN, LONGEST_LEAD, true);
    assert_memory_equal(&state.saved, &before, sizeof before);
}

TEST(the_push_that_resumes_a_saved_board_is_not_a_move)
{
    set_board((uint8_t[CELLS]){1, 1, 2});
    tap(BUTTON_LEFT);
    const Position left = state.saved.now;
    power_cycle();
    tap(BUTTON_FIRE);
    hold(0, 5);
    hold(BUTTON_DOWN, 20);
    assert_false(runtime.halt);
    assert_memory_equal(&state.saved.now, &left, sizeof left);
}

TEST(only_the_clock_is_redrawn_at_rest)
{
    begin_play(1);
    assert_int_equal(pages_redrawn_in(10), 10);
}

TEST(the_stuck_notice_stays_until_the_result)
{
    set_board((uint8_t[CELLS]){0, 3, 4, 5, 6, 7, 8, 9, 3, 4, 5, 6, 6, 7, 8, 9});
    hold(BUTTON_LEFT, 30);
    Frame early, last;
    take_frame(&early);
    hold(0, state.last_chance);
    assert_false(in_play());
    take_frame(&last);
    assert_memory_equal(last.pages[0], early.pages[0], SCREEN_WIDTH);
}

TEST(sliding_on_after_a_loss_does_not_leave_the_result)
{
    set_board((uint8_t[CELLS]){0, 3, 4, 5, 6, 7, 8, 9, 3, 4, 5, 6, 6, 7, 8, 9});
    for (int push = 0; push < 30; push++) {
        hold(push % 2 ? BUTTON_DOWN : BUTTON_LEFT, 4);
        hold(0, 40);
    }
    assert_int_equal(runtime.card, CARD_OVER);
    assert_false(runtime.save.muted);
    hold(0, REST_TICKS);
    hold(BUTTON_LEFT, 4);
    assert_int_equal(runtime.card, CARD_TITLE);
}

static const Bot BOT = {.play = play_well,
                        .finished = made_2048,
                        .give_up = stir,
                        .showcase = nearly_there,
                        .first_goal = made_512,
                        .takes_turns = true};

GAME_TESTS(BOT, cmocka_unit_test(tiles_merge_once_from_the_leading_edge),
           cmocka_unit_test(blocked_and_diagonal_pushes_change_nothing),
           cmocka_unit_test(one_new_tile_in_ten_is_a_four_and_every_cell_gets_its_share),
           cmocka_unit_test(undo_takes_back_one_move_and_cannot_change_the_next_tile),
           cmocka_unit_test(scores_past_65535_show_every_digit),
           cmocka_unit_test(play_goes_on_past_2048_and_65535_points),
           cmocka_unit_test(a_stuck_board_ends_the_game_unless_it_is_undone),
           cmocka_unit_test(the_board_survives_power_off_and_can_be_abandoned),
           cmocka_unit_test(a_clumsy_pause_neither_moves_nor_spends_the_undo),
           cmocka_unit_test(the_push_that_resumes_a_saved_board_is_not_a_move),
           cmocka_unit_test(only_the_clock_is_redrawn_at_rest),
           cmocka_unit_test(sliding_on_after_a_loss_does_not_leave_the_result),
           cmocka_unit_test(the_stuck_notice_stays_until_the_result))
