#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/gesture.h"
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

/* Makes for the middle of one gap at a time, and swoops on a cow if there is room to climb back. */
static uint8_t thread_gaps(void)
{
    const Wall *wall = nearest_wall();
    int goal = wall ? wall->middle : 36;
    bool shoots = wall && wall->barred && wall->x - WALL_MARGIN < BEAM_X + BEAM_WIDTH - 4 &&
                  fits_gap(wall, 1);
    FOR_EACH(const Thing, thing, state.things) {
        const int room = wall ? wall->x - WALL_MARGIN - thing->x : 0;
        if (thing->kind == CATTLE && thing->x > SHIP_X - 4 && room > 8 + TRACTOR_Y - goal &&
            room > 0)
            goal = TRACTOR_Y + 3;
        shoots |= (thing->kind == JET || thing->kind == ROCKET) && thing->x > SHIP_X &&
                  thing->x < BEAM_X + BEAM_WIDTH - 2 && distance(thing->y, ship_y()) <= 6;
    }
    const uint8_t stick = ship_y() > goal ? BUTTON_UP : ship_y() + 5 < goal ? BUTTON_DOWN : 0;
    return shoots && !state.beam && !held(BUTTON_FIRE) ? stick | BUTTON_FIRE : stick;
}

/* Leaves only this wall, `ahead` pixels beyond the saucer's nose, with its gap round row 36. */
static Wall *set_wall(int ahead, bool barred, int y)
{
    FOR_EACH(Wall, wall, state.walls)
        wall->x = 0;
    state.next_wall = 255;
    state.height = FINE(y);
    state.walls[0] = (Wall){(uint8_t)(WALL_MARGIN + BEAM_X + ahead), 36, 26, false, barred};
    return &state.walls[0];
}

static void shoot(void)
{
    hold(BUTTON_FIRE, 1);
    hold(0, BEAM_TICKS);
}

TEST(it_hovers_until_steered_and_the_first_wall_is_open_and_straight_ahead)
{
    for (uint32_t seed = 0; seed < 200; seed++) {
        begin_play(seed);
        hold(0, 200);
        assert_int_equal(ship_y(), START_Y);
        assert_int_equal(score(), 1);
        assert_int_equal(state.lives, LIVES);
    }
}

TEST(it_climbs_dives_sinks_and_hangs_while_firing)
{
    begin_play(1);
    set_wall(100, false, 30);
    hold(BUTTON_DOWN, 6);
    assert_int_equal(ship_y(), 37);
    hold(0, 16);
    assert_int_equal(ship_y(), 45);
    hold(BUTTON_FIRE, BEAM_TICKS);
    assert_int_equal(ship_y(), 45);
    hold(BUTTON_UP, 30);
    assert_int_equal(ship_y(), HIGHEST);
}

TEST(a_gap_scores_and_the_third_crash_ends_the_game)
{
    begin_play(1);
    set_wall(0, false, 36);
    hold(0, 24);
    assert_int_equal(score(), 1);
    for (int lives = LIVES - 1; lives >= 0; lives--) {
        set_wall(0, lives % 2, lives % 2 ? 36 : HIGHEST);
        hold(0, 10 + CRASH_TICKS);
        assert_int_equal(state.lives, lives);
    }
    assert_false(in_play());
}

TEST(fire_on_the_result_plays_again_and_down_then_does_not_mute)
{
    begin_play(1);
    hold(BUTTON_DOWN, 1200);
    assert_false(in_play());
    tap(BUTTON_FIRE);
    hold(0, 15);
    hold(BUTTON_DOWN, 10);
    assert_true(in_play());
    assert_true(ship_y() > START_Y);
    hold(BUTTON_FIRE, 2);
    assert_int_not_equal(tone(), 0);
}

