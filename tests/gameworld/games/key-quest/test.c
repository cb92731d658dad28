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
    cat->x = column * TILE;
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
    begin_at(0, 26, 5);
    hold(0, 5);
    assert_true(cat->y < 5 * TILE);
    hold(0, IMMUNE_TICKS - 10);
    assert_int_equal(state.lives, LIVES - 1);
    hold(0, 10);
    assert_int_equal(state.lives, LIVES - 2);
}

TEST(a_pit_takes_one_life_and_nothing_else_and_can_be_left)
{
    begin_at(1, 6, 3);
    hold(0, 1);
    const uint8_t keys = state.stage.keys_left;
    cat->x = 16 * TILE + 4;
    while (state.lives == LIVES)
        hold(0, 1);
    hold(BUTTON_RIGHT, 40);
    assert_int_equal(state.lives, LIVES - 1);
    assert_int_equal(state.stage.keys_left, keys);
    assert_int_equal(score(), KEY_POINTS);
    assert_true(cat->y <= 5 * TILE && cat->x > 18 * TILE);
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
    begin_at(0, 38, 5);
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

TEST(a_beetle_bites_from_the_side_and_is_squashed_from_above)
{
    const Foe *beetle = state.stage.foes;
    begin_at(0, 20, 5);
    hold(0, 200);
    assert_int_equal(state.lives, LIVES - 1);
    begin_at(0, 0, 4);
    cat->x = beetle->x;
    hold(0, 12);
    assert_int_equal(beetle->kind, AIR);
    assert_int_equal(state.lives, LIVES);
    assert_int_equal(score(), STOMP_POINTS);
}

TEST(every_level_starts_safely_and_can_be_finished_unhurt)
{
    for (int level = 0; level < LEVELS_LEVELS; level++) {
        begin_at((uint8_t)level, 1, 5);
        assert_in_range(state.stage.keys_left, 4, 19);
        int foes = 0;
        for (int i = 0; i < LEVELS_WIDTH * LEVELS_HEIGHT; i++)
            foes +=
                map_cell(LEVELS, i / LEVELS_HEIGHT, state.first_row + i % LEVELS_HEIGHT) >= BEETLE;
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
        begin_at((uint8_t)level, 1, 5);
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

static bool deep_in_the_castle(void)
{
    return state.level == 7 && cat->x > 150;
}

TEST(a_locked_door_says_so_only_while_the_cat_is_at_it)
{
    begin_at(0, 1, 5);
    cat->x = state.stage.door_x - 20;
    cat->y = state.stage.door_y;
    state.stage.camera = LAST_CAMERA;
    redraw_all();
    hold(0, 8);
    Frame before, at_door, after;
    take_frame(&before);
    hold(BUTTON_RIGHT, 15);
    take_frame(&at_door);
    hold(BUTTON_LEFT, 3);
    take_frame(&after);
    assert_memory_not_equal(at_door.pages[1], before.pages[1], SCREEN_WIDTH);
    assert_memory_equal(after.pages[1], before.pages[1], SCREEN_WIDTH);
}

static const Bot BOT = {.play = burgle,
                        .finished = won,
                        .showcase = deep_in_the_castle,
                        .first_goal = in_the_second_level,
                        .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(a_longer_press_jumps_higher_and_one_more_works_in_the_air),
           cmocka_unit_test(spikes_take_one_life_and_bounce_the_cat),
           cmocka_unit_test(a_pit_takes_one_life_and_nothing_else_and_can_be_left),
           cmocka_unit_test(the_ghost_comes_for_a_dawdler_and_a_key_sends_it_away),
           cmocka_unit_test(the_door_needs_every_key_and_progress_is_saved),
           cmocka_unit_test(a_beetle_bites_from_the_side_and_is_squashed_from_above),
           cmocka_unit_test(every_level_starts_safely_and_can_be_finished_unhurt),
           cmocka_unit_test(no_plank_shuts_the_cat_in),
           cmocka_unit_test(a_locked_door_says_so_only_while_the_cat_is_at_it))
