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

/* Makes for the middle of one gap at a time, or for the boss, and swoops on a cow if there is room
 * to climb back. */
static uint8_t thread_gaps(void)
{
    const Wall *wall = nearest_wall();
    const Boss *boss = &state.boss;
    int goal = wall ? wall->middle : boss->armour ? boss->y + 3 : 36;
    const int lane = goal;
    const Thing *threat = NULL;
    const bool in_gap = wall && wall->x - WALL_MARGIN < SHIP_X + HULL_HALF_WIDTH + 4;
    bool shoots = wall && wall->barred && wall->x - WALL_MARGIN < BEAM_X + BEAM_WIDTH - 4 &&
                  fits_gap(wall, 1);
    shoots |= boss->armour && !boss->flash && boss_x() < BEAM_X + BEAM_WIDTH + 6 &&
              distance(boss->y, ship_y()) < 9;
    FOR_EACH(const Thing, thing, state.things) {
        const int room = wall ? wall->x - WALL_MARGIN - thing->x : SCREEN_WIDTH;
        if (thing->kind == CATTLE && thing->x > SHIP_X - 4 && thing->x < 60 && !in_gap &&
            room > 4 + TRACTOR_Y - lane && room > 0)
            goal = goal > TRACTOR_Y + 3 ? goal : TRACTOR_Y + 3;
        /* What cannot be outflown is met head on. */
        if (thing->kind > CATTLE && thing->kind < ABDUCTED && (uint8_t)(thing->x - SHIP_X) < 40 &&
            room > 16 && distance(thing->y, ship_y()) < 12)
            threat = thing;
        shoots |= thing->kind > CATTLE && thing->kind < ABDUCTED && thing->x > SHIP_X &&
                  thing->x < BEAM_X + BEAM_WIDTH && distance(thing->y, ship_y()) <= 6;
    }
    if (threat && !in_gap)
        goal = threat->y;
    const uint8_t stick = ship_y() > goal ? BUTTON_UP : ship_y() + 3 < goal ? BUTTON_DOWN : 0;
    return shoots && !state.beam && !held(BUTTON_FIRE) ? stick | BUTTON_FIRE : stick;
}

/* Leaves only this wall, `ahead` pixels beyond the saucer's nose, with its gap round row 36. */
static Wall *set_wall(int ahead, bool barred, int y)
{
    FOR_EACH(Wall, wall, state.walls)
        wall->x = 0;
    state.next_wall = 255;
    state.height = FINE(y);
    state.walls[0] = (Wall){(uint8_t)(WALL_MARGIN + BEAM_X + ahead), 36, 26, false, barred, 0};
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
        hold(0, 220);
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
    assert_int_equal(ship_y(), 36);
    hold(0, 16);
    assert_int_equal(ship_y(), 42);
    hold(BUTTON_FIRE, BEAM_TICKS);
    assert_int_equal(ship_y(), 42);
    hold(BUTTON_UP, 30);
    assert_int_equal(ship_y(), HIGHEST);
}

