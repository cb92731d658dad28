#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

static uint8_t towards(Point goal)
{
    uint8_t buttons = 0;
    if (goal.x != state.fly.x)
        buttons |= goal.x < state.fly.x ? BUTTON_LEFT : BUTTON_RIGHT;
    if (goal.y != state.fly.y)
        buttons |= goal.y < state.fly.y ? BUTTON_UP : BUTTON_DOWN;
    return buttons;
}

/* How good it is to swerve for a while and then make for the lantern. */
static int worth_of_swerve(uint8_t buttons, int length)
{
    enum { HORIZON = 70 };
    Snapshot now;
    snapshot_take(&now);
    const uint16_t before = score();
    int tick = 0;
    for (; tick < HORIZON && !state.stung && score() == before; tick++)
        hold(tick < length ? buttons : towards(state.lantern), 1);
    int worth = -tick - distance(state.fly.x, state.lantern.x);
    if (state.stung)
        worth = tick - 1000;
    snapshot_restore(&now);
    return worth;
}

static uint8_t gather(void)
{
    static const uint8_t ACROSS[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    static const uint8_t ALONG[] = {0, BUTTON_UP, BUTTON_DOWN};
    uint8_t choice = towards(state.lantern);
    int best = worth_of_swerve(0, 0);
    if (best > -500 || state.stung)
        return choice;
    for (int way = 0; way < 9; way++) {
        const uint8_t buttons = ACROSS[way % 3] | ALONG[way / 3];
        for (int length = 6; length <= 24; length *= 2) {
            const int worth = worth_of_swerve(buttons, length);
            if (worth > best)
                best = worth, choice = buttons;
        }
    }
    return choice;
}

static uint8_t hover(void)
{
    return 0;
}

static bool long_at_the_hardest(void)
{
    return state.lanterns == HARDEST_LANTERNS && state.pace == TOP_PACE && score() > 2400;
}

static void take_lantern(void)
{
    state.fly = state.lantern;
    FOR_EACH(Wasp, wasp, state.wasps)
        send_home(wasp);
    hold(0, 1);
}

TEST(the_fly_moves_a_pixel_a_tick_and_gathers_a_lantern_by_touch)
{
    begin_play(1);
    state.lantern = (Point){68, 28};
    state.fly = (Point){53, 31};
    hold(BUTTON_RIGHT, 9);
    assert_int_equal(state.fly.x, 62);
    assert_int_equal(score(), 0);
    hold(BUTTON_RIGHT, 1);
    assert_true(score() > LANTERN_POINTS);
    assert_false(within(&state.lantern, &state.fly, LANTERN_CLEARANCE));
}

static int wasp_travel(uint32_t count)
{
    state.fly = (Point){LEFT_X, BOTTOM_Y};
    state.wasps[0].at = (Point){RIGHT_X, BOTTOM_Y};
    state.wasps[0].goal = state.fly;
    state.dazzle = 0;
    hold(0, count);
    return RIGHT_X - state.wasps[0].at.x;
}

TEST(each_lantern_quickens_the_wasp_to_a_limit_and_a_second_joins)
{
    begin_play(1);
    assert_int_equal(wasp_travel(64), 8);
    for (int lanterns = 0; lanterns < HARDEST_LANTERNS; lanterns++) {
        const uint8_t pace = state.pace;
        assert_int_equal(state.wasp_count, lanterns < SECOND_WASP_LANTERNS ? 1 : 2);
        take_lantern();
        assert_true(state.pace > pace || pace == TOP_PACE);
        assert_false(in_reeds(&state.lantern));
        if (lanterns + 1 == SECOND_WASP_LANTERNS)
            assert_false(within(&state.wasps[1].at, &state.fly, 50));
    }
    state.wasp_count = 1;
    assert_in_range(wasp_travel(64), 63, 64);
}

TEST(a_wasp_stings_under_six_pixels_on_both_axes)
{
    begin_play(1);
    state.wasps[0].at = (Point){state.fly.x + 6, state.fly.y};
    hold(0, 1);
    assert_int_equal(state.lives, LIVES);
    state.wasps[0].at = (Point){state.fly.x + 5, state.fly.y + 5};
    hold(0, 1);
    assert_int_equal(state.lives, LIVES - 1);
    hold(0, STUNG_TICKS);
    assert_false(within(&state.wasps[0].at, &state.fly, 50));
    autoplay(hover, 4000);
    assert_false(in_play());
}

TEST(reeds_hide_the_fly_only_for_a_moment)
{
    begin_play(1);
    state.fly = state.wasps[0].at = REED_BEDS[0];
    state.dazzle = 0;
    state.pace = TOP_PACE;
    hold(0, COVER_TICKS);
    assert_int_equal(state.lives, LIVES);
    assert_false(within(&state.wasps[0].at, &state.fly, 50));
    hold(0, 130);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(the_light_shrinks_until_the_next_lantern)
{
    begin_play(1);
    hold(0, 20 * FADE_TICKS);
    assert_int_equal(state.radius, NARROWEST_LIGHT);
    take_lantern();
    assert_int_equal(score(), LANTERN_POINTS);
    assert_in_range(state.radius, WIDEST_LIGHT - 1, WIDEST_LIGHT);
}

static const Bot BOT = {
    .play = gather, .finished = long_at_the_hardest, .give_up = hover, .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(the_fly_moves_a_pixel_a_tick_and_gathers_a_lantern_by_touch),
           cmocka_unit_test(each_lantern_quickens_the_wasp_to_a_limit_and_a_second_joins),
           cmocka_unit_test(a_wasp_stings_under_six_pixels_on_both_axes),
           cmocka_unit_test(reeds_hide_the_fly_only_for_a_moment),
           cmocka_unit_test(the_light_shrinks_until_the_next_lantern))
