#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

static uint8_t move_to(int x)
{
    x = x < LEFT ? LEFT : x;
    if (distance(x, state.bat_x) <= 1)
        return 0;
    return x < state.bat_x ? BUTTON_LEFT : BUTTON_RIGHT;
}

/* Follows the lowest falling ball, with a part of the bat that keeps changing. */
static uint8_t follow_ball(void)
{
    if (state.stuck)
        return ticks() % 32 ? 0 : BUTTON_FIRE;
    const Ball *lowest = NULL;
    FOR_EACH(const Ball, ball, state.balls) {
        if (ball->y && cosine(ball->angle) < 0 && (!lowest || ball->y > lowest->y))
            lowest = ball;
    }
    const uint8_t fire = state.power == LASER ? BUTTON_FIRE : 0;
    if (state.capsule && state.capsule != SKULL && state.capsule_y > 40 &&
        (!lowest || pixel_of(lowest->y) < 22))
        return fire | move_to(state.capsule_x);
    const Ball *ball = lowest ? lowest : state.balls;
    /* A fast ball is led a little. */
    const int lead = sine(ball->angle) * ball_speed() / 2000;
    const int reach = bat_reach() - 3;
    return fire | move_to(pixel_of(ball->x) + BALL_SIZE / 2 + lead +
                          noise((int)(long_ticks() / 128)) % (2 * reach + 1) - reach);
}

static uint8_t dodge_ball(void)
{
    return state.stuck ? follow_ball() : move_to(pixel_of(state.balls[0].x) < 53 ? RIGHT : LEFT);
}

static bool past_last_wall(void)
{
    return game_was_won();
}

static bool cleared_a_wall(void)
{
    return state.level > 0;
}

static bool busy_scene(void)
{
    return state.boss_x && state.capsule == SKULL && state.capsule_y == 36;
}

static uint8_t choose_furthest(void)
{
    return state.first_level < state.furthest ? (ticks() % 2 ? BUTTON_RIGHT : 0) : BUTTON_FIRE;
}

static void begin_level(uint32_t seed, uint8_t level)
{
    begin_play(seed);
    state.level = level;
    build_wall();
}

static void throw_ball(uint32_t x, uint32_t y, int angle)
{
    state.stuck = false;
    state.balls[0] = (Ball){(uint16_t)(x << 8), (uint16_t)(y << 8), (uint8_t)angle, 0};
}

static int any_slant(void)
{
    const int slant = STEEPEST + (int)test_random(WIDEST - STEEPEST + 1);
    return test_random(2) ? slant : -slant;
}

static void give(Power power)
{
    state.capsule = power;
    state.capsule_x = state.bat_x;
    state.capsule_y = BAT_Y - 2;
    hold(0, 2);
}

TEST(a_plain_brick_takes_one_hit_a_tough_one_two_and_steel_any_number)
{
    const Brick kinds[][3] = {
        {PLAIN, GAP, GAP}, {WOVEN, GAP, GAP}, {TOUGH, CRACKED, GAP}, {STEEL, STEEL, STEEL}};
    for (size_t kind = 0; kind < 4; kind++) {
        begin_play(1);
        state.wall[44] = kinds[kind][0];
        for (int hits = 1; hits <= 2; hits++) {
            throw_ball(cell_x(44) + 3U, cell_y(44) + CELL_HEIGHT + 1U, STEEPEST);
            hold(0, 8);
            assert_int_equal(state.wall[44], kinds[kind][hits]);
        }
    }
}

TEST(capsules_widen_shorten_slow_catch_split_and_add_a_life)
{
    begin_level(1, 3);
    assert_int_equal(ball_speed(), 73);
    give(WIDE);
    assert_int_equal(bat_reach(), 14);
    give(SKULL);
    assert_int_equal(bat_reach(), 7);
    give(SLOW);
    assert_int_equal(ball_speed(), 46);
    give(LIFE);
    assert_int_equal(state.lives, LIVES + 1);
    give(CATCH);
    throw_ball(state.bat_x, 50, 128 - STEEPEST);
    hold(0, 60);
    assert_int_equal(pixel_of(state.balls[0].y), BAT_Y - BALL_SIZE);
    give(SPLIT);
    tap(BUTTON_FIRE);
    hold(0, 8);
    FOR_EACH(const Ball, ball, state.balls)
        assert_in_range(pixel_of(ball->y), 40, 54);
}