TEST(the_beam_is_short_costs_a_point_and_must_be_level_with_the_gap)
{
    begin_play(1);
    score_add(10);
    const Wall *wall = set_wall(BEAM_WIDTH + 7, true, 36);
    shoot();
    assert_true(wall->barred);
    set_wall(15, true, LOWEST);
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

TEST(only_a_low_pass_takes_a_cow_and_the_eighth_gives_back_a_life)
{
    for (int low = 0; low < 2; low++) {
        begin_play(1);
        set_wall(100, false, TRACTOR_Y - 1 + low);
        state.lives = 1;
        state.cows = COWS_PER_LIFE - 1;
        state.things[0] = (Thing){CATTLE, 30, GROUND_Y};
        hold(0, 14);
        take_picture("cow");
        hold(0, 46);
        assert_int_equal(score(), low * COW_POINTS);
        assert_int_equal(state.lives, 1 + low);
    }
}

TEST(a_rocket_climbs_to_the_saucer_and_must_be_zapped_or_dodged)
{
    for (int zaps = 0; zaps < 2; zaps++) {
        begin_play(1);
        set_wall(100, false, HIGHEST);
        state.things[0] = (Thing){ROCKET, 100, GROUND_Y};
        hold(0, 85);
        hold(zaps ? BUTTON_FIRE : 0, 45);
        assert_int_equal(state.lives, LIVES - !zaps);
    }
}

/* With nothing between the walls, and a pilot who may change the stick only every fourth tick. */
TEST(every_gap_can_be_reached_on_the_last_night)
{
    for (uint32_t seed = 0; seed < 300; seed++) {
        begin_play(seed);
        state.night = NIGHTS - 1;
        uint8_t buttons = 0;
        for (int tick = 0; tick < 2000 && in_play(); tick++) {
            FOR_EACH(Thing, thing, state.things)
                thing->kind = NOTHING;
            hold(buttons = tick % 4 ? buttons : thread_gaps(), 1);
            assert_int_equal(state.lives, LIVES);
        }
        assert_true(game_was_won());
    }
}

TEST(a_clumsy_pause_leaves_it_at_its_height)
{
    for (int way = 0; way < 4; way++) {
        begin_play(1);
        pause_clumsily(way & 1 ? BUTTON_UP : BUTTON_DOWN, LONGEST_LEAD, way & 2);
        assert_in_range(ship_y(), START_Y, START_Y + 1);
    }
}

static bool won(void)
{
    return game_was_won();
}

static bool shooting_in_a_crowd(void)
{
    return state.night > 6 && state.beam == 3;
}

static bool on_the_third_night(void)
{
    return state.night >= 2;
}

TEST(only_the_first_night_labels_its_barriers)
{
    Frame frames[2];
    for (uint8_t night = 0; night < 2; night++) {
        begin_play(1);
        state.night = night;
        set_wall(50, true, 36);
        take_picture(night ? "barrier" : "prompt");
        take_frame(&frames[night]);
    }
    assert_memory_not_equal(frames[0].pages[4], frames[1].pages[4], SCREEN_WIDTH);
}

static const Bot BOT = {.play = thread_gaps,
                        .finished = won,
                        .showcase = shooting_in_a_crowd,
                        .first_goal = on_the_third_night};

GAME_TESTS(BOT,
           cmocka_unit_test(it_hovers_until_steered_and_the_first_wall_is_open_and_straight_ahead),
           cmocka_unit_test(it_climbs_dives_sinks_and_hangs_while_firing),
           cmocka_unit_test(a_gap_scores_and_the_third_crash_ends_the_game),
           cmocka_unit_test(fire_on_the_result_plays_again_and_down_then_does_not_mute),
           cmocka_unit_test(the_beam_is_short_costs_a_point_and_must_be_level_with_the_gap),
           cmocka_unit_test(a_streak_pays_more_until_a_miss),
           cmocka_unit_test(only_a_low_pass_takes_a_cow_and_the_eighth_gives_back_a_life),
           cmocka_unit_test(a_rocket_climbs_to_the_saucer_and_must_be_zapped_or_dodged),
           cmocka_unit_test(every_gap_can_be_reached_on_the_last_night),
           cmocka_unit_test(a_clumsy_pause_leaves_it_at_its_height),
           cmocka_unit_test(only_the_first_night_labels_its_barriers))
