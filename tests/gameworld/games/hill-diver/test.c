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
    while (state.bird.flying && in_play())
        hold(BUTTON_DOWN, 1);
    const bool smooth = slope_at(BIRD_X) > 2 * GENTLE;
    snapshot_restore(&before);
    return smooth;
}

static bool letting_go_would_meet_a_storm(void)
{
    bool struck = false;
    FOR_EACH(const Prop, prop, state.props) {
        if (prop->kind != OVER_STORM || state.shock)
            continue;
        Snapshot before;
        snapshot_take(&before);
        while (in_play() &&
               (uint8_t)(prop->column - state.column - BIRD_X + REACH) < SCREEN_WIDTH / 2)
            hold(0, 1);
        struck |= state.shock != 0;
        snapshot_restore(&before);
    }
    return struck;
}

static uint8_t aim_for_slopes(void)
{
    if (letting_go_would_meet_a_storm())
        return BUTTON_DOWN;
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

static bool nears_a_flag(void)
{
    return state.column > FLAG_COLUMNS[2] - 60;
}

static bool passed_a_flag(void)
{
    return state.stage > 0;
}

/* Dives on the way down and lets go on the way up, but a quarter of a second late. */
static uint8_t dive_late(void)
{
    static uint8_t meant[15];
    const uint8_t buttons = meant[long_ticks() % sizeof meant];
    meant[long_ticks() % sizeof meant] = slope_at(BIRD_X) > 0 ? BUTTON_DOWN : 0;
    return buttons;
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

TEST(the_way_to_the_flag_is_shown_and_it_gives_back_nearly_half_the_day)
{
    begin_play(1);
    assert_int_equal(state.shown.metres_left, 650);
    state.daylight = 100;
    while (!state.stage)
        pass_column();
    assert_int_equal(state.metres, 650);
    assert_int_equal(state.daylight, 100 + 1216);
    read_gauges();
    assert_int_equal(state.shown.metres_left, 600);
}

static void fly_past(uint8_t kind, int row)
{
    begin_play(1);
    state.daylight = 1000;
    state.multiplier = 5;
    state.bird = (Bird){.y = (int16_t)(row * ROW), .speed = FASTEST, .flying = true};
    state.props[0] = (Prop){(uint8_t)(state.column + BIRD_X), 0, kind};
    meet(&state.bird, state.props);
}

TEST(cherries_give_daylight_and_a_storm_strikes_only_a_high_bird)
{
    fly_past(OVER_CHERRIES, 20);
    assert_int_equal(state.daylight, 1000 + CHERRY_TICKS);
    fly_past(OVER_STORM, 20);
    assert_int_equal(state.multiplier, 5);
    fly_past(OVER_STORM, 10);
    assert_int_equal(state.multiplier, 1);
    assert_int_equal(state.bird.speed, SLOWEST);
}

TEST(a_bird_at_the_top_multiplier_smashes_a_storm_for_daylight)
{
    fly_past(OVER_NOTHING, 10);
    state.multiplier = MOST_MULTIPLIER;
    state.props[0].kind = OVER_STORM;
    meet(&state.bird, state.props);
    assert_int_equal(state.props[0].kind, OVER_NOTHING);
    assert_int_equal(state.daylight, 1000 + CHERRY_TICKS);
    assert_int_equal(state.bird.speed, FASTEST);
}

TEST(the_worst_win_outscores_the_best_failure)
{
    uint16_t scores[2];
    for (int wins = 0; wins < 2; wins++) {
        begin_play(1);
        state.multiplier = wins ? 1 : MOST_MULTIPLIER;
        while (state.column < FLAG_COLUMNS[FLAGS - 1] - !wins) {
            pass_column();
            FOR_EACH(Prop, prop, state.props) {
                if (!wins && prop->kind == OVER_CHERRIES) {
                    score_add(CHERRY_POINTS);
                    prop->kind = OVER_NOTHING;
                }
            }
        }
        assert_int_equal(state.home, wins);
        scores[wins] = score();
    }
    assert_true(scores[1] > scores[0]);
}

static uint8_t flags_passed_by(uint8_t (*play)(void))
{
    begin_play(1);
    autoplay(play, 9000);

    assert_false(in_play());
    assert_false(state.bird.flying);
    return state.stage + state.home;
}

TEST(only_timed_dives_reach_a_flag_and_every_run_ends_on_the_ground)
{
    assert_int_equal(flags_passed_by(rest), 0);
    assert_int_equal(flags_passed_by(always_dive), 0);
    assert_in_range(flags_passed_by(dive_late), 1, FLAGS - 1);
    assert_in_range(flags_passed_by(dive_downhill), 1, FLAGS - 1);
    assert_int_equal(flags_passed_by(aim_for_slopes), FLAGS);
}

TEST(the_coach_returns_until_a_stranded_bird_flies)
{
    begin_play(1);
    while (state.metres < 2 * LESSON_METRES)
        hold(0, 1);
    assert_true(needs_coaching());
    while (needs_coaching())
        hold(dive_downhill(), 1);
    assert_true(state.daylight);
    assert_true(state.bird.flying);
}

TEST(a_stranded_bird_loses_its_multiplier)
{
    begin_play(1);
    state.multiplier = MOST_MULTIPLIER;
    hold(BUTTON_DOWN, STRANDED_TICKS / 2);
    assert_int_equal(state.multiplier, MOST_MULTIPLIER);
    hold(BUTTON_DOWN, STRANDED_TICKS);
    assert_int_equal(state.multiplier, 1);
}

static const Bot BOT = {.play = aim_for_slopes,
                        .finished = has_won,
                        .showcase = nears_a_flag,
                        .first_goal = passed_a_flag};

GAME_TESTS(BOT, cmocka_unit_test(the_hills_are_smooth_and_the_same_every_time),
           cmocka_unit_test(diving_into_a_valley_builds_more_speed_and_lift_than_sliding),
           cmocka_unit_test(a_launch_follows_the_slope),
           cmocka_unit_test(flapping_lengthens_a_flight_and_diving_shortens_it),
           cmocka_unit_test(smooth_landings_multiply_the_score_until_a_bump),
           cmocka_unit_test(the_way_to_the_flag_is_shown_and_it_gives_back_nearly_half_the_day),
           cmocka_unit_test(cherries_give_daylight_and_a_storm_strikes_only_a_high_bird),
           cmocka_unit_test(a_bird_at_the_top_multiplier_smashes_a_storm_for_daylight),
           cmocka_unit_test(the_worst_win_outscores_the_best_failure),
           cmocka_unit_test(only_timed_dives_reach_a_flag_and_every_run_ends_on_the_ground),
           cmocka_unit_test(a_stranded_bird_loses_its_multiplier),
           cmocka_unit_test(the_coach_returns_until_a_stranded_bird_flies))
