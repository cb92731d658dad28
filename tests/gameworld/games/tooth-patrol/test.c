#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <stdlib.h>

#include "tests/gameworld/harness/harness.h"

static struct Wave *const wave = &state.wave;

static uint8_t towards(int x)
{
    const int gap = x - tube_x() - state.speed_x * abs(state.speed_x) / (128 * TUBE_DRAG);
    return gap > 1 ? BUTTON_RIGHT : gap < -1 ? BUTTON_LEFT : 0;
}

static const Food *most_urgent(void)
{
    const Food *target = NULL;
    int least = INT32_MAX;
    FOR_EACH(const Food, food, wave->food) {
        const uint8_t x = pixel_of(food->x), jaw_y = food->jaw ? LOWER_BITE_Y : UPPER_BITE_Y;
        const int cost = distance(x, tube_x()) + 3 * distance(pixel_of(food->y), jaw_y);
        if (food->kind && food->kind != BURST && !food->toss &&
            distance(x, MOUTH_WIDTH / 2) < (food->bite ? 53 : 48) && cost < least) {
            least = cost;
            target = food;
        }
    }
    return target;
}

static uint8_t attack(int x, int y, int reach)
{
    const uint8_t buttons = towards(x);
    if (abs(y - tube_y()) > 2 && (y > tube_y()) != state.aim)
        return buttons | (state.aim ? BUTTON_UP : BUTTON_DOWN);
    const bool ready = !wave->squirt_speed && !held(BUTTON_FIRE);
    return ready && abs(x - tube_x()) < reach ? buttons | BUTTON_FIRE : buttons;
}

static uint8_t brush(void)
{
    const Food *target = most_urgent();
    if (wave->refill_x && (!target || !state.paste))
        return towards(wave->refill_x) | (tube_y() > MIDDLE_Y ? BUTTON_UP : BUTTON_DOWN);
    if (wave->cake_health && !wave->flinch && !(target && target->bite))
        return attack(cake_x(), MIDDLE_Y, 9);
    if (target)
        return attack(pixel_of(target->x), pixel_of(target->y), 6);
    for (int socket = 0; socket < 2 * SOCKETS; socket++) {
        if (state.teeth[socket].health == CAVITY)
            return attack(socket % SOCKETS * SOCKET + 6, socket < SOCKETS ? 0 : 63, 4);
    }
    return towards(MOUTH_WIDTH / 2);
}

/* A wave in which nothing arrives until the test says so. */
static void begin_quietly(void)
{
    begin_play(1);
    wave->arrival = 0;
}

static Food *serve(size_t slot, uint8_t kind, uint8_t x, uint8_t y)
{
    wave->food[slot] = (Food){FINE(x), FINE(y), kind, 0, UPPER, 1, SLOWEST_DRIFT, 0, 0};
    return &wave->food[slot];
}

static void squirt(void)
{
    hold(BUTTON_FIRE, 1);
    hold(0, 12);
}

TEST(one_bite_makes_a_cavity_and_a_second_takes_the_tooth)
{
    begin_quietly();
    for (int health = CAVITY; health >= GAP; health--) {
        serve(0, BURGER, 18, UPPER_BITE_Y);
        hold(0, LONGEST_BITE - 1);
        assert_int_equal(state.teeth[1].health, health + 1);
        hold(0, 1);
        assert_int_equal(state.teeth[1].health, health);
    }
    assert_int_equal(state.lives, LIVES - 1);
    const Food *slider = serve(0, BURGER, 18, UPPER_BITE_Y);
    hold(0, 60);
    assert_int_equal(pixel_of(slider->x), 2 * SOCKET);
    assert_true(state.teeth[2].bitten);
}

TEST(a_squirt_saves_a_bitten_tooth_and_another_fills_its_cavity)
{
    begin_quietly();
    Tooth *tooth = tooth_at(tube_x(), UPPER);
    tooth->health = CAVITY;
    serve(0, BURGER, tube_x(), UPPER_BITE_Y);
    squirt();
    hold(0, LONGEST_BITE);
    assert_int_equal(tooth->health, CAVITY);
    squirt();
    assert_int_equal(tooth->health, HEALTHY);
    assert_int_equal(state.paste, FULL_PASTE - 2 - FILLING_PASTE);
    assert_int_equal(state.streak, 1);
}

