#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <string.h>

#include "tests/gameworld/harness/harness.h"

static uint8_t dive_downhill(void)
{
    return !state.bird.flying && slope_at(BIRD_X) > -GENTLE ? BUTTON_DOWN : 0;
}

static bool dive_would_land_smoothly(void)
{
    Snapshot before;
    snapshot_take(&before);
    while (state.bird.flying)
        hold(BUTTON_DOWN, 1);
    const bool smooth = slope_at(BIRD_X) > 2 * GENTLE;
    snapshot_restore(&before);
    return smooth;
}

static uint8_t aim_for_slopes(void)
{
    if (!state.bird.flying)
        return dive_downhill();
    if (state.bird.fall < 0)
        return 0;
    if (state.bird.dive_ticks || dive_would_land_smoothly())
        return BUTTON_DOWN;
    return ground_row() - state.bird.y < 12 * ROW ? BUTTON_FIRE : 0;
}

static uint8_t rest(void)
{
    return 0;
}

static uint8_t always_dive(void)
{
    return BUTTON_LEFT;
}

static bool has_won(void)
{
    return game_was_won();
}

static bool nears_last_flag(void)
{
    return state.column > FLAG_COLUMNS[FLAGS - 1] - 60;
}

static void drop_where_slope_is(int8_t least, int8_t most)
{
    while (slope_at(BIRD_X + 2) < least || slope_at(BIRD_X + 2) > most)
        scroll_hills();
    state.bird =
        (Bird){.y = (int16_t)(ground_row() + 2 * ROW), .speed = 512, .fall = 256, .flying = true};
    hold(0, 1);
    assert_false(state.bird.flying);
}

static void take_off(void)
{
    begin_play(1);
    while (!state.bird.flying)
        hold(dive_downhill(), 1);
}

TEST(the_hills_are_smooth_and_the_same_every_time)
{
    uint8_t first[SCREEN_WIDTH];
    for (uint32_t seed = 1; seed <= 2; seed++) {
        begin_play(seed * 37);
        while (state.column < 25000) {
            scroll_hills();
            assert_in_range(ground_at(BIRD_X), HIGHEST_CREST, LOWEST_VALLEY);
            assert_in_range(distance(ground_at(BIRD_X), ground_at(BIRD_X + 1)), 0, 6);
        }
        if (seed == 1)
            memcpy(first, state.ground, sizeof first);
    }
    assert_memory_equal(first, state.ground, sizeof first);
}

TEST(diving_into_a_valley_builds_more_speed_and_lift_than_sliding)
{
    Bird birds[2];
    for (int diving = 0; diving < 2; diving++) {
        begin_play(1);
        while (slope_at(BIRD_X) > 0)
            hold(diving ? BUTTON_RIGHT : 0, 1);
        birds[diving] = state.bird;
    }
    assert_true(birds[1].speed > birds[0].speed + 40);
    assert_true(birds[1].lift > 2 * birds[0].lift);
}

TEST(a_launch_follows_the_slope)
{
    /* The later the release, the nearer the crest and the flatter the flight. */
    int last_angle = -32;
    for (uint16_t release = 50; release <= 62; release += 6) {
        begin_play(1);
        while (!state.bird.flying)
            hold(state.column < release ? BUTTON_DOWN : 0, 1);
        const int angle = state.bird.fall * 32 / state.bird.speed;
        assert_in_range(distance(angle, slope_at(BIRD_X)), 0, 2);
        assert_true(angle > last_angle);
        last_angle = angle;
    }
}

TEST(flapping_lengthens_a_flight_and_diving_shortens_it)
{
    const uint8_t buttons[] = {BUTTON_LEFT, 0, BUTTON_FIRE};
    int last = 0;
    for (size_t i = 0; i < sizeof buttons; i++) {
        take_off();
        state.bird.y -= 20 * ROW;
        int flight = 0;
        for (; state.bird.flying; flight++)
            hold(buttons[i], 1);
        assert_true(flight > last);
        last = flight;
    }
}

TEST(smooth_landings_multiply_the_score_until_a_bump)
{
    begin_play(1);
    for (int landing = 2; landing < 12; landing++) {
        drop_where_slope_is(10, 30);
        assert_int_equal(state.multiplier, landing < 8 ? landing : 8);
    }
    const uint16_t before = score();
    for (int column = 0; column < METRE; column++)
        pass_column();
    assert_int_equal(score(), before + 8);
    drop_where_slope_is(-30, -12);
    assert_int_equal(state.multiplier, 1);
    assert_in_range(state.bird.speed, SLOWEST, 384);
}

TEST(a_flag_gives_back_nearly_half_the_day)
{
    begin_play(1);
    state.daylight = 100;
    while (!state.flags)
        pass_column();
    assert_int_equal(state.column, 950 * METRE);
    assert_in_range((state.daylight - 100) * 100 / DAY_TICKS, 40, 49);
}

static uint8_t flags_passed_by(uint8_t (*play)(void))
{
    begin_play(1);
    autoplay(play, 9000);

    assert_false(in_play());
    assert_false(state.bird.flying);
    return state.flags;
}

TEST(only_timed_dives_reach_a_flag_and_every_run_ends_on_the_ground)
{
    assert_int_equal(flags_passed_by(rest), 0);
    assert_int_equal(flags_passed_by(always_dive), 0);
    assert_in_range(flags_passed_by(dive_downhill), 1, FLAGS);
    assert_int_equal(flags_passed_by(aim_for_slopes), FLAGS);
}

static const Bot BOT = {.play = aim_for_slopes, .finished = has_won, .showcase = nears_last_flag};

GAME_TESTS(BOT, cmocka_unit_test(the_hills_are_smooth_and_the_same_every_time),
           cmocka_unit_test(diving_into_a_valley_builds_more_speed_and_lift_than_sliding),
           cmocka_unit_test(a_launch_follows_the_slope),
           cmocka_unit_test(flapping_lengthens_a_flight_and_diving_shortens_it),
           cmocka_unit_test(smooth_landings_multiply_the_score_until_a_bump),
           cmocka_unit_test(a_flag_gives_back_nearly_half_the_day),
           cmocka_unit_test(only_timed_dives_reach_a_flag_and_every_run_ends_on_the_ground))
