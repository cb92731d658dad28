#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

enum { CLEARED_X = WALL_MARGIN + SHIP_X - HULL_HALF_WIDTH - WALL_WIDTH };

static Wall *nearest_wall(void)
{
    Wall *nearest = NULL;
    FOR_EACH(Wall, wall, state.walls) {
        if (wall->x > CLEARED_X && (!nearest || wall->x < nearest->x))
            nearest = wall;
    }
    return nearest;
}

/* Makes for the middle of one gap at a time, and plans no further. */
static uint8_t thread_gaps(void)
{
    const Wall *wall = nearest_wall();
    uint8_t buttons = ship_y() > (wall ? wall->middle : 36) ? BUTTON_UP : 0;
    if (wall && wall->barred && wall->x - WALL_MARGIN < BEAM_X + BEAM_WIDTH - 4 &&
        fits_gap(wall, 1) && !state.beam && !held(BUTTON_FIRE))
        buttons |= BUTTON_FIRE;
    return buttons;
}

static uint8_t sink(void)
{
    return 0;
}

static bool long_at_the_top_level(void)
{
    return score() >= 750;
}

static bool shooting_in_a_crowd(void)
{
    return state.level > 20 && state.beam == 3;
}

/* Leaves only this wall, `ahead` pixels beyond the saucer's nose, with its gap round row 36. */
static Wall *set_wall(int ahead, bool barred, int y)
{
    FOR_EACH(Wall, wall, state.walls)
        wall->x = 0;
    state.next_wall = 255;
    state.height = (uint16_t)(y * EIGHTHS);
    state.walls[0] = (Wall){(uint8_t)(WALL_MARGIN + BEAM_X + ahead), 36, 26, false, barred};
    return &state.walls[0];
}

static void shoot(void)
{
    hold(BUTTON_FIRE, 1);
    hold(0, BEAM_TICKS);
}

TEST(it_climbs_twice_as_fast_as_it_sinks_and_hangs_while_firing)
{
    begin_play(1);
    set_wall(100, false, 30);
    hold(0, 16);
    assert_int_equal(ship_y(), 40);
    hold(BUTTON_DOWN, 8);
    assert_int_equal(ship_y(), 30);
    hold(BUTTON_FIRE, BEAM_TICKS);
    assert_int_equal(ship_y(), 30);
    hold(BUTTON_UP, 20);
    assert_in_range(ship_y(), HIGHEST / EIGHTHS - 1, HIGHEST / EIGHTHS);
    state.walls[0].x = 0;
    hold(0, 85);
    assert_false(state.crashed);
    assert_int_equal(ship_y(), LOWEST / EIGHTHS);
}

TEST(a_gap_scores_but_walls_and_barriers_kill)
{
    begin_play(1);
    set_wall(0, false, 27);
    hold(0, 24);
    assert_int_equal(score(), 1);
    set_wall(0, true, 27);
    hold(0, 10 + CRASH_TICKS);
    assert_false(in_play());
    begin_play(1);
    set_wall(0, false, 55);
    hold(0, 10);
    assert_true(state.crashed);
}

TEST(the_beam_is_short_costs_a_point_and_must_be_level_with_the_gap)
{
    begin_play(1);
    score_add(10);
    const Wall *wall = set_wall(BEAM_WIDTH + 7, true, 36);
    shoot();
    assert_true(wall->barred);
    set_wall(15, true, 55);
    shoot();
    assert_true(wall->barred);
    assert_int_equal(score(), 8);
    set_wall(BEAM_WIDTH - 1, true, 36);
    shoot();
    assert_false(wall->barred);
    assert_int_equal(score(), 12);
}

TEST(a_streak_pays_more_until_a_miss)
{
    begin_play(1);
    shoot();
    assert_int_equal(score(), 0);
    score_add(1);
    for (int hits = 0; hits < 8; hits++) {
        const uint16_t before = score();
        set_wall(20, true, 36);
        shoot();
        assert_int_equal(score() - before, BARRIER_POINTS - 1 + (hits < 5 ? hits : 5));
    }
    shoot();
    assert_int_equal(state.streak, 0);
}

/* The pilot may change the stick only every fourth tick. */
TEST(every_gap_can_be_reached_at_the_top_level)
{
    int walls = 0, barriers = 0, swaying = 0;
    for (uint32_t seed = 0; seed < 150; seed++) {
        begin_play(seed);
        state.level = TOP_LEVEL;
        uint8_t buttons = 0;
        for (int tick = 0; tick < 5000; tick++) {
            const uint8_t slot = state.next_slot;
            hold(buttons = tick % 4 ? buttons : thread_gaps(), 1);
            assert_false(state.crashed);
            if (slot == state.next_slot)
                continue;
            const Wall *wall = &state.walls[slot];
            assert_in_range(wall->size, NARROWEST_GAP, WIDEST_GAP - TOP_LEVEL / 2);
            assert_in_range(gap_top(wall), FIELD_Y, SCREEN_HEIGHT - wall->size);
            walls++;
            barriers += wall->barred;
            swaying += wall->sways;
        }
    }
    assert_in_range(walls / 150, 140, 146); /* five to a screen */
    assert_in_range(100 * barriers / walls, 46, 54);
    assert_in_range(100 * swaying / walls, 28, 38);
}

static const Bot BOT = {.play = thread_gaps,
                        .finished = long_at_the_top_level,
                        .give_up = sink,
                        .showcase = shooting_in_a_crowd};

GAME_TESTS(BOT, cmocka_unit_test(it_climbs_twice_as_fast_as_it_sinks_and_hangs_while_firing),
           cmocka_unit_test(a_gap_scores_but_walls_and_barriers_kill),
           cmocka_unit_test(the_beam_is_short_costs_a_point_and_must_be_level_with_the_gap),
           cmocka_unit_test(a_streak_pays_more_until_a_miss),
           cmocka_unit_test(every_gap_can_be_reached_at_the_top_level))
