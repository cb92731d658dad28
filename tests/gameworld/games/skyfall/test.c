#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <stdlib.h>

#include "tests/gameworld/harness/harness.h"

enum { MARGIN = 4 };

/* The lowest star, or the lowest of the rest, that has not yet reached the basket. */
static Faller next_to_land(bool star)
{
    Faller lowest = {.x = state.basket_x};
    FOR_EACH(const Faller, faller, state.fallers) {
        if (faller->kind && (faller->kind == STAR) == star && faller->y < BASKET_Y &&
            faller->y >= lowest.y)
            lowest = *faller;
    }
    return lowest;
}

static int dash_during(int rows)
{
    return rows * 128 / state.pace * DASH;
}

/* Where to be when the extra lands: clear of a bomb or under a prize, and in reach of the star. */
static int best_place(Faller star, Faller extra)
{
    int best = star.x, least = INT32_MAX;
    for (int x = EDGE; x <= SCREEN_WIDTH - EDGE; x++) {
        const int gap = abs(x - extra.x), to_star = abs(x - star.x), trip = abs(x - state.basket_x);
        int cost = 2 * to_star + trip;
        cost += trip > dash_during(BASKET_Y - extra.y) ? 4000 : 0;
        cost += to_star > dash_during(extra.y - star.y) ? 500 : 0;
        if (extra.kind == BOMB)
            cost += gap <= BOMB_REACH + MARGIN ? 1000 + 100 * (BOMB_REACH + MARGIN - gap) : 0;
        else
            cost += gap > BASKET_REACH - MARGIN ? 300 : 0;
        if (cost < least) {
            least = cost;
            best = x;
        }
    }
    return best;
}

static uint8_t catch_stars(void)
{
    const Faller star = next_to_land(true), extra = next_to_land(false);
    const int way = (extra.y > star.y ? best_place(star, extra) : star.x) - state.basket_x;
    if (abs(way) < WALK)
        return 0;
    return (way < 0 ? BUTTON_LEFT : BUTTON_RIGHT) | (abs(way) > DASH ? BUTTON_FIRE : 0);
}

static uint8_t flee_stars(void)
{
    return next_to_land(true).x < SCREEN_WIDTH / 2 ? BUTTON_RIGHT : BUTTON_LEFT;
}

static bool past_the_fastest_night(void)
{
    return state.night > FASTEST_NIGHT;
}

static bool reached_night_two(void)
{
    return state.night >= 2;
}

static bool sky_is_full(void)
{
    return state.night == 4 && next_to_land(false).kind == BOMB && next_to_land(false).y == 44;
}

static void land(uint8_t kind, int from_basket)
{
    clear_sky();
    state.fallers[0] = (Faller){(uint8_t)(state.basket_x + from_basket), BASKET_Y - 1, kind};
    fall_a_row();
}

TEST(a_streak_and_a_later_night_raise_a_stars_worth)
{
    begin_play(1);
    land(STAR, BASKET_REACH);
    land(STAR, -BASKET_REACH);
    assert_int_equal(score(), 12 + 13);
    for (int catches = 2; catches < STARS_PER_NIGHT; catches++)
        land(STAR, 0);
    assert_int_equal(state.night, 2);
    score_set(0);
    land(STAR, 0);
    land(GEM, 0);
    assert_int_equal(score(), 22 + GEM_POINTS);
}

TEST(a_bomb_costs_a_life_and_a_heart_gives_one)
{
    begin_play(1);
    land(BOMB, BOMB_REACH + 1);
    assert_int_equal(state.lives, LIVES);
    land(BOMB, BOMB_REACH);
    assert_int_equal(state.lives, LIVES - 1);
    for (int hearts = 0; hearts < 9; hearts++)
        land(LIFE, 0);
    assert_int_equal(state.lives, MOST_LIVES);
    assert_int_equal(score(), 0);
}

TEST(play_begins_with_one_star_and_no_bomb)
{
    begin_play(1);
    hold(0, 8);
    assert_int_equal(next_to_land(true).kind, STAR);
    for (int i = 1; i < FALLERS; i++)
        assert_int_equal(state.fallers[i].kind, NOTHING);
}

TEST(three_misses_end_the_game_and_a_held_button_does_not_skip_the_result)
{
    begin_play(1);
    autoplay(flee_stars, 2000);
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

TEST(ten_nights_can_be_played_without_losing_a_life)
{
    for (uint32_t seed = 0; seed < 10; seed++) {
        begin_play(seed);
        while (state.night <= 10) {
            hold(catch_stars(), 1);
            assert_int_equal(state.stun, 0);
        }
    }
}

static const Bot BOT = {.play = catch_stars,
                        .finished = past_the_fastest_night,
                        .give_up = flee_stars,
                        .showcase = sky_is_full,
                        .first_goal = reached_night_two,
                        .endless = true};

GAME_TESTS(BOT, cmocka_unit_test(a_streak_and_a_later_night_raise_a_stars_worth),
           cmocka_unit_test(a_bomb_costs_a_life_and_a_heart_gives_one),
           cmocka_unit_test(play_begins_with_one_star_and_no_bomb),
           cmocka_unit_test(three_misses_end_the_game_and_a_held_button_does_not_skip_the_result),
           cmocka_unit_test(ten_nights_can_be_played_without_losing_a_life))