TEST(the_laser_breaks_the_lowest_brick_above_the_bat_and_melts_steel)
{
    begin_play(1);
    state.bat_x = cell_x(44) + 2;
    state.wall[45] = STEEL;
    give(LASER);
    const uint8_t standing = state.standing;
    hold(BUTTON_FIRE, 1);
    assert_true(tone() > 0);
    hold(0, 20);
    assert_int_equal(state.wall[34], GAP);
    assert_int_equal(state.standing, standing - 1);
    state.bat_x = cell_x(45) + 2;
    hold(BUTTON_FIRE, 1);
    hold(0, 20);
    assert_int_equal(state.wall[45], GAP);
    assert_int_equal(state.standing, standing - 1);
}

TEST(a_laser_falls_after_three_returns_that_break_nothing)
{
    begin_play(1);
    for (int returns = 1; returns <= FRUITLESS_RETURNS; returns++) {
        throw_ball(state.bat_x, 54, 128 - STEEPEST);
        hold(0, 10);
        assert_int_equal(state.capsule, returns == FRUITLESS_RETURNS ? LASER : NO_POWER);
    }
}

TEST(before_overtime_a_ball_takes_two_fifths_of_a_second_from_wall_to_bat)
{
    begin_level(1, TOP_LEVEL);
    state.haste = MOST_HASTE;
    throw_ball(state.bat_x, WALL_Y + WALLS_HEIGHT * CELL_HEIGHT, 128 - STEEPEST);
    hold(0, TICKS_PER_SECOND * 2 / 5);
    assert_true(cosine(state.balls[0].angle) < 0);
    assert_true(pixel_of(state.balls[0].y) < BAT_Y - BALL_SIZE);
}

TEST(broken_bricks_stay_broken_and_four_misses_end_the_game)
{
    begin_play(1);
    while (state.lives == LIVES)
        hold(dodge_ball(), 1);
    const uint8_t standing = state.standing;
    assert_true(standing < 24);
    hold(0, PAUSE_TICKS);
    assert_int_equal(state.standing, standing);
    autoplay(dodge_ball, 5000);
    assert_int_equal(state.lives, 0);
    assert_false(in_play());
}

TEST(the_bat_returns_every_ball_at_top_speed_and_its_ends_throw_widest)
{
    for (int offset = -9; offset <= 9; offset++) {
        for (int trial = 0; trial < 50; trial++) {
            /* The last wall's bat is too worn for the widest of these. */
            begin_level(1, distance(offset, 0) <= 5 ? LAST_LEVEL : 3);
            state.haste = MOST_HASTE;
            throw_ball((uint32_t)(state.bat_x - BALL_SIZE / 2 + offset), BAT_Y - BALL_SIZE - 1,
                       128 + any_slant());
            state.balls[0].y += (uint16_t)test_random(256);
            hold(0, 4);
            const int8_t angle = (int8_t)state.balls[0].angle;
            assert_in_range(distance(angle, 0), STEEPEST, WIDEST);
            assert_in_range(distance(angle, offset * 3), 0, STEEPEST + 6);
        }
    }
}

/* With every brick turned to steel, the ball must never share a pixel with one. */
TEST(no_ball_enters_a_brick_at_top_speed)
{
    for (uint8_t trial = 0; trial < 80; trial++) {
        begin_level(trial, trial % WALLS_LEVELS);
        state.level = LAST_LEVEL;
        state.haste = MOST_HASTE;
        FOR_EACH(Brick, brick, state.wall)
            *brick = *brick ? STEEL : GAP;
        throw_ball(LEFT + test_random(RIGHT - LEFT - BALL_SIZE), trial / 10 % 2 ? TOP + 1 : 45,
                   any_slant());
        for (int tick = 0; tick < 1500 && !state.pause; tick++) {
            const int x = pixel_of(state.balls[0].x), y = pixel_of(state.balls[0].y);
            assert_in_range(x, LEFT, RIGHT - BALL_SIZE);
            for (uint8_t cell = 0; cell < (uint8_t)CELLS; cell++) {
                assert_false(state.wall[cell] && x + BALL_SIZE > cell_x(cell) &&
                             x < cell_x(cell) + CELL_WIDTH && y + BALL_SIZE > cell_y(cell) &&
                             y < cell_y(cell) + CELL_HEIGHT);
            }
            hold(follow_ball(), 1);
        }
    }
}

