#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <stdlib.h>

#include "tests/gameworld/harness/harness.h"

enum { MARGIN = 4, FORESIGHT = 36, DANGER = 1000, PLACES = 16 };

/* Where the bot may go: first, where it is. */
static int place(int index)
{
    return index ? EDGE + 4 + 7 * (index - 1) : basket_x();
}

static int towards(int from, int to, int most)
{
    return from + (to - from > most ? most : from - to > most ? -most : to - from);
}

static bool wants_to_throw(void)
{
    return state.load == FULL_LOAD || state.load * (state.load + 1) / 2 >= state.health;
}

/* Adds what comes of a faller to the worth of heading for each place and waiting there. */
static void weigh(Faller faller, int worth[PLACES])
{
    const struct State now = state;
    const int start = basket_x(), speed = WALK - BURDEN * state.load;
    const int prize = faller.kind == LIFE ? 200 : wants_to_throw() ? 0 : 100;
    bool caught[PLACES] = {0};
    for (int row = 1; row < FORESIGHT; row++) {
        if (nudge(&state.thief_x, state.thief_heading, EDGE, SCREEN_WIDTH - EDGE))
            state.thief_heading = (int8_t)-state.thief_heading;
        faller.age++;
        if (faller.y < LANDING_Y)
            move(&faller);
        else if (faller.kind != FLAME || faller.age >= FLAME_AGE)
            break;
        for (int i = 0; i < PLACES && faller.y >= BASKET_Y - 2; i++) {
            const int gap = abs(faller.x - towards(start, place(i), row * speed / state.pace));
            if (faller.kind >= BOMB && gap <= HARM_REACH + MARGIN) {
                worth[i] -= (gap <= HARM_REACH ? DANGER : DANGER / 40) * (FORESIGHT - row) / 8;
            } else if (faller.kind < BOMB && gap <= CATCH_REACH - MARGIN && !caught[i]) {
                worth[i] += prize ? prize - row : 0;
                caught[i] = true;
            }
        }
    }
    state = now;
}

static uint8_t catch_and_throw(void)
{
    int worth[PLACES] = {0}, best = 0, most = INT32_MIN;
    FOR_EACH(const Faller, faller, state.fallers) {
        if (faller->kind > PUFF)
            weigh(*faller, worth);
    }
    for (int i = 0; i < PLACES; i++) {
        worth[i] -= abs(place(i) - basket_x()) / 4;
        if (wants_to_throw())
            worth[i] -= abs(place(i) - state.thief_x - 12 * state.thief_heading);
        if (worth[i] > most) {
            most = worth[i];
            best = place(i);
        }
    }
    const int way = best - basket_x(), aim = state.thief_x + 8 * state.thief_heading - basket_x();
    const bool throws =
        (most < -DANGER || (wants_to_throw() && abs(aim) < 9)) && !held(BUTTON_FIRE);
    return (way < -1 ? BUTTON_LEFT : way > 1 ? BUTTON_RIGHT : 0) | (throws ? BUTTON_FIRE : 0);
}

static uint8_t stand_still(void)
{
    return 0;
}

static bool reached_night_two(void)
{
    return state.night >= 2;
}

static bool won(void)
{
    return game_was_won();
}

static bool facing_the_dragon(void)
{
    return state.night == 4 && state.load == 4 && state.health < 40 && !state.flash;
}

static void land(uint8_t kind, int from_basket)
{
    Faller faller = {(uint8_t)(basket_x() + from_basket), BASKET_Y, kind, 0};
    fall_a_row(&faller);
}

/* Throws from straight under a thief who keeps still, and gives the harm done. */
static int throw_up(uint8_t stars)
{
    const int health = state.health;
    state.thief_x = basket_x();
    state.load = stars;
    throw_stars();
    while (state.comet.stars)
        fly_comet();
    return health - state.health;
}

static int walked_with(uint8_t stars)
{
    begin_play(1);
    state.load = stars;
    hold(BUTTON_RIGHT, 16);
    return basket_x() - SCREEN_WIDTH / 2;
}

