#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <stdlib.h>

#include "tests/gameworld/harness/harness.h"

static uint8_t flip_for(const Vector *place, const Vector *speed)
{
    const int x = place->x / PIXEL, side = place->x < 0 ? LEFT : RIGHT;
    const bool due =
        abs(x) < 10 + (int)(score() % 7) && row_of(place) + speed->y / 256 > FLIPPER_Y - 4;
    if (state.flippers[side].lift == FLIPPER_SWING || !(due || state.flippers[side].rising))
        return 0;
    return side == LEFT ? BUTTON_LEFT : BUTTON_FIRE;
}

static uint8_t flip(void)
{
    if (state.plunger || state.serve)
        return state.plunger && state.plunger < PLUNGER_TICKS - 40 && !held(BUTTON_FIRE)
                   ? BUTTON_FIRE
                   : 0;
    const bool swats = !state.numb && state.bolt_y >= LAST_BOLT_Y - 8;
    return (!swats                    ? 0
            : state.bolt_side == LEFT ? BUTTON_LEFT
                                      : BUTTON_FIRE) |
           flip_for(&state.ball, &state.speed) |
           (state.has_twin ? flip_for(&state.twin, &state.twin_speed) : 0);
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
           state.power == FULL_POWER && state.speed.y < 0 && distance(ball_row(), 41) < 4;
}

static void place_ball(int x, int y, int speed_x, int speed_y)
{
    state.ball = (Vector){x * PIXEL, y * PIXEL};
    state.speed = (Vector){speed_x, speed_y};
    state.plunger = 0;
}

static bool under_a_slope(int x, int y)
{
    return x > 23 && y > 38 + (62 - x) * 5 / 14;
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
            if (tick >= flailing)
                runtime.held = 0;
            else if (!test_random(8))
                runtime.held = test_random(4);
            state.plunger = state.plunger != 0;
            runtime.ticks++;
            update();
            const int x = abs(state.ball.x) / PIXEL, y = ball_row();
            const bool inside = x < 61 && !under_a_slope(x, y);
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
        assert_true(state.plunger);
        seed % 5 ? tap(BUTTON_FIRE) : hold(0, PLUNGER_TICKS - 20);
        hold(0, 60);
        assert_true(ball_column() < 0);
    }
}

