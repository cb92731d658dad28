#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

static bool is_off_by(int columns)
{
    return !state.pause && !state.party && state.moving.width && state.steps >= ARMING_STEPS &&
           state.moving.left == state.rows[state.height].left + columns;
}

/* Gives up a block for a banana while the tower is wide, or when a life is missing. */
static uint8_t build(void)
{
    const Row roof = state.rows[state.height];
    int off = 0;
    if (state.banana != NO_BANANA && (roof.width > 4 || state.lives < LIVES))
        off = state.banana < roof.left ? -1 : 1;
    return is_off_by(off) ? BUTTON_FIRE : 0;
}

static bool has_won(void)
{
    return game_was_won();
}

static bool topped_out(void)
{
    return state.level > 1;
}

static bool nears_a_banana(void)
{
    return state.level == 6 && state.banana != NO_BANANA && state.steps == 1;
}

static void place(int columns_off)
{
    while (!is_off_by(columns_off)) {
        hold(0, 1);
        assert_true(in_play());
    }
    tap(BUTTON_FIRE);
}

TEST(only_supported_blocks_survive_on_either_side)
{
    begin_play(1);
    place(2);
    assert_memory_equal(&state.rows[1], (&(Row){7, 4}), sizeof(Row));
    place(-1);
    assert_memory_equal(&state.rows[2], (&(Row){7, 3}), sizeof(Row));
    assert_int_equal(state.moving.width, 3);
}

TEST(a_miss_costs_a_life_and_the_row_comes_again_a_block_wider)
{
    begin_play(1);
    place(4);
    for (int lives = LIVES - 1; lives >= 0; lives--) {
        assert_true(in_play());
        assert_int_equal(state.moving.width, 4 - lives);
        place(-4);
        hold(0, FALL_TICKS);
        assert_int_equal(state.lives, lives);
    }
    assert_false(in_play());
}

TEST(a_double_tap_does_no_harm)
{
    begin_play(1);
    for (int taps = 0; taps < 12; taps++)
        tap(BUTTON_FIRE);
    assert_int_equal(state.height, 0);
    place(0);
    for (int taps = 0; taps < 12; taps++)
        tap(BUTTON_FIRE);
    assert_int_equal(state.height, 1);
    assert_int_equal(state.lives, LIVES);
}

TEST(a_row_scores_double_on_its_first_pass)
{
    begin_play(1);
    place(0);
    assert_int_equal(score(), 2 * 2);
    while (!state.bounces)
        hold(0, 1);
    place(0);
    assert_int_equal(score(), 2 * 2 + 3);
}

TEST(a_banana_gives_a_life_for_a_block)
{
    begin_play(1);
    state.banana_storey = 2;
    place(0);
    place(state.banana < state.rows[1].left ? -1 : 1);
    assert_int_equal(state.lives, LIVES + 1);
    assert_int_equal(state.rows[2].width, 5);
    assert_int_equal(score(), 4 + 6 + BANANA_POINTS);
}

TEST(only_an_untrimmed_tower_earns_the_bonus)
{
    begin_play(1);
    for (int storey = 0; storey < STOREYS; storey++)
        place(0);
    assert_int_equal(score(), 70 + 100);
    for (int storey = 0; storey < STOREYS; storey++)
        place(storey == 0);
    assert_int_equal(score(), 170 + 70);
}

TEST(three_perfect_placements_regain_a_block_up_to_the_full_width)
{
    static const int WIDTHS[STOREYS] = {5, 5, 5, 6, 6, 6, 6};
    begin_play(1);
    for (int storey = 0; storey < STOREYS; storey++) {
        place(storey == 0);
        assert_int_equal(state.rows[storey + 1].width, WIDTHS[storey]);
    }
}

TEST(sixteen_towers_win_and_the_weather_changes_the_pace)
{
    begin_play(1);
    int from_left = 0;
    for (int level = 1; level <= 16; level++) {
        assert_true(in_play());
        for (int storey = 0; storey < STOREYS; storey++) {
            from_left += state.heading > 0;
            if (state.tower.weather == WIND)
                assert_int_equal(state.step_ticks<state.tower.step_ticks, state.heading> 0);
            assert_true(state.step_ticks >= 2);
            place(0);
        }
        hold(0, PARTY_TICKS);
    }
    assert_true(game_was_won());
    assert_int_equal(score(), 16 * 170 + SUMMIT_POINTS);
    assert_in_range(from_left, 40, 72);
}

TEST(a_row_that_is_never_dropped_falls)
{
    begin_play(1);
    hold(0, IDLE_BOUNCES * 10 * 9);
    assert_int_equal(state.lives, LIVES);
    hold(0, PAUSE_TICKS);
    assert_int_equal(state.lives, LIVES - 1);
}

static const Bot BOT = {
    .play = build, .finished = has_won, .showcase = nears_a_banana, .first_goal = topped_out};

GAME_TESTS(BOT, cmocka_unit_test(only_supported_blocks_survive_on_either_side),
           cmocka_unit_test(a_miss_costs_a_life_and_the_row_comes_again_a_block_wider),
           cmocka_unit_test(a_double_tap_does_no_harm),
           cmocka_unit_test(a_row_scores_double_on_its_first_pass),
           cmocka_unit_test(a_banana_gives_a_life_for_a_block),
           cmocka_unit_test(only_an_untrimmed_tower_earns_the_bonus),
           cmocka_unit_test(three_perfect_placements_regain_a_block_up_to_the_full_width),
           cmocka_unit_test(sixteen_towers_win_and_the_weather_changes_the_pace),
           cmocka_unit_test(a_row_that_is_never_dropped_falls))