TEST(no_ball_loops_among_the_steel)
{
    for (uint32_t trial = 0; trial < 2000; trial++) {
        begin_level(trial % 50, (uint8_t)(trial % WALLS_LEVELS));
        state.boss_x = 0;
        FOR_EACH(Brick, brick, state.wall)
            *brick = *brick == STEEL ? STEEL : GAP;
        throw_ball(LEFT + test_random(RIGHT - LEFT - BALL_SIZE), TOP + test_random(3), any_slant());
        for (int tick = 0; pixel_of(state.balls[0].y) < BAT_Y - 8; tick++) {
            assert_true(tick < 30 * TICKS_PER_SECOND);
            hold(0, 1);
        }
    }
}

TEST(every_wall_can_be_cleared_and_the_first_quickly)
{
    int first_wall_ticks = 0;
    for (uint8_t trial = 0; trial < 10 * WALLS_LEVELS; trial++) {
        const uint8_t level = trial % WALLS_LEVELS;
        begin_level(trial, level);
        for (int tick = 0; state.standing; tick++) {
            assert_true(in_play() && tick < 200 * TICKS_PER_SECOND);
            hold(follow_ball(), 1);
            first_wall_ticks += !level;
        }
        int left = 0;
        FOR_EACH(const Brick, brick, state.wall)
            left += *brick != GAP && *brick != STEEL;
        assert_true(state.boss_x || left <= LAST_BRICKS);
        hold(0, PAUSE_TICKS);
        assert_int_equal(state.level, level + 1);
    }
    print_message("the first wall takes %d s\n", first_wall_ticks / 10 / TICKS_PER_SECOND);
    assert_true(first_wall_ticks / 10 < 35 * TICKS_PER_SECOND);
}

TEST(a_wall_falls_with_three_bricks_left_and_not_before)
{
    begin_level(1, 0);
    int left = 24;
    for (uint8_t cell = 0; !state.pause; cell++) {
        if (!state.wall[cell])
            continue;
        damage(cell);
        left--;
        hold(0, 1);
    }
    assert_int_equal(left, LAST_BRICKS);
    hold(0, PAUSE_TICKS);
    assert_int_equal(state.level, 1);
}

TEST(dynamite_breaks_the_bricks_round_it_and_lies_clear_of_the_sides_and_of_more)
{
    begin_play(1);
    const uint8_t standing = state.standing;
    strike(22);
    assert_int_equal(state.standing, standing - 9);
    for (uint8_t level = 0; level <= TOP_LEVEL; level++) {
        begin_level(1, level);
        for (uint8_t cell = 0; cell < CELLS; cell++) {
            if (state.wall[cell] != DYNAMITE)
                continue;
            assert_in_range(cell % WALLS_WIDTH, 1, WALLS_WIDTH - 2);
            for (uint8_t other = 0; other < cell; other++)
                assert_false(state.wall[other] == DYNAMITE &&
                             distance(cell_x(cell), cell_x(other)) <= CELL_WIDTH &&
                             cell_y(cell) - cell_y(other) <= CELL_HEIGHT);
        }
    }
}

TEST(the_foreman_throws_skulls_and_only_hits_on_him_clear_his_wall)
{
    begin_level(1, BOSS_LEVEL);
    hold(0, THROW_TICKS);
    assert_int_equal(state.capsule, SKULL);
    const uint8_t standing = state.standing;
    strike(30);
    assert_int_equal(state.standing, standing);
    throw_ball(state.boss_x, BOSS_Y + FOREMAN_HEIGHT - 2, STEEPEST);
    hold(0, 3);
    assert_int_equal(state.standing, standing - 1);
    assert_true(cosine(state.balls[0].angle) < 0);
}

TEST(overtime_follows_the_tenth_wall_and_is_a_win_however_it_ends)
{
    begin_level(1, TOP_LEVEL);
    autoplay(dodge_ball, 5000);
    assert_false(in_play() || game_was_won());

    begin_level(1, TOP_LEVEL);
    state.standing = 0;
    hold(0, 30);
    take_picture("overtime");
    hold(0, PAUSE_TICKS);
    assert_int_equal(score(), WALLS_LEVELS * WALL_POINTS + LIVES * BALL_POINTS);
    assert_true(in_play() && state.standing == 24 - LAST_BRICKS);
    throw_ball(state.bat_x, 36, 128);
    hold(0, 10);
    assert_int_equal(pixel_of(state.balls[0].y), 36 + 11);
    autoplay(dodge_ball, 5000);
    assert_true(game_was_won() && !state.lives);
    assert_int_equal(state.furthest, TOP_LEVEL);

    begin_level(1, LAST_LEVEL);
    state.standing = 0;
    hold(0, PAUSE_TICKS + 1);
    assert_true(game_was_won());
    assert_int_equal(runtime.changed_pages, 0xff);
}

