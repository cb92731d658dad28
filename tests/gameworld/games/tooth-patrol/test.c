#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <stdlib.h>

#include "tests/gameworld/harness/harness.h"

static struct Wave *const wave = &state.wave;

static uint8_t towards(int x)
{
    const int gap = x - state.x.at - state.speed_x * abs(state.speed_x) / (128 * TUBE_DRAG);
    return gap > 1 ? BUTTON_RIGHT : gap < -1 ? BUTTON_LEFT : 0;
}

static const Food *most_urgent(void)
{
    if (wave->rescue)
        return &wave->food[wave->biter];
    const Food *target = NULL;
    int least = INT32_MAX;
    FOR_EACH(const Food, food, wave->food) {
        const int cost = distance(food->x.at, state.x.at) +
                         distance(food->y.at, wave->jaw == LOWER ? LOWER_BITE_Y : UPPER_BITE_Y);
        if (food->kind && food->kind != BURST && distance(food->x.at, MOUTH_WIDTH / 2) < 42 &&
            cost < least) {
            least = cost;
            target = food;
        }
    }
    return target;
}

static uint8_t brush(void)
{
    const Food *target = most_urgent();
    if (wave->refill && (!wave->rescue || !wave->paste))
        return towards(wave->refill_x) | (state.y.at > MIDDLE_Y ? BUTTON_UP : BUTTON_DOWN);
    /* It lets the first swarm of a wave gather, so that its run holds the heaviest scenes, and
     * every swarm of the first wave, for the demo. */
    const bool gathering = state.number ? wave->pairs_left > PAIRS - 4 : wave->pairs_left % 4;
    if (!target || (gathering && !wave->rescue))
        return towards(MOUTH_WIDTH / 2);
    const uint8_t buttons = towards(target->x.at);
    if (distance(target->y.at, state.y.at) > 2 && (target->y.at > state.y.at) != state.aim)
        return buttons | (state.aim ? BUTTON_UP : BUTTON_DOWN);
    return distance(target->x.at, state.x.at) < 8 ? buttons | BUTTON_FIRE : buttons;
}

static uint8_t idle(void)
{
    return 0;
}

static int teeth(void)
{
    return __builtin_popcount(state.teeth[UPPER]) + __builtin_popcount(state.teeth[LOWER]);
}

static void wait_for_a_bite(void)
{
    begin_play(1);
    while (!wave->rescue)
        hold(0, 1);
}

TEST(a_bite_freezes_the_food_and_rots_the_tooth_unless_it_is_shot)
{
    wait_for_a_bite();
    const struct Wave frozen = *wave;
    hold(0, LONGEST_RESCUE - 1);
    assert_memory_equal(wave->food, frozen.food, sizeof frozen.food);
    assert_int_equal(teeth(), 8);
    hold(0, 1);
    assert_false(has_tooth(frozen.bitten_socket));
    assert_int_equal(wave->jaw, LOWER);

    wait_for_a_bite();
    while (wave->rescue)
        hold(brush(), 1);
    assert_int_equal(teeth(), 8);
    assert_int_equal(wave->jaw, LOWER);
}

TEST(the_tube_coasts_and_its_squirt_follows_it)
{
    begin_play(1);
    hold(BUTTON_RIGHT, 10);
    const uint8_t released_at = state.x.at;
    hold(0, 20);
    assert_in_range(state.x.at - released_at, 5, 12);
    wave->food[0] = (Food){.x = {state.x.at - 10}, .y = {UPPER_BITE_Y + 1}, .kind = ICE_CREAM};
    hold(BUTTON_FIRE, 1);
    hold(BUTTON_LEFT, 8);
    assert_int_equal(score(), HIT_POINTS);
}

TEST(an_empty_tube_cannot_fire_until_it_catches_a_refill)
{
    begin_play(1);
    wave->paste = 0;
    hold(BUTTON_FIRE, 1);
    assert_int_equal(wave->squirt_speed, 0);
    autoplay(brush, 600);
    assert_in_range(wave->paste, REFILL_PASTE - 8, REFILL_PASTE);
}

TEST(a_wave_pays_for_paste_and_teeth_and_fits_an_earned_tooth)
{
    begin_play(1);
    wave->pairs_left = 0;
    wave->paste = 84;
    state.towards_tooth = POINTS_PER_TOOTH - 1;
    hold(0, 130);
    assert_int_equal(score(), 80 + 8 * TOOTH_POINTS);
    assert_int_equal(teeth(), 9);
    power_cycle();
    assert_int_equal(state.first, 1);
}

TEST(losing_every_tooth_ends_the_game_unless_there_is_a_spare)
{
    begin_play(1);
    autoplay(idle, 20000);
    assert_false(in_play());
    assert_int_equal(state.number, 0);
    begin_play(1);
    state.spares = 1;
    autoplay(idle, 20000);
    assert_int_equal(state.number, 1);
}

TEST(each_food_takes_its_own_path)
{
    uint32_t paths[BURST] = {0};
    for (int kind = BURGER; kind < BURST; kind++) {
        begin_play(1);
        wave->food[0] = (Food){{40, 0}, {MIDDLE_Y, 0}, (uint8_t)kind, 0, 1};
        for (int tick = 0; tick < 60; tick++) {
            hold(0, 1);
            paths[kind] = paths[kind] * 31 + wave->food[0].x.at * 64U + wave->food[0].y.at;
        }
        for (int other = BURGER; other < kind; other++)
            assert_int_not_equal(paths[kind], paths[other]);
    }
}

static bool past_the_top_wave(void)
{
    return state.number > TOP_WAVE;
}

static bool a_late_bite(void)
{
    return state.number > 6 && wave->rescue && wave->rescue < rescue_ticks() - 4;
}

TEST(a_swarm_cleared_early_cuts_the_breather_short)
{
    begin_play(1);
    hold(0, BANNER_TICKS);
    FOR_EACH(Food, food, wave->food)
        food->kind = NOTHING;
    wave->arrival = LONGEST_BREATHER;
    hold(0, BANNER_TICKS + 1);
    assert_int_equal(wave->pairs_left, PAIRS - 2);
}

TEST(diving_chips_redraw_the_rows_that_they_leave)
{
    begin_play(1);
    state.number = TOP_WAVE;
    wave->jaw = LOWER;
    wave->food[0] = (Food){{40, 0}, {27, UINT8_MAX}, CHIPS, 96, 1};
    hold(0, 1);
    assert_int_equal(wave->food[0].y.at, 29);
    assert_int_equal(runtime.changed_pages & 0x1c, 0x1c);
}

static const Bot BOT = {
    .play = brush, .finished = past_the_top_wave, .give_up = idle, .showcase = a_late_bite};

GAME_TESTS(BOT, cmocka_unit_test(a_bite_freezes_the_food_and_rots_the_tooth_unless_it_is_shot),
           cmocka_unit_test(the_tube_coasts_and_its_squirt_follows_it),
           cmocka_unit_test(an_empty_tube_cannot_fire_until_it_catches_a_refill),
           cmocka_unit_test(a_wave_pays_for_paste_and_teeth_and_fits_an_earned_tooth),
           cmocka_unit_test(losing_every_tooth_ends_the_game_unless_there_is_a_spare),
           cmocka_unit_test(each_food_takes_its_own_path),
           cmocka_unit_test(a_swarm_cleared_early_cuts_the_breather_short),
           cmocka_unit_test(diving_chips_redraw_the_rows_that_they_leave))