TEST(the_basket_holds_five_stars_and_they_slow_it)
{
    begin_play(1);
    land(STAR, CATCH_REACH + 1);
    assert_int_equal(state.load, 0);
    for (int stars = 0; stars < 7; stars++)
        land(STAR, -CATCH_REACH);
    assert_int_equal(state.load, FULL_LOAD);
    assert_int_equal(walked_with(0), 30);
    assert_int_equal(walked_with(FULL_LOAD), 17);
}

TEST(a_bigger_throw_does_more_harm_for_each_star)
{
    static const int HARM[] = {1, 3, 6, 10, 15}, POINTS[] = {2, 12, 36, 80, 150};
    for (uint8_t i = 0; i < FULL_LOAD; i++) {
        begin_play(1);
        assert_int_equal(throw_up(i + 1), HARM[i]);
        assert_int_equal(score(), POINTS[i]);
    }
}

TEST(a_throw_smashes_a_bomb_at_the_cost_of_a_star)
{
    begin_play(1);
    state.fallers[0] = (Faller){basket_x(), 35, BOMB, 0};
    assert_int_equal(throw_up(3), 3);
    assert_int_equal(state.fallers[0].kind, PUFF);
    assert_int_equal(score(), SMASH_POINTS + 12);
}

TEST(a_bomb_costs_a_life_and_the_load_and_a_heart_gives_a_life)
{
    begin_play(1);
    state.load = 3;
    land(BOMB, HARM_REACH + 1);
    assert_int_equal(state.lives, LIVES);
    land(BOMB, HARM_REACH);
    land(BOMB, 0);
    assert_int_equal(state.lives, LIVES - 1);
    assert_int_equal(state.load, 0);
    hold(0, SCENE_TICKS);
    for (int hearts = 0; hearts < 9; hearts++)
        land(LIFE, 0);
    assert_int_equal(state.lives, MOST_LIVES);
}

TEST(a_bolt_waits_a_rocket_steers_and_a_flame_burns_on)
{
    begin_play(1);
    Faller bolt = {0, THIEF_Y, BOLT, 0}, rocket = {20, THIEF_Y, ROCKET, 0};
    Faller flame = {20, LANDING_Y, FLAME, 0}, bomb = {20, LANDING_Y, BOMB, 0};
    for (int row = 1; row < BOLT_AGE; row++) {
        fall_a_row(&bolt);
        fall_a_row(&rocket);
        fall_a_row(&flame);
        fall_a_row(&bomb);
    }
    assert_int_equal(bolt.x, state.thief_x);
    assert_true(bolt.y < rocket.y);
    assert_int_equal(rocket.x, 20 + HOMING_Y - THIEF_Y);
    assert_int_equal(flame.kind, FLAME);
    assert_int_equal(bomb.kind, NOTHING);
}

TEST(the_last_blow_is_safe_and_the_tenth_thief_is_the_last)
{
    begin_play(1);
    for (int night = 1; night <= NIGHTS; night++) {
        assert_true(in_play());
        assert_int_equal(state.night, night);
        state.health = 1;
        throw_up(1);
        land(BOMB, 0);
        hold(0, SCENE_TICKS);
    }
    assert_true(game_was_won());
    assert_int_equal(score(), NIGHTS * (2 + NIGHT_POINTS) + (LIVES + 1) * LIFE_POINTS);
}

TEST(three_hits_end_the_game_and_a_held_button_does_not_skip_the_result)
{
    begin_play(1);
    autoplay(stand_still, 6000);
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

static const Bot BOT = {.play = catch_and_throw,
                        .finished = won,
                        .showcase = facing_the_dragon,
                        .first_goal = reached_night_two};

GAME_TESTS(BOT, cmocka_unit_test(the_basket_holds_five_stars_and_they_slow_it),
           cmocka_unit_test(a_bigger_throw_does_more_harm_for_each_star),
           cmocka_unit_test(a_throw_smashes_a_bomb_at_the_cost_of_a_star),
           cmocka_unit_test(a_bomb_costs_a_life_and_the_load_and_a_heart_gives_a_life),
           cmocka_unit_test(a_bolt_waits_a_rocket_steers_and_a_flame_burns_on),
           cmocka_unit_test(the_last_blow_is_safe_and_the_tenth_thief_is_the_last),
           cmocka_unit_test(three_hits_end_the_game_and_a_held_button_does_not_skip_the_result))