static bool tilts(uint32_t down, uint32_t up)
{
    begin_play(1);
    for (uint32_t tick = 0; tick < 10 * TICKS_PER_SECOND && !state.tilted; tick++) {
        place_ball(0, 42, 0, 0);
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
    assert_true(state.plunger && !state.strain);
}

TEST(flailing_or_holding_tilts_for_two_seconds_and_two_flips_a_second_do_not)
{
    assert_false(tilts(8, 22));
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
    const int heel = shot_from(-14, 51), middle = shot_from(-10, 53), tip = shot_from(-6, 56);
    assert_true(heel + 4 < middle);
    assert_true(middle + 4 < tip);
}

TEST(gems_give_power_and_come_back)
{
    begin_play(1);
    for (int gem = 0; gem < 4; gem++) {
        place_ball((gem & 1 ? 1 : -1) * (GEM_X + gem / 2 * GEM_STEP_X), GEM_Y, 0, 0);
        hold(0, 3);
    }
    assert_int_equal(state.power, 4 * GEM_POWER);
    assert_int_equal(score(), 4 * GEM_POINTS);
    place_ball(0, FLIPPER_Y, 0, 0);
    hold(0, 1);
    assert_int_equal(state.gems_taken, 0);
}

TEST(a_ball_is_lost_only_when_both_have_drained)
{
    begin_play(1);
    state.has_twin = true;
    state.twin = (Vector){0, 40 * PIXEL};
    place_ball(0, DRAIN_Y, 0, 0);
    hold(0, 1);
    assert_true(!state.has_twin && !state.serve && ball_row() == 40);
    hold(0, TICKS_PER_SECOND);
    assert_int_equal(state.spares, FIRST_SPARES - 1);
}

static void shoot_up_at(int x, int y)
{
    place_ball(x, y + 9, 0, -600);
    hold(0, 3);
    assert_true(state.speed.y > MONSTER_KICK);
}

static void await_monster(void)
{
    while (state.flinch || state.faded || state.gone) {
        place_ball(0, 44, 0, 0);
        hold(0, 1);
    }
}

static void hit_monster(void)
{
    await_monster();
    shoot_up_at(state.monster_x, MONSTER_Y + state.monster_drop + 4);
}

TEST(bumpers_charge_a_fireball_that_wounds_five_times_once)
{
    begin_play(1);
    hit_monster();
    assert_int_equal(state.health, MONSTERS[0].health - 1);
    for (int hit = 0; hit < FULL_POWER; hit++)
        shoot_up_at(BUMPER_X, BUMPER_Y);
    hit_monster();
    assert_int_equal(state.health, MONSTERS[0].health - 1 - FIREBALL_WOUNDS);
    assert_int_equal(state.power, 0);
}

TEST(each_monster_lets_a_twin_go_or_else_leaves_a_spare_and_the_sixth_wins)
{
    begin_play(1);
    for (int stage = 0; stage < MONSTER_COUNT - 1; stage++) {
        state.health = 1;
        await_monster();
        state.has_twin = stage % 2;
        state.twin = (Vector){0, 42 * PIXEL};
        hit_monster();
        assert_true(state.stage == stage + 1 && state.gone && state.has_twin);
        assert_int_equal(state.spares, FIRST_SPARES + (stage + 1) / 2);
        state.has_twin = false;
    }
    state.health = 1;
    while (state.faded || state.gone) {
        place_ball(0, 44, 0, 0);
        hold(0, 1);
    }
    place_ball(state.monster_x, MONSTER_Y + 14, 0, -600);
    hold(0, 3);
    assert_true(game_was_won());
}

static void juggle(uint8_t buttons, uint32_t count)
{
    for (; count; count--) {
        place_ball(0, 42, 0, 0);
        hold(buttons, 1);
    }
}

TEST(a_bolt_numbs_a_resting_flipper_and_a_raised_one_swats_it)
{
    for (int swats = 0; swats < 2; swats++) {
        begin_play(1);
        state.stage = 1;
        while (state.bolt_y < LAST_BOLT_Y - 4)
            juggle(0, 1);
        const uint8_t key = state.bolt_side == LEFT ? BUTTON_LEFT : BUTTON_FIRE;
        juggle(swats ? key : 0, 20);
        juggle(key, 10);
        assert_int_equal(state.flippers[state.bolt_side].lift, swats ? FLIPPER_SWING : 0);
        assert_int_equal(score(), swats ? 2 * SWAT_POINTS : 0);
        juggle(key, NUMB_TICKS);
        assert_int_equal(state.flippers[state.bolt_side].lift, FLIPPER_SWING);
    }
}

TEST(the_ball_passes_through_a_faded_ghost)
{
    begin_play(1);
    state.stage = 2;
    while (!state.faded)
        hold(0, 1);
    place_ball(state.monster_x, MONSTER_Y + 14, 0, -600);
    hold(0, 6);
    assert_true(state.speed.y < 0 && state.health == MONSTERS[0].health);
}

TEST(only_a_magnet_bends_a_falling_ball)
{
    for (int stage = 3; stage <= 4; stage++) {
        begin_play(1);
        state.stage = stage;
        place_ball(12, MONSTER_Y + 19, 0, 0);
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
    cmocka_unit_test(flailing_or_holding_tilts_for_two_seconds_and_two_flips_a_second_do_not),
    cmocka_unit_test(a_shot_goes_further_across_from_nearer_the_tip),
    cmocka_unit_test(gems_give_power_and_come_back),
    cmocka_unit_test(a_ball_is_lost_only_when_both_have_drained),
    cmocka_unit_test(bumpers_charge_a_fireball_that_wounds_five_times_once),
    cmocka_unit_test(each_monster_lets_a_twin_go_or_else_leaves_a_spare_and_the_sixth_wins),
    cmocka_unit_test(a_bolt_numbs_a_resting_flipper_and_a_raised_one_swats_it),
    cmocka_unit_test(the_ball_passes_through_a_faded_ghost),
    cmocka_unit_test(only_a_magnet_bends_a_falling_ball),
    cmocka_unit_test(an_early_drain_is_forgiven_once_and_four_lost_balls_end_the_game))
