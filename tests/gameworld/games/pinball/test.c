#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <stdlib.h>

#include "tests/gameworld/harness/harness.h"

static uint8_t launch(void)
{
    return on_plunger() && state.pull < 27 + score() % 6 ? BUTTON_FIRE : 0;
}

static uint8_t flip(void)
{
    if (state.in_lane)
        return launch();
    const int x = ball_column(), side = x < 0 ? LEFT : RIGHT;
    const bool due = abs(x) < 10 + (int)(score() % 7) && ball_row() + state.speed.y / 256 > 108;
    if (state.flippers[side].lift == FLIPPER_SWING || !(due || state.flippers[side].rising))
        return 0;
    return side == LEFT ? BUTTON_LEFT : BUTTON_FIRE;
}

static bool on_the_steepest_table(void)
{
    return state.gravity == STEEPEST_GRAVITY && score() > 7000;
}

static bool among_the_bumpers(void)
{
    return state.multiplier > 1 && state.flash == 4 && ball_row() < BUMPER_Y;
}

static void place_ball(int x, int y, int speed_x, int speed_y)
{
    state.ball = (Vector){x * PIXEL, y * PIXEL};
    state.speed = (Vector){speed_x, speed_y};
    state.in_lane = false;
}

/* Behind the slopes that lead to the flippers, or inside a slingshot. */
static bool in_a_sealed_place(int x, int y)
{
    return (x > 23 && y > 100 + (35 - x) * 10 / 16) ||
           (x < 27 && y < 95 && y > 83 + (27 - x) * 16 / 7 && x > 20);
}

TEST(the_ball_never_leaves_the_table_or_sticks_in_10000_launches)
{
    enum { LONGEST_BALL = 120 * TICKS_PER_SECOND };
    begin_play(1);
    for (int launches = 0; launches < 10000; launches++) {
        start();
        score_set(launches % 4 ? FIRST_STEEPENING << 2 * (launches % 4 - 1) : 0);
        state.pull = 20 + test_random(13);
        /* Flails for a while and then lets go, after which the ball must drain by itself. */
        const int flailing = (int)test_random(500);
        runtime.held = 0;
        for (int tick = 0; !state.serve; tick++) {
            if (tick >= flailing || state.in_lane)
                runtime.held = 0;
            else if (!test_random(8))
                runtime.held = test_random(4);
            if (on_plunger() && tick)
                state.pull = FULL_PULL;
            update();
            const int x = abs(state.ball.x) / PIXEL, y = ball_row();
            const bool inside =
                state.in_lane ? x < 41 : x < (y > 48 ? 33 : 41) && !in_a_sealed_place(x, y);
            if (tick == LONGEST_BALL || (!state.serve && (!inside || y < 2)))
                fail_msg("launch %d, tick %d: the ball is at %d, %d", launches, tick, x, y);
        }
    }
}

TEST(a_weak_pull_falls_back_and_a_good_one_enters_the_table)
{
    begin_play(1);
    hold(BUTTON_FIRE, 2);
    hold(0, 20);
    assert_false(on_plunger());
    hold(0, 200);
    assert_true(on_plunger());
    hold(BUTTON_DOWN, FULL_PULL);
    hold(0, 60);
    assert_false(state.in_lane);
}

/* The direction in which the left flipper sends a ball that lies this far from the middle. */
static int shot_from(int x, int y)
{
    begin_play(1);
    place_ball(x, y, 0, 0);
    hold(BUTTON_LEFT, 6);
    assert_true(state.speed.y < -600);
    return angle_of(state.speed.x, state.speed.y);
}

TEST(a_shot_goes_further_across_from_nearer_the_tip)
{
    const int heel = shot_from(-14, 108), middle = shot_from(-10, 110), tip = shot_from(-6, 113);
    assert_true(heel + 4 < middle);
    assert_true(middle + 4 < tip);
}

TEST(six_targets_raise_the_multiplier_and_stand_up_again)
{
    begin_play(1);
    for (int target = 0; target < 2 * BANK; target++) {
        const int sign = target < BANK ? -1 : 1;
        assert_int_equal(state.multiplier, 1);
        place_ball(sign * 27, TARGET_Y + 2 + target % BANK * TARGET_PITCH, sign * 600, 0);
        hold(0, 3);
    }
    assert_int_equal(state.multiplier, 2);
    assert_int_equal(score(), 6 * TARGET_POINTS + BANK_POINTS);
    place_ball(0, LOW_BUMPER_Y + 9, 0, -600);
    hold(0, 2);
    assert_int_equal(state.targets_down, 0);
    assert_int_equal(score(), 6 * TARGET_POINTS + BANK_POINTS + 2 * BUMPER_POINTS);
}

TEST(the_eighth_bumper_hit_earns_a_ball)
{
    begin_play(1);
    state.spares = 1;
    for (int hits = 0; hits < 8; hits++) {
        assert_int_equal(state.spares, 1);
        place_ball(0, LOW_BUMPER_Y + 9, 0, -600);
        hold(0, 2);
        assert_true(state.speed.y > BUMPER_KICK);
    }
    assert_int_equal(state.spares, 2);
}

TEST(an_early_drain_is_forgiven_once_and_five_lost_balls_end_the_game)
{
    begin_play(1);
    for (int drains = 0; drains < 10; drains++) {
        assert_true(in_play());
        assert_int_equal(state.spares, MOST_SPARES - drains / 2);
        hold(BUTTON_FIRE, 5);
        hold(0, 1);
        place_ball(0, DRAIN_Y, 0, 0);
        hold(0, SERVE_TICKS + 2);
    }
    assert_false(in_play());
}

static const Bot BOT = {.play = flip,
                        .finished = on_the_steepest_table,
                        .give_up = launch,
                        .showcase = among_the_bumpers,
                        .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(the_ball_never_leaves_the_table_or_sticks_in_10000_launches),
           cmocka_unit_test(a_weak_pull_falls_back_and_a_good_one_enters_the_table),
           cmocka_unit_test(a_shot_goes_further_across_from_nearer_the_tip),
           cmocka_unit_test(six_targets_raise_the_multiplier_and_stand_up_again),
           cmocka_unit_test(the_eighth_bumper_hit_earns_a_ball),
           cmocka_unit_test(an_early_drain_is_forgiven_once_and_five_lost_balls_end_the_game))
