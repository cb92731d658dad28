#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <stdlib.h>

#include "tests/gameworld/harness/harness.h"

static struct Wave *const wave = &state.wave;

static uint8_t level_with(int y)
{
    return y < state.y - 1 ? BUTTON_UP : y > state.y + 1 ? BUTTON_DOWN : 0;
}

static uint8_t towards(int x)
{
    return x < state.x ? BUTTON_LEFT : BUTTON_RIGHT;
}

static const Food *most_urgent(void)
{
    const Food *target = NULL;
    int least = INT32_MAX;
    FOR_EACH(const Food, food, wave->food) {
        const int cost = distance(food->x, tooth_x(food->target)) + abs(food->x - state.x) / 2 +
                         abs(food->y - state.y);
        if (food->kind && food->kind != FOAMING && food->kind != APPLE &&
            distance(food->x, MIDDLE_X) < MIDDLE_X - LIP && cost < least)
            least = cost, target = food;
    }
    return target;
}

static uint8_t attack(int x, int y, int range)
{
    const bool faces = (x < state.x) == (state.facing != 0) || abs(x - state.x) < 4;
    const bool ready = !held(BUTTON_FIRE) && !wave->shots[0].speed;
    const bool near = abs(x - state.x) < range;
    return (uint8_t)(level_with(y) | (faces && near ? 0 : towards(x)) |
                     (faces && near && ready && abs(y - state.y) < 5 ? BUTTON_FIRE : 0));
}

static uint8_t rub(uint8_t tooth)
{
    const bool over_it = abs(state.x - tooth_x(tooth)) < 6;
    return level_with(bite_y(tooth)) | (!over_it       ? towards(tooth_x(tooth))
                                        : state.facing ? BUTTON_LEFT
                                                       : BUTTON_RIGHT);
}

static uint8_t patrol(void)
{
    int worst = -1, need = INT32_MIN;
    for (uint8_t tooth = 0; tooth < TEETH; tooth++) {
        const int dirt = state.dirt[tooth];
        const int gap = abs(tooth_x(tooth) - state.x) + abs(bite_y(tooth) - state.y);
        const int urge = gap < 11 ? 200 + dirt : dirt - gap / 8;
        if (dirt != CLEAN && dirt != LOST && urge > need)
            need = urge, worst = tooth;
    }
    const Food *target = most_urgent();
    if (need > 65)
        return rub((uint8_t)worst);
    if (wave->tube_x && !target)
        return towards(wave->tube_x) | level_with(MIDDLE_Y);
    if (wave->cake_health && !wave->flinch && wave->cake_x < SCREEN_WIDTH &&
        (!target || abs(target->x - state.x) > 20))
        return attack(wave->cake_x, wave->cake_y, 36);
    if (target)
        return attack(target->x, target->y, 32);
    if (worst >= 0)
        return rub((uint8_t)worst);
    return abs(state.x - MIDDLE_X) > 4 ? towards(MIDDLE_X) : level_with(MIDDLE_Y);
}

/* A wave in which nothing arrives until the test says so. */
static void begin_quietly(void)
{
    begin_play(1);
    wave->arrival = wave->banner = 0;
}

static Food *serve(size_t slot, uint8_t kind, uint8_t x, uint8_t y, uint8_t target)
{
    wave->food[slot] = (Food){.x = x, .y = y, .kind = kind, .target = target};
    return &wave->food[slot];
}

static void flick(void)
{
    hold(BUTTON_FIRE, 1);
    hold(0, 23);
}

static void clear_the_wave(void)
{
    wave->files_left = wave->banner = 0;
    hold(0, 4);
}

TEST(a_stain_grows_slowly_in_the_first_wave)
{
    begin_quietly();
    serve(0, BURGER, tooth_x(1), UPPER_Y, 1);
    serve(1, BURGER, tooth_x(1), UPPER_Y, 1);
    hold(0, 30 * TICKS_PER_SECOND);
    assert_int_equal(state.lives, LIVES);
    hold(0, 4 * TICKS_PER_SECOND);
    assert_int_equal(state.dirt[1], LOST);
}