TEST(a_gap_scores_and_the_third_crash_ends_the_game)
{
    begin_play(1);
    set_wall(0, false, 36);
    hold(0, 44);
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

TEST(the_beam_is_short_costs_milk_and_must_be_level_with_the_gap)
{
    begin_play(1);
    const Wall *wall = set_wall(BEAM_WIDTH + 9, true, 36);
    shoot();
    assert_true(wall->barred);
    set_wall(15, true, HIGHEST);
    shoot();
    assert_true(wall->barred);
    assert_in_range(FULL_MILK - state.milk, 2 * ZAP_MILK, 2 * ZAP_MILK + 2);
    set_wall(BEAM_WIDTH - 1, true, 36);
    shoot();
    assert_false(wall->barred);
    assert_int_equal(score(), BARRIER_POINTS);
}

TEST(cows_raise_the_multiplier_and_a_missed_cow_or_a_crash_lowers_it)
{
    begin_play(1);
    for (int cow = 1; cow <= 7; cow++) {
        const uint16_t before = score();
        set_wall(100, false, LOWEST);
        state.things[0] = (Thing){CATTLE, SHIP_X, GROUND_Y};
        hold(0, 12);
        assert_int_equal(score() - before,
                         COW_POINTS * (cow < MOST_MULTIPLIER ? cow : MOST_MULTIPLIER));
    }
    set_wall(100, false, HIGHEST);
    state.things[0] = (Thing){CATTLE, SHIP_X, GROUND_Y};
    hold(0, 40);
    assert_int_equal(state.multiplier, MOST_MULTIPLIER - 1);
    crash();
    assert_int_equal(state.multiplier, 1);
}

TEST(only_a_low_pass_takes_a_cow_and_its_milk)
{
    for (int low = 0; low < 2; low++) {
        begin_play(1);
        set_wall(100, false, TRACTOR_Y - 1 + low);
        state.milk = 50;
        state.things[0] = (Thing){CATTLE, 30, GROUND_Y};
        hold(0, 14);
        take_picture("cow");
        hold(0, 46);
        assert_int_equal(score(), low * COW_POINTS);
        assert_in_range(state.milk - low * COW_MILK, 44, 46);
    }
}

TEST(a_rocket_climbs_to_the_saucer_and_must_be_zapped_or_dodged)
{
    for (int zaps = 0; zaps < 2; zaps++) {
        begin_play(1);
        set_wall(100, false, HIGHEST);
        state.things[0] = (Thing){ROCKET, 110, GROUND_Y};
        hold(0, 80);
        hold(zaps ? BUTTON_FIRE : 0, 55);
        assert_int_equal(state.lives, LIVES - !zaps);
    }
}

TEST(a_moving_gap_comes_to_rest_well_before_the_saucer)
{
    int moved = 0;
    for (uint32_t seed = 0; seed < 20; seed++) {
        begin_play(seed);
        Wall *wall = set_wall(40, false, 36);
        wall->sways = true;
        while (wall->x >= SWAY_X - SWAY)
            hold(0, 1);
        const uint8_t middle = wall->middle;
        hold(0, 20);
        assert_int_equal(wall->middle, middle);
        assert_in_range(middle, 36 - SWAY, 36 + SWAY);
        moved += middle != 36;
    }
    assert_true(moved > 10);
}

TEST(running_dry_costs_a_life_and_leaves_half_a_tank)
{
    begin_play(1);
    set_wall(100, false, HIGHEST);
    state.milk = 1;
    while (state.lives == LIVES)
        hold(0, 1);
    assert_true(state.travelled <= MILK_PIXELS);
    assert_int_equal(state.milk, FULL_MILK / 2);
    assert_true(state.ran_dry);
    take_picture("dry");
    state.crash = 0;
    crash();
    assert_false(state.ran_dry);
}

TEST(the_boss_gives_back_a_life_if_brought_down_and_otherwise_gives_up)
{
    for (int fights = 0; fights < 2; fights++) {
        begin_play(1);
        state.walls[0].x = 0;
        state.night = NIGHTS_PER_BOSS - 1;
        state.walls_built = WALLS_PER_NIGHT;
        state.next_wall = state.lives = 1;
        hold(0, 2);
        assert_int_equal(state.boss.armour, BOSS_ARMOUR + state.night / 2);
        for (int tick = 0; tick < 4000 && state.night < NIGHTS_PER_BOSS; tick++) {
            state.crash = CRASH_TICKS;
            state.milk = FULL_MILK;
            hold(fights ? thread_gaps() : 0, 1);
        }
        assert_int_equal(state.night, NIGHTS_PER_BOSS);
        assert_int_equal(state.lives, 1 + fights);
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
            state.milk = FULL_MILK;
            state.boss.armour = 0;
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

static bool steals_a_cow_under_fire(void)
{
    FOR_EACH(const Thing, thing, state.things) {
        if (thing->kind == ABDUCTED && thing->y > ship_y() + 13 && state.boss.armour &&
            !state.boss.flash && !state.shatter && boss_x() < 92)
            return true;
    }
    return false;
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
                        .showcase = steals_a_cow_under_fire,
                        .first_goal = on_the_third_night};

GAME_TESTS(BOT,
           cmocka_unit_test(it_hovers_until_steered_and_the_first_wall_is_open_and_straight_ahead),
           cmocka_unit_test(it_climbs_dives_sinks_and_hangs_while_firing),
           cmocka_unit_test(a_gap_scores_and_the_third_crash_ends_the_game),
           cmocka_unit_test(fire_on_the_result_plays_again_and_down_then_does_not_mute),
           cmocka_unit_test(the_beam_is_short_costs_milk_and_must_be_level_with_the_gap),
           cmocka_unit_test(cows_raise_the_multiplier_and_a_missed_cow_or_a_crash_lowers_it),
           cmocka_unit_test(only_a_low_pass_takes_a_cow_and_its_milk),
           cmocka_unit_test(a_rocket_climbs_to_the_saucer_and_must_be_zapped_or_dodged),
           cmocka_unit_test(a_moving_gap_comes_to_rest_well_before_the_saucer),
           cmocka_unit_test(running_dry_costs_a_life_and_leaves_half_a_tank),
           cmocka_unit_test(the_boss_gives_back_a_life_if_brought_down_and_otherwise_gives_up),
           cmocka_unit_test(every_gap_can_be_reached_on_the_last_night),
           cmocka_unit_test(a_clumsy_pause_leaves_it_at_its_height),
           cmocka_unit_test(only_the_first_night_labels_its_barriers))