TEST(the_furthest_wall_is_saved_and_can_be_chosen)
{
    begin_level(1, 3);
    power_cycle();
    for (int taps = 0; taps < 6; taps++)
        tap(BUTTON_RIGHT);
    press_start(1);
    assert_int_equal(state.level, 3);
}

TEST(the_bat_wears_every_fourth_wall_and_the_ball_quickens_to_a_limit)
{
    static const struct {
        uint8_t level, reach, speed;
    } CASES[] = {{0, 9, 58}, {4, 8, 78}, {TOP_LEVEL, 7, 97}, {10, 7, 58}, {LAST_LEVEL, 5, 97}};
    for (int i = 0; i < LENGTH_OF(CASES); i++) {
        begin_level(1, CASES[i].level);
        assert_int_equal(bat_reach(), CASES[i].reach);
        assert_int_equal(ball_speed(), CASES[i].speed);
    }
}

TEST(dynamite_and_the_foreman_send_the_ball_back_at_a_new_slant)
{
    for (uint32_t trial = 0; trial < 40; trial++) {
        begin_level(trial, BOSS_LEVEL);
        state.wall[44] = DYNAMITE;
        hold(0, 1);
        if (trial % 2)
            throw_ball(state.boss_x, BOSS_Y + FOREMAN_HEIGHT - 4, STEEPEST);
        else
            throw_ball(cell_x(44) + 3U, cell_y(44) + CELL_HEIGHT + 1U, STEEPEST);
        hold(0, 3);
        assert_in_range(distance(state.balls[0].angle, 128), WIDEST / 2, WIDEST);
    }
}

TEST(a_return_that_ends_a_rally_redraws_the_pacing_foremans_face)
{
    for (int wait = 1; wait <= 8; wait++) {
        begin_level(1, BOSS_LEVEL);
        hold(0, wait);
        state.rally = STARTLING_RALLY + 1;
        throw_ball(state.bat_x, BAT_Y - BALL_SIZE, 128 - STEEPEST);
        hold(0, 1);
        assert_int_equal(state.rally, 0);
        assert_int_equal(runtime.changed_pages & 0x06, 0x06);
    }
}

static const Bot BOT = {.play = follow_ball,
                        .finished = past_last_wall,
                        .title = choose_furthest,

                        .showcase = busy_scene,
                        .first_goal = cleared_a_wall};

GAME_TESTS(
    BOT, cmocka_unit_test(a_plain_brick_takes_one_hit_a_tough_one_two_and_steel_any_number),
    cmocka_unit_test(capsules_widen_shorten_slow_catch_split_and_add_a_life),
    cmocka_unit_test(the_laser_breaks_the_lowest_brick_above_the_bat_and_melts_steel),
    cmocka_unit_test(a_laser_falls_after_three_returns_that_break_nothing),
    cmocka_unit_test(before_overtime_a_ball_takes_two_fifths_of_a_second_from_wall_to_bat),
    cmocka_unit_test(broken_bricks_stay_broken_and_four_misses_end_the_game),
    cmocka_unit_test(the_bat_returns_every_ball_at_top_speed_and_its_ends_throw_widest),
    cmocka_unit_test(no_ball_enters_a_brick_at_top_speed),
    cmocka_unit_test(no_ball_loops_among_the_steel),
    cmocka_unit_test(every_wall_can_be_cleared_and_the_first_quickly),
    cmocka_unit_test(a_wall_falls_with_three_bricks_left_and_not_before),
    cmocka_unit_test(dynamite_breaks_the_bricks_round_it_and_lies_clear_of_the_sides_and_of_more),
    cmocka_unit_test(the_foreman_throws_skulls_and_only_hits_on_him_clear_his_wall),
    cmocka_unit_test(overtime_follows_the_tenth_wall_and_is_a_win_however_it_ends),
    cmocka_unit_test(the_furthest_wall_is_saved_and_can_be_chosen),
    cmocka_unit_test(the_bat_wears_every_fourth_wall_and_the_ball_quickens_to_a_limit),
    cmocka_unit_test(dynamite_and_the_foreman_send_the_ball_back_at_a_new_slant),
    cmocka_unit_test(a_return_that_ends_a_rally_redraws_the_pacing_foremans_face))