TEST(a_squirt_pierces_and_a_streak_multiplies_until_a_miss)
{
    begin_quietly();
    state.streak = LONGEST_STREAK;
    serve(0, BURGER, tube_x(), 28);
    serve(1, BURGER, tube_x(), 19);
    squirt();
    assert_int_equal(score(), 30 + 60);
    squirt();
    assert_int_equal(multiple(), 1);
}

TEST(every_squirt_costs_paste_and_the_refill_lies_across_the_mouth)
{
    begin_quietly();
    for (int shot = 0; shot < 8; shot++)
        squirt();
    hold(BUTTON_FIRE, 1);
    assert_int_equal(wave->squirt_speed, 0);
    assert_true(distance(wave->refill_x, tube_x()) > 30);
    take_picture("refill");
    hold(BUTTON_LEFT, 30);
    assert_int_equal(state.paste, FULL_PASTE);
}

TEST(a_wave_pays_for_healthy_teeth_and_is_saved)
{
    begin_play(1);
    wave->pairs_left = 0;
    state.teeth[3].health = CAVITY;
    hold(0, 80);
    assert_int_equal(score(), 15 * TOOTH_POINTS);
    power_cycle();
    assert_int_equal(state.first, 1);
}

TEST(the_last_cake_restores_the_teeth_and_wins)
{
    power_on();
    state.first = state.furthest = LAST_WAVE;
    press_start(1);
    wave->cake_health = state.lives = 1;
    state.teeth[0].health = GAP;
    autoplay(brush, 600);
    assert_true(game_was_won());
    assert_int_equal(state.teeth[0].health, HEALTHY);
    assert_true(score() > WIN_POINTS);
}

TEST(holding_fire_loses_early_whether_still_or_sweeping)
{
    for (int sweeps = 0; sweeps < 2; sweeps++) {
        begin_play(1);
        for (int leg = 0; leg < 150 && in_play(); leg++)
            hold((uint8_t)(BUTTON_FIRE | sweeps * (leg % 2 ? BUTTON_LEFT : BUTTON_RIGHT)), 40);
        assert_int_equal(state.lives, 0);
        assert_in_range(state.number, 0, 2);
    }
}

TEST(a_germ_spills_paste_and_chocolate_takes_two_squirts)
{
    begin_quietly();
    serve(0, GERM, 10, MIDDLE_Y);
    hold(0, 120);
    assert_int_equal(state.paste, FULL_PASTE - GERM_PASTE);
    const Food *chocolate = serve(0, CHOCOLATE, tube_x(), UPPER_BITE_Y);
    squirt();
    assert_int_equal(chocolate->kind, SWEET);
    squirt();
    assert_int_equal(chocolate->kind, BURST);
}

TEST(each_food_takes_its_own_path)
{
    uint32_t paths[BURST] = {0};
    for (int kind = BURGER; kind <= CHERRIES; kind++) {
        begin_quietly();
        const Food *food = serve(0, (uint8_t)kind, 40, MIDDLE_Y);
        for (int tick = 0; tick < 60; tick++) {
            hold(0, 1);
            paths[kind] = paths[kind] * 31 + food->x * 64U + food->y;
        }
        for (int other = BURGER; other < kind; other++)
            assert_int_not_equal(paths[kind], paths[other]);
    }
}

static bool won(void)
{
    return game_was_won();
}

static bool facing_a_cake(void)
{
    return wave->cake_health && !wave->flinch && wave->food[0].bite;
}

static bool past_the_first_cake(void)
{
    return state.number >= CAKE_EVERY;
}

static const Bot BOT = {
    .play = brush, .finished = won, .showcase = facing_a_cake, .first_goal = past_the_first_cake};

GAME_TESTS(BOT, cmocka_unit_test(one_bite_makes_a_cavity_and_a_second_takes_the_tooth),
           cmocka_unit_test(a_squirt_saves_a_bitten_tooth_and_another_fills_its_cavity),
           cmocka_unit_test(a_squirt_pierces_and_a_streak_multiplies_until_a_miss),
           cmocka_unit_test(every_squirt_costs_paste_and_the_refill_lies_across_the_mouth),
           cmocka_unit_test(a_wave_pays_for_healthy_teeth_and_is_saved),
           cmocka_unit_test(the_last_cake_restores_the_teeth_and_wins),
           cmocka_unit_test(holding_fire_loses_early_whether_still_or_sweeping),
           cmocka_unit_test(a_germ_spills_paste_and_chocolate_takes_two_squirts),
           cmocka_unit_test(each_food_takes_its_own_path))
