#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

static uint8_t follow_star(void)
{
    if (distance(state.star.x, state.basket_x) <= 3)
        return 0;
    return state.star.x < state.basket_x ? BUTTON_LEFT : BUTTON_RIGHT;
}

static uint8_t flee_star(void)
{
    return state.star.x < SCREEN_WIDTH / 2 ? BUTTON_RIGHT : BUTTON_LEFT;
}

static bool long_at_top_speed(void)
{
    return state.catches >= 60;
}

static void drop_on_basket(Faller *faller)
{
    *faller = (Faller){state.basket_x, FINE(BASKET_Y - 2)};
    hold(0, 1);
}

TEST(each_catch_scores_and_quickens_the_fall_to_a_floor)
{
    begin_play(1);
    assert_int_equal(state.row_ticks, 18);
    drop_on_basket(&state.star);
    assert_int_equal(score(), 11);
    assert_int_equal(state.row_ticks, 17);
    for (int catches = 1; catches < 20; catches++)
        drop_on_basket(&state.star);
    assert_int_equal(state.row_ticks, 6);
}

TEST(a_bomb_costs_a_life)
{
    begin_play(1);
    drop_on_basket(&state.bomb);
    assert_int_equal(state.lives, LIVES - 1);
    assert_int_equal(score(), 0);
}

TEST(three_misses_end_the_game_and_a_held_button_does_not_skip_the_result)
{
    begin_play(1);
    autoplay(flee_star, 2000);
    assert_int_equal(state.lives, 0);
    for (int taps = 0; taps < 20; taps++)
        tap(BUTTON_FIRE);
    hold(BUTTON_FIRE, 200);
    assert_int_equal(runtime.card, CARD_OVER);
    hold(0, 1);
    tap(BUTTON_FIRE);
    assert_true(in_play());
    assert_int_equal(state.lives, LIVES);
}

TEST(every_star_can_be_caught_without_meeting_a_bomb)
{
    for (uint32_t seed = 0; seed < 50; seed++) {
        begin_play(seed);
        for (int tick = 0; tick < 6000; tick++) {
            hold(follow_star(), 1);
            assert_int_equal(state.stun, 0);
        }
        assert_int_equal(state.lives, MOST_LIVES);
    }
}

static const Bot BOT = {.play = follow_star, .finished = long_at_top_speed, .give_up = flee_star};

GAME_TESTS(BOT, cmocka_unit_test(each_catch_scores_and_quickens_the_fall_to_a_floor),
           cmocka_unit_test(a_bomb_costs_a_life),
           cmocka_unit_test(three_misses_end_the_game_and_a_held_button_does_not_skip_the_result),
           cmocka_unit_test(every_star_can_be_caught_without_meeting_a_bomb))
