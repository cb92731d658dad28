#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

static bool is_off_by(int columns)
{
    return !state.pause && !state.party &&
           state.moving.left == state.rows[state.height].left + columns;
}

/* Slips once in every other tower, to show the falling and the regaining. */
static uint8_t build(void)
{
    return is_off_by(state.level % 2 && state.height == 1) ? BUTTON_FIRE : 0;
}

static uint8_t build_crookedly(void)
{
    return is_off_by(state.height >= 3 ? -1 : 0) ? BUTTON_FIRE : 0;
}

static bool long_at_the_narrowest(void)
{
    return state.level == 18;
}

static bool is_celebrating(void)
{
    return state.level == 4 && state.party == 40;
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
    assert_int_equal(score(), 2 + 3);
    place(3);
    hold(0, FALL_TICKS);
    assert_false(in_play());
    assert_int_equal(score(), 2 + 3);
}

TEST(only_an_untrimmed_tower_earns_the_bonus)
{
    begin_play(1);
    for (int storey = 0; storey < STOREYS; storey++)
        place(0);
    assert_int_equal(score(), 35 + 100);
    for (int storey = 0; storey < STOREYS; storey++)
        place(storey == 0);
    assert_int_equal(score(), 135 + 35);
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

TEST(towers_narrow_and_triple_their_speed)
{
    static const int WIDTHS[] = {6, 6, 6, 6, 6, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2};
    begin_play(1);
    assert_int_equal(step_ticks(), 15);
    int from_left = 0;
    for (int level = 1; level <= 20; level++) {
        assert_int_equal(state.moving.width, WIDTHS[level - 1]);
        assert_int_equal(step_ticks() == 5, level >= 9);
        for (int storey = 0; storey < STOREYS; storey++) {
            from_left += state.heading > 0;
            place(0);
        }
        hold(0, PARTY_TICKS);
    }
    assert_in_range(from_left, 50, 90);
}

TEST(twenty_idle_round_trips_end_the_game)
{
    begin_play(1);
    hold(0, 20 * 20 * 15);
    assert_true(in_play());
    hold(0, PAUSE_TICKS + FALL_TICKS);
    assert_false(in_play());
}

static const Bot BOT = {.play = build,
                        .finished = long_at_the_narrowest,
                        .give_up = build_crookedly,
                        .showcase = is_celebrating};

GAME_TESTS(BOT, cmocka_unit_test(only_supported_blocks_survive_on_either_side),
           cmocka_unit_test(only_an_untrimmed_tower_earns_the_bonus),
           cmocka_unit_test(three_perfect_placements_regain_a_block_up_to_the_full_width),
           cmocka_unit_test(towers_narrow_and_triple_their_speed),
           cmocka_unit_test(twenty_idle_round_trips_end_the_game))
