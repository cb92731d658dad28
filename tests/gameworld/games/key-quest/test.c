#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "bot.h"

static Cat *const cat = &state.stage.cat;

static void begin_at(uint8_t level, uint16_t column, uint8_t row)
{
    power_on();
    state.first_level = state.furthest = level;
    press_start(1);
    assert_int_equal(state.level, level);
    hold(0, CURTAIN_TICKS);
    cat->x = (uint16_t)(column * CELL_WIDTH + TILE / 2);
    cat->y = row * TILE;
}

static int height_reached(uint8_t (*buttons)(int tick))
{
    begin_at(0, 1, 5);
    int top = cat->y;
    for (int tick = 0; tick < 70; tick++) {
        hold(buttons(tick), 1);
        top = cat->y < top ? cat->y : top;
    }
    return 5 * TILE - top;
}

static uint8_t flick(int tick)
{
    return tick < 2 ? BUTTON_FIRE : 0;
}

static uint8_t long_press(int tick)
{
    return tick < 30 ? BUTTON_FIRE : 0;
}

static uint8_t three_presses(int tick)
{
    return tick == 16 || tick == 33 ? 0 : BUTTON_FIRE;
}

TEST(a_longer_press_jumps_higher_and_one_more_works_in_the_air)
{
    assert_in_range(height_reached(flick), 4, 9);
    assert_in_range(height_reached(long_press), 17, 21);
    assert_in_range(height_reached(three_presses), 34, 39);
}

TEST(spikes_take_one_life_and_bounce_the_cat)
{
    begin_at(0, 15, 5);
    hold(0, 5);
    assert_true(cat->y < 5 * TILE);
    hold(0, IMMUNE_TICKS - 10);
    assert_int_equal(state.lives, LIVES - 1);
    hold(0, 10);
    assert_int_equal(state.lives, LIVES - 2);
}

TEST(a_pit_takes_one_life_and_nothing_else_and_can_be_left)
{
    begin_at(1, 4, 3);
    hold(0, 1);
    const uint8_t keys = state.stage.keys_left;
    cat->x = 9 * CELL_WIDTH + 4;
    cat->y = 5 * TILE;
    while (state.lives == LIVES)
        hold(0, 1);
    hold(BUTTON_RIGHT, 30);
    assert_int_equal(state.lives, LIVES - 1);
    assert_int_equal(state.stage.keys_left, keys);
    assert_int_equal(score(), KEY_POINTS);
    assert_true(cat->y <= 5 * TILE && cat->x > 10 * CELL_WIDTH);
}

