#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <stdlib.h>

#include "tests/gameworld/harness/harness.h"

static uint8_t launch(void)
{
    return on_plunger() && state.pull > 4 && !held(BUTTON_FIRE) ? BUTTON_FIRE : 0;
}

static uint8_t flip(void)
{
    if (state.in_lane || state.serve)
        return launch();
    const int x = ball_column(), side = x < 0 ? LEFT : RIGHT;
    const bool due = abs(x) < 10 + (int)(score() % 7) && ball_row() + state.speed.y / 256 > 108;
    if (state.flippers[side].lift == FLIPPER_SWING || !(due || state.flippers[side].rising))
        return 0;
    return side == LEFT ? BUTTON_LEFT : BUTTON_FIRE;
}

static bool beat_them_all(void)
{
    return game_was_won();
}

static bool beat_the_saucer(void)
{
    return state.stage >= 2;
}

static bool shooting_a_fireball(void)
{
    return state.stage >= 3 && !state.faded && !state.flinch && !state.gone &&
           state.power == FULL_POWER && state.camera > 60 && !state.in_lane && state.speed.y < 0 &&
           distance(ball_row(), 98) < 4;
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

TEST(the_ball_never_leaves_the_table_or_sticks_in_3000_launches)
{
    enum { LONGEST_BALL = 120 * TICKS_PER_SECOND };
    begin_play(1);
    for (int launches = 0; launches < 3000; launches++) {
        start();
        state.stage = (uint8_t)(launches % MONSTER_COUNT);
        state.health = 100;
        /* Flails for a while and then lets go, after which the ball must drain by itself. */
        const int flailing = (int)test_random(500);
        runtime.held = 0;
        for (int tick = 0; !state.serve; tick++) {
            if (tick >= flailing || state.in_lane)
                runtime.held = 0;
            else if (!test_random(8))
                runtime.held = test_random(4);
            if (on_plunger())
                state.pull = FULL_PULL;
            runtime.ticks++;
            update();
            const int x = abs(state.ball.x) / PIXEL, y = ball_row();
            const bool inside =
                state.in_lane ? x < 41 : x < (y > 48 ? 33 : 41) && !in_a_sealed_place(x, y);
            if (tick == LONGEST_BALL || (!state.serve && (!inside || y < 2)))
                fail_msg("launch %d, tick %d: the ball is at %d, %d", launches, tick, x, y);
        }
    }
}

TEST(a_tap_launches_on_any_table_and_so_does_waiting)
{
    for (uint32_t seed = 0; seed < 200; seed++) {
        begin_play(seed);
        state.stage = seed % MONSTER_COUNT;
        hold(0, 20);
        assert_true(on_plunger());
        seed % 5 ? tap(BUTTON_FIRE) : hold(0, FULL_PULL * TICKS_PER_PULL - 20);
        hold(0, 90);
        assert_false(state.in_lane);
    }
}

static bool tilts(uint32_t down, uint32_t up)
{
    begin_play(1);
    for (uint32_t tick = 0; tick < 10 * TICKS_PER_SECOND && !state.tilted; tick++) {
        place_ball(0, 30, 0, 0);
        hold(tick % (down + up) < down ? BUTTON_LEFT : 0, 1);
    }
    return state.tilted;
}

TEST(flipping_between_balls_is_harmless)
{
    begin_play(1);
    place_ball(0, DRAIN_Y, 0, 0);
    for (int flips = 0; flips < 100; flips++)
        tap(BUTTON_LEFT);
    assert_true(on_plunger() && !state.strain);
}

TEST(flailing_or_holding_tilts_for_two_seconds_and_a_flip_a_second_does_not)
{
    assert_false(tilts(10, 50));
    assert_true(tilts(6, 6));
    assert_true(tilts(1, 0));
    hold(BUTTON_LEFT, 10);
    assert_int_equal(state.flippers[LEFT].lift, 0);
    hold(0, TILTING_STRAIN);
    assert_false(state.tilted);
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

TEST(targets_give_power_and_stand_up_again)
{
    begin_play(1);
    for (int target = 0; target < 2 * BANK; target++) {
        const int sign = target < BANK ? -1 : 1;
        place_ball(sign * 27, TARGET_Y + 2 + target % BANK * TARGET_PITCH, sign * 600, 0);
        hold(0, 3);
    }
    assert_int_equal(state.power, FULL_POWER);
    assert_int_equal(score(), 6 * TARGET_POINTS);
    place_ball(0, LOW_BUMPER_Y + 9, 0, -600);
    hold(0, 2);
    assert_int_equal(state.targets_down, 0);
    assert_int_equal(score(), 6 * TARGET_POINTS + BUMPER_POINTS);
}

static void shoot_up_at(int x, int y)
{
    place_ball(x, y + 9, 0, -600);
    hold(0, 3);
    assert_true(state.speed.y > SLING_KICK);
}

static void hit_monster(void)
{
    while (state.flinch || state.faded || state.gone) {
        place_ball(0, 5, 0, 0);
        hold(0, 1);
    }
    shoot_up_at(state.monster_x, MONSTER_Y + state.monster_drop + 3);
}

TEST(bumpers_charge_a_fireball_that_wounds_five_times_once)
{
    begin_play(1);
    hit_monster();
    assert_int_equal(state.health, MONSTERS[0].health - 1);
    for (int hit = 0; hit < FULL_POWER; hit++)
        shoot_up_at(0, LOW_BUMPER_Y);
    hit_monster();
    assert_int_equal(state.health, MONSTERS[0].health - 1 - FIREBALL_WOUNDS);
    assert_int_equal(state.power, 0);
}

TEST(each_monster_saves_the_ball_every_second_leaves_a_ball_and_the_sixth_wins)
{
    begin_play(1);
    for (int stage = 0; stage < MONSTER_COUNT - 1; stage++) {
        state.health = 1;
        hit_monster();
        assert_true(state.stage == stage + 1 && state.gone && state.saver);
        assert_int_equal(state.spares, FIRST_SPARES + (stage + 1) / 2);
    }
    state.health = 1;
    while (state.faded || state.gone) {
        place_ball(0, 5, 0, 0);
        hold(0, 1);
    }
    place_ball(state.monster_x, MONSTER_Y + 12, 0, -600);
    hold(0, 3);
    assert_true(game_was_won());
}

TEST(the_ball_passes_through_a_faded_ghost)
{
    begin_play(1);
    state.stage = 2;
    while (!state.faded)
        hold(0, 1);
    place_ball(state.monster_x, MONSTER_Y + 12, 0, -600);
    hold(0, 6);
    assert_true(state.speed.y < 0 && state.health == MONSTERS[0].health);
}

TEST(only_a_magnet_bends_a_falling_ball)
{
    for (int stage = 3; stage <= 4; stage++) {
        begin_play(1);
        state.stage = stage;
        place_ball(12, MONSTER_Y + 14, 0, 0);
        hold(0, 2);
        assert_int_equal(state.speed.x < 0, stage == 4);
    }
}

TEST(an_early_drain_is_forgiven_once_and_four_lost_balls_end_the_game)
{
    begin_play(1);
    for (int drains = 0; drains < 8; drains++) {
        assert_true(in_play());
        assert_int_equal(state.spares, FIRST_SPARES - drains / 2);
        hold(BUTTON_FIRE, 5);
        hold(0, 1);
        place_ball(0, DRAIN_Y, 0, 0);
        hold(0, SERVE_TICKS + 2);
    }
    assert_false(in_play());
}

static const Bot BOT = {.play = flip,
                        .finished = beat_them_all,
                        .showcase = shooting_a_fireball,
                        .first_goal = beat_the_saucer};

GAME_TESTS(
    BOT, cmocka_unit_test(the_ball_never_leaves_the_table_or_sticks_in_3000_launches),
    cmocka_unit_test(a_tap_launches_on_any_table_and_so_does_waiting),
    cmocka_unit_test(flipping_between_balls_is_harmless),
    cmocka_unit_test(flailing_or_holding_tilts_for_two_seconds_and_a_flip_a_second_does_not),
    cmocka_unit_test(a_shot_goes_further_across_from_nearer_the_tip),
    cmocka_unit_test(targets_give_power_and_stand_up_again),
    cmocka_unit_test(bumpers_charge_a_fireball_that_wounds_five_times_once),
    cmocka_unit_test(each_monster_saves_the_ball_every_second_leaves_a_ball_and_the_sixth_wins),
    cmocka_unit_test(the_ball_passes_through_a_faded_ghost),
    cmocka_unit_test(only_a_magnet_bends_a_falling_ball),
    cmocka_unit_test(an_early_drain_is_forgiven_once_and_four_lost_balls_end_the_game))