TEST(food_stains_a_tooth_which_rots_and_is_lost)
{
    begin_quietly();
    state.number = 1;
    serve(0, BURGER, tooth_x(1), UPPER_Y, 1);
    hold(0, 8);
    assert_in_range(state.dirt[1], STAIN, STAIN + 1);
    hold(0, 10 * TICKS_PER_SECOND);
    assert_int_equal(state.lives, LIVES);
    hold(0, 2 * TICKS_PER_SECOND);
    assert_int_equal(state.dirt[1], LOST);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(only_a_brush_that_moves_along_the_tooth_cleans_it)
{
    begin_quietly();
    state.dirt[2] = STAIN;
    state.x = tooth_x(2) - SCRUB_REACH + 1;
    hold(BUTTON_UP, 40);
    assert_true(state.dirt[2] > STAIN);
    hold(BUTTON_RIGHT, 10);
    take_picture("scrubbing");
    hold(BUTTON_LEFT, 10);
    hold(BUTTON_RIGHT, 10);
    assert_int_equal(state.dirt[2], CLEAN);
    assert_int_equal(score(), CLEANING_POINTS);
}

TEST(foam_bursts_the_junk_near_it_and_each_link_pays_more)
{
    begin_quietly();
    serve(0, BURGER, 80, state.y, 0);
    serve(1, BURGER, 94, state.y - 10, 0);
    serve(2, BURGER, 108, state.y - 10, 0);
    const Food *apple = serve(3, APPLE, 84, state.y - 14, 0), *far = serve(4, BURGER, 10, 30, 5);
    flick();
    take_picture("chain");
    assert_int_equal(score(), 10 + 20 + 30);
    assert_true(apple->kind == APPLE && far->kind == BURGER);
    assert_false(wave->tube_x);
}

TEST(a_chain_of_four_leaves_a_tube_whose_shots_go_through_food)
{
    begin_quietly();
    for (uint8_t slot = 0; slot < TUBE_CHAIN; slot++)
        serve(slot, BURGER, 80 + 4 * slot, state.y, 0);
    flick();
    assert_int_equal(wave->tube_x, TUBE_X);
    hold(BUTTON_LEFT, 40);
    assert_true(wave->frenzy && !wave->tube_x);
    tap(BUTTON_RIGHT);
    const uint16_t before = score();
    serve(0, BURGER, 20, state.y - 10, 5);
    serve(1, BURGER, 40, state.y, 5);
    flick();
    assert_int_equal(score(), before + 2 * HIT_POINTS);
}

TEST(an_apple_cleans_every_tooth_and_shooting_it_pays_nothing)
{
    begin_quietly();
    state.dirt[0] = state.dirt[11] = ROTTING;
    state.dirt[5] = LOST;
    serve(0, APPLE, tooth_x(3), UPPER_Y, 3);
    hold(0, 8);
    assert_int_equal(state.dirt[0] + state.dirt[11], CLEAN);
    assert_int_equal(state.dirt[5], LOST);
    hold(0, 2 * FOAM_BEATS);
    serve(0, APPLE, 90, state.y, 0);
    flick();
    assert_int_equal(wave->food[0].kind, FOAMING);
    assert_int_equal(score(), APPLE_POINTS);
}

TEST(a_doughnut_bounces_from_jaw_to_jaw)
{
    begin_quietly();
    const Food *doughnut = serve(0, DOUGHNUT, tooth_x(0), UPPER_Y, 0);
    hold(0, 8);
    const uint8_t next = doughnut->target;
    assert_in_range(next, SOCKETS, TEETH - 1);
    hold(0, 240);
    assert_true(state.dirt[0] && state.dirt[next]);
}

TEST(a_germ_stuns_the_brush_and_chocolate_takes_two_shots)
{
    begin_quietly();
    const Food *chocolate = serve(0, CHOCOLATE, 90, state.y, 0);
    hold(BUTTON_FIRE, 1);
    hold(0, 12);
    assert_int_equal(chocolate->kind, SWEET);
    serve(0, GERM, state.x, state.y, 0);
    hold(0, 8);
    hold(BUTTON_LEFT, STUN_BEATS);
    assert_int_equal(state.x, MIDDLE_X);
}

TEST(only_a_clean_mouth_ends_the_wave_which_is_saved)
{
    begin_quietly();
    state.dirt[3] = STAIN;
    clear_the_wave();
    assert_int_equal(state.number, 0);
    state.dirt[3] = CLEAN;
    clear_the_wave();
    assert_int_equal(state.number, 1);
    power_cycle();
    assert_int_equal(state.first, 1);
}

TEST(a_beaten_cake_gives_back_every_tooth)
{
    begin_quietly();
    state.dirt[0] = LOST;
    state.lives--;
    wave->cake_health = 1;
    hit_cake(wave);
    assert_int_equal(state.dirt[0], CLEAN);
    assert_int_equal(state.lives, LIVES);
}

TEST(the_last_cake_wins)
{
    power_on();
    state.first = state.furthest = LAST_WAVE;
    press_start(1);
    wave->cake_health = 1;
    autoplay(patrol, 600);
    assert_true(game_was_won());
    assert_true(score() > WIN_POINTS);
}

TEST(each_food_takes_its_own_path)
{
    uint32_t paths[FOAMING] = {0};
    for (int kind = BURGER; kind <= SWEET; kind++) {
        begin_quietly();
        const Food *food = serve(0, (uint8_t)kind, 0, MIDDLE_Y, 5);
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

static bool beset(void)
{
    int in_sight = 0, dirty = 0;
    FOR_EACH(const Food, food, wave->food)
        in_sight += food->kind && food->kind != FOAMING && distance(food->x, MIDDLE_X) < 56;
    FOR_EACH(const uint8_t, dirt, state.dirt)
        dirty += *dirt != CLEAN;
    return in_sight >= 4 && dirty && !wave->cake_health;
}

static bool past_the_first_cake(void)
{
    return state.number >= CAKE_EVERY;
}

TEST(only_the_dirtiest_tooth_asks_to_be_rubbed)
{
    begin_play(1);
    state.dirt[1] = STAIN;
    state.dirt[4] = LOST;
    state.dirt[SOCKETS + 5] = STAIN + 10;
    hold(0, 2);
    assert_int_equal(state.wave.advised, SOCKETS + 5 + 1);
    state.number = TUTORED_WAVES;
    hold(0, 2);
    assert_int_equal(state.wave.advised, 0);
    state.dirt[1] = ROTTING;
    hold(0, 2);
    assert_int_equal(state.wave.advised, 1 + 1);
}

static const Bot BOT = {
    .play = patrol, .finished = won, .showcase = beset, .first_goal = past_the_first_cake};

GAME_TESTS(BOT, cmocka_unit_test(only_the_dirtiest_tooth_asks_to_be_rubbed),
           cmocka_unit_test(food_stains_a_tooth_which_rots_and_is_lost),
           cmocka_unit_test(a_stain_grows_slowly_in_the_first_wave),
           cmocka_unit_test(only_a_brush_that_moves_along_the_tooth_cleans_it),
           cmocka_unit_test(foam_bursts_the_junk_near_it_and_each_link_pays_more),
           cmocka_unit_test(a_chain_of_four_leaves_a_tube_whose_shots_go_through_food),
           cmocka_unit_test(an_apple_cleans_every_tooth_and_shooting_it_pays_nothing),
           cmocka_unit_test(a_doughnut_bounces_from_jaw_to_jaw),
           cmocka_unit_test(a_germ_stuns_the_brush_and_chocolate_takes_two_shots),
           cmocka_unit_test(only_a_clean_mouth_ends_the_wave_which_is_saved),
           cmocka_unit_test(a_beaten_cake_gives_back_every_tooth),
           cmocka_unit_test(the_last_cake_wins), cmocka_unit_test(each_food_takes_its_own_path))