TEST(the_ghost_comes_for_a_dawdler_and_a_key_sends_it_away)
{
    const Foe *ghost = &state.stage.foes[MOST_FOES];
    begin_at(0, 1, 5);
    hold(0, 19 * TICKS_PER_SECOND);
    assert_int_equal(ghost->kind, AIR);
    hold(0, 3 * TICKS_PER_SECOND);
    assert_int_equal(ghost->kind, GHOST);
    take_picture("ghost");
    hold(0, 3 * TICKS_PER_SECOND);
    assert_int_equal(state.lives, LIVES - 1);
    assert_int_equal(ghost->kind, AIR);
    while (!ghost->kind)
        hold(0, 1);
    hold(BUTTON_RIGHT, 40);
    assert_int_equal(ghost->kind, AIR);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(the_door_needs_every_key_and_progress_is_saved)
{
    begin_at(0, 23, 5);
    tap(BUTTON_FIRE);
    hold(0, 60);
    assert_int_equal(state.level, 0);
    state.stage.keys_left = 0;
    hold(0, 60);
    assert_int_equal(state.level, 1);
    power_cycle();
    assert_int_equal(state.level, 1);
    tap(BUTTON_RIGHT);
    assert_int_equal(state.level, 1);
    tap(BUTTON_LEFT);
    assert_int_equal(state.level, 0);
}

static Foe *meet(uint8_t level, uint8_t kind)
{
    begin_at(level, 0, 5);
    Foe *foe = state.stage.foes;
    while (foe->kind != kind)
        foe++;
    state.stage.camera = foe->x < LAST_CAMERA + 64 ? foe->x - 64 : LAST_CAMERA;
    return foe;
}

static void drop_on(const Foe *foe)
{
    *cat = (Cat){.x = foe->x, .y = foe->y - (foe->kind == BULLDOG ? 18 : 8), .speed_y = FALL};
    hold(0, 3);
}

TEST(a_rat_bites_from_the_side_and_is_squashed_from_above_but_a_hedgehog_is_not)
{
    const Foe *foe = meet(0, RAT);
    cat->x = foe->x - 20;
    hold(0, 40);
    assert_int_equal(state.lives, LIVES - 1);
    drop_on(foe = meet(0, RAT));
    assert_int_equal(foe->kind, AIR);
    assert_int_equal(state.lives, LIVES);
    assert_int_equal(score(), STOMP_POINTS);
    drop_on(foe = meet(3, HEDGEHOG));
    assert_int_equal(foe->kind, HEDGEHOG);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(a_dog_sleeps_until_the_cat_is_near_and_a_stamp_only_dazes_it)
{
    const Foe *dog = meet(1, DOG);
    const uint16_t bed = dog->x;
    cat->x = bed + EARSHOT + 4;
    hold(0, 60);
    assert_int_equal(dog->x, bed);
    cat->x -= 8;
    hold(0, 5);
    assert_int_not_equal(dog->x, bed);
    drop_on(dog);
    assert_true(dog->kind == DOG && dog->dazed);
    assert_int_equal(score(), 0);
}

TEST(the_bulldog_gives_up_a_key_for_each_of_three_stamps)
{
    Foe *bulldog = meet(2, BULLDOG);
    const uint8_t keys = state.stage.keys_left;
    for (int stamps = 1; stamps <= BULLDOG_KEYS; stamps++) {
        assert_int_equal(bulldog->kind, BULLDOG);
        bulldog->dazed = 0;
        drop_on(bulldog);
        assert_int_equal(state.stage.keys_left, keys - stamps);
    }
    assert_int_equal(bulldog->kind, AIR);
    assert_int_equal(state.lives, LIVES);
}

TEST(the_fifth_fish_is_a_life)
{
    for (uint8_t fish = 3; fish < FISH_PER_LIFE; fish++) {
        begin_at(0, 9, 5);
        state.fish = fish;
        hold(0, 2);
        assert_int_equal(score(), FISH_POINTS);
        assert_int_equal(state.lives, LIVES + (fish == 4));
    }
}

TEST(every_level_starts_safely_and_can_be_finished_unhurt)
{
    for (int level = 0; level < LEVELS_LEVELS; level++) {
        begin_at((uint8_t)level, 0, 5);
        assert_in_range(state.stage.keys_left, 4, 19);
        int foes = 0;
        for (int i = 0; i < LEVELS_WIDTH * LEVELS_HEIGHT; i++)
            foes += cell_of(i / LEVELS_HEIGHT, i % LEVELS_HEIGHT) >= RAT;
        assert_in_range(foes, 1, MOST_FOES);
        hold(0, 60);
        plan.ticks = 0;
        for (int tick = 0; tick < 6000 && !state.stage.closing; tick++)
            hold(burgle(), 1);
        assert_true(state.stage.closing);
        assert_int_equal(state.lives, LIVES);
    }
}

TEST(no_plank_shuts_the_cat_in)
{
    for (int level = 0; level < LEVELS_LEVELS; level++) {
        begin_at((uint8_t)level, 0, 5);
        state.stage.keys_left = 0;
        choose_target();
        for (int i = 0; i < LEVELS_WIDTH * LEVELS_HEIGHT; i++) {
            const uint8_t column = (uint8_t)(i / LEVELS_HEIGHT), row = i % LEVELS_HEIGHT;
            if (cell_of(column, row) == KEY)
                assert_true(tiles_to_go[column][row] < FAR);
        }
    }
}

static bool won(void)
{
    return game_was_won();
}

static bool in_the_second_level(void)
{
    return state.level > 0;
}

static bool leaps_at_the_bulldog(void)
{
    FOR_EACH(const Foe, foe, state.stage.foes) {
        if (foe->kind == BULLDOG && state.level > 2 && foe->x - cat->x < 36 && cat->air_ticks &&
            cat->speed_y > 0 && !state.stage.sparkle)
            return true;
    }
    return false;
}

TEST(arrows_point_back_only_to_a_key_that_is_out_of_sight)
{
    begin_at(0, 1, 5);
    hold(0, PATIENCE_TICKS);
    assert_false(state.stage.turn_back);
    cat->x = 12 * CELL_WIDTH;
    state.stage.camera = 8 * CELL_WIDTH;
    hold(0, PATIENCE_TICKS);
    assert_true(state.stage.turn_back);
    *cell_in(2, 5) = *cell_in(6, 3) = AIR;
    hold(0, PATIENCE_TICKS);
    assert_false(state.stage.turn_back);
}

static const Bot BOT = {.play = burgle,
                        .finished = won,
                        .showcase = leaps_at_the_bulldog,
                        .first_goal = in_the_second_level,
                        .whole_runs = 5};

GAME_TESTS(
    BOT, cmocka_unit_test(a_longer_press_jumps_higher_and_one_more_works_in_the_air),
    cmocka_unit_test(spikes_take_one_life_and_bounce_the_cat),
    cmocka_unit_test(a_pit_takes_one_life_and_nothing_else_and_can_be_left),
    cmocka_unit_test(the_ghost_comes_for_a_dawdler_and_a_key_sends_it_away),
    cmocka_unit_test(the_door_needs_every_key_and_progress_is_saved),
    cmocka_unit_test(a_rat_bites_from_the_side_and_is_squashed_from_above_but_a_hedgehog_is_not),
    cmocka_unit_test(a_dog_sleeps_until_the_cat_is_near_and_a_stamp_only_dazes_it),
    cmocka_unit_test(the_bulldog_gives_up_a_key_for_each_of_three_stamps),
    cmocka_unit_test(the_fifth_fish_is_a_life),
    cmocka_unit_test(every_level_starts_safely_and_can_be_finished_unhurt),
    cmocka_unit_test(no_plank_shuts_the_cat_in),
    cmocka_unit_test(arrows_point_back_only_to_a_key_that_is_out_of_sight))
