#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

/* The latest point of the cycle at which the bot means to arrive. */
enum { LAST_ARRIVAL = 390 };

/* Knows only the rule on spacing, not where the hollows off the screen are. */
static uint8_t hop_between_hollows(void)
{
    const bool time_for_another = state.phase + spacing() * COLUMN_WIDTH < LAST_ARRIVAL;
    return !is_hollow(state.here) || time_for_another ? BUTTON_RIGHT : 0;
}

static uint8_t stand_in_the_open(void)
{
    return is_hollow(state.here) ? BUTTON_RIGHT : 0;
}

static bool long_at_top_difficulty(void)
{
    return state.widest == WIDEST_OPENING && spacing() == LAST_SPACING && score() >= 400;
}

static void wait_for_bite(void)
{
    do {
        hold(0, 1);
    } while (state.phase);
}

TEST(walking_scores_each_new_column_once_and_retreat_stops_at_the_edge)
{
    begin_play(1);
    hold(BUTTON_RIGHT, 64);
    assert_int_equal(score(), 8);
    hold(BUTTON_LEFT, 80);
    assert_int_equal(state.here, state.left);
    hold(BUTTON_RIGHT, MIDDLE * COLUMN_WIDTH);
    assert_int_equal(score(), 8);
    hold(BUTTON_RIGHT, 1);
    assert_int_equal(score(), 9);
}

TEST(the_bite_kills_outside_a_hollow)
{
    begin_play(1);
    wait_for_bite();
    assert_int_equal(state.opening, 0);
    hold(BUTTON_RIGHT, DYING_TICKS);
    assert_false(in_play());
    assert_int_equal(score(), 0);
}

TEST(a_hollow_is_safe_and_the_jaws_open_wider_each_cycle)
{
    begin_play(1);
    while (!is_hollow(state.here))
        hold(BUTTON_RIGHT, 1);
    wait_for_bite();
    for (uint8_t cycle = 1; cycle < 5; cycle++) {
        hold(0, CYCLE_TICKS / 2);
        assert_int_equal(state.opening, FIRST_OPENING + cycle);
        hold(0, CYCLE_TICKS / 2);
        assert_int_equal(state.opening, 0);
        assert_int_equal(state.dying, 0);
    }
}

TEST(the_way_is_blocked_before_the_crush)
{
    begin_play(1);
    hold(0, CYCLE_TICKS - FIRST_PHASE - 12);
    hold(BUTTON_RIGHT, 8);
    assert_int_equal(state.here, MIDDLE);
}

TEST(hollows_grow_rarer_up_to_a_limit)
{
    begin_play(1);
    int early = 0, late = 0, since = 0;
    for (int made = 0; made < 5000; made++) {
        make_column();
        const uint8_t gap = column_at((uint8_t)(state.made - 1))->gap;
        assert_true(gap <= 2 || (gap >= 6 && gap <= 8));
        since = gap >= HOLLOW ? 0 : since + 1;
        assert_true(since < LAST_SPACING);
        early += !since && made < 100;
        late += !since && made >= 4900;
    }
    assert_true(early > late * 3 / 2);
}

/* The walker sets out a second late, and the rarest hollows meet the narrowest opening too. */
TEST(the_next_hollow_is_reached_in_every_cycle_at_top_difficulty)
{
    for (uint32_t seed = 0; seed < 200; seed++) {
        begin_play(seed);
        state.made += 512;
        state.widest = seed % 2 ? FIRST_OPENING : WIDEST_OPENING;
        for (int cycle = 0; cycle < 12; cycle++) {
            const uint16_t before = score();
            while (state.phase < 120)
                hold(0, 1);
            while (state.phase)
                hold(score() == before || !is_hollow(state.here) ? BUTTON_RIGHT : 0, 1);
            assert_int_equal(state.dying, 0);
            assert_true(score() > before);
        }
    }
}

static const Bot BOT = {
    .play = hop_between_hollows, .finished = long_at_top_difficulty, .give_up = stand_in_the_open};

GAME_TESTS(BOT, cmocka_unit_test(walking_scores_each_new_column_once_and_retreat_stops_at_the_edge),
           cmocka_unit_test(the_bite_kills_outside_a_hollow),
           cmocka_unit_test(a_hollow_is_safe_and_the_jaws_open_wider_each_cycle),
           cmocka_unit_test(the_way_is_blocked_before_the_crush),
           cmocka_unit_test(hollows_grow_rarer_up_to_a_limit),
           cmocka_unit_test(the_next_hollow_is_reached_in_every_cycle_at_top_difficulty))
