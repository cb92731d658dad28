#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <stdlib.h>
#include <string.h>

#include "tests/gameworld/harness/harness.h"

/* The nearest floor that he has yet to clear. */
static const Floor *next_floor(void)
{
    const Floor *next = NULL;
    FOR_EACH(const Floor, floor, state.tower.floors) {
        if (floor->kind != EMPTY && floor->below > -BEAST_DEPTH &&
            (!next || floor->below < next->below))
            next = floor;
    }
    return next;
}

static const Floor *next_balloon(void)
{
    const Floor *next = NULL;
    FOR_EACH(const Floor, floor, state.tower.floors) {
        if (floor->balloon_x && floor->below + BALLOON_DROP > -POP_REACH &&
            (!next || floor->below < next->below))
            next = floor;
    }
    return next;
}

static int towards(int from, int to, int most)
{
    return from + (to - from > most ? most : from - to > most ? -most : to - from);
}

/* He keeps to each gap, goes for the balloon between, and brakes when the gap is out of reach. */
static uint8_t fall_by_the_gaps(void)
{
    const Floor *floor = next_floor(), *balloon = next_balloon();
    const int pace = FIRST_PACE + PACE_PER_DISTRICT * state.tower.district;
    int wanted = floor ? floor->lane : state.x, spare = SCREEN_WIDTH;
    if (floor) {
        const int steps = (floor->below - BEAST_DEPTH) * PACE_UNIT / pace;
        spare = 2 * steps - (abs(floor->lane - state.x) - 8);
    }
    if (balloon && (!floor || balloon->below + BALLOON_DROP < floor->below) && spare > 14)
        wanted = towards(balloon->balloon_x, wanted, POP_REACH - 5);
    const bool late = floor && spare < 4 && abs(floor->lane - state.x) > 8;
    const bool dives = !floor && abs(wanted - state.x) < 4 && state.tower.floor == 1;
    return (wanted < state.x - 1   ? BUTTON_LEFT
            : wanted > state.x + 1 ? BUTTON_RIGHT
                                   : 0) |
           (late ? BUTTON_FIRE : 0) | (dives ? BUTTON_DOWN : 0);
}

static bool reached_district_two(void)
{
    return state.tower.district >= 1;
}

static bool won(void)
{
    return game_was_won();
}

static bool above_wasps(void)
{
    const Floor *floor = next_floor();
    return floor && floor->kind == WASPS && floor->both_sides && distance(floor->lane, 64) < 12 &&
           floor->below > 17 && floor->below < 21 && !state.safe;
}

static bool is_clear(uint8_t x)
{
    FOR_EACH(const Floor, floor, state.tower.floors) {
        if (hurts(floor, x - 1) || hurts(floor, x + 1))
            return false;
    }
    return true;
}

TEST(every_gap_can_be_reached_with_room_to_spare_and_no_parachute)
{
    for (uint32_t seed = 1; seed <= 40; seed++) {
        bool reached[SCREEN_WIDTH] = {[SCREEN_WIDTH / 2] = true};
        begin_play(seed);
        while (state.tower.district < DISTRICTS) {
            bool next[SCREEN_WIDTH] = {0};
            int wind = 0;
            FOR_EACH(const Floor, floor, state.tower.floors)
                wind += wind_of(floor);
            fall(&state.tower, advance(&state.carry, SPREAD));
            for (int x = LEFT_MOST; x <= RIGHT_MOST; x++) {
                next[x] = memchr(reached + x - wind - 2, true, 5) && is_clear((uint8_t)x);
            }
            memcpy(reached, next, sizeof next);
            assert_non_null(memchr(reached, true, sizeof reached));
        }
    }
}

static int fallen_in_a_second(uint8_t buttons)
{
    begin_play(1);
    const int before = state.scroll;
    hold(buttons, 60);
    return state.scroll - before;
}

TEST(a_dive_doubles_the_speed_and_halves_the_steering)
{
    assert_in_range(fallen_in_a_second(0), 35, 36);
    assert_in_range(fallen_in_a_second(BUTTON_DOWN), 71, 72);
    for (int dives = 0; dives < 2; dives++) {
        begin_play(1);
        hold(BUTTON_RIGHT | (dives ? BUTTON_DOWN : 0), 20);
        assert_int_equal(state.x - SCREEN_WIDTH / 2, dives ? 10 : 20);
    }
}

TEST(the_top_floors_never_have_two_hazards_in_a_row)
{
    begin_play(1);
    int hazards = 0;
    bool follows_hazard = false;
    while (state.tower.floor < GENTLE_FLOORS) {
        const Floor *floor = &state.tower.floors[state.tower.next_floor];
        add_floor(&state.tower);
        assert_false(follows_hazard && floor->kind < EMPTY && state.tower.floor < GENTLE_FLOORS);
        follows_hazard = floor->kind < EMPTY;
        hazards += follows_hazard;
    }
    assert_int_equal(hazards, 6);
}

TEST(the_parachute_brakes_until_it_runs_out)
{
    assert_in_range(fallen_in_a_second(BUTTON_FIRE), 11, 12);
    assert_int_equal(state.chute, FULL_CHUTE - 30);
    state.chute = 1;
    hold(BUTTON_FIRE, 4);
    assert_int_equal(state.pose, SPREAD);
}

static void pass_balloon(int aside)
{
    Floor floor = {.kind = EMPTY, .balloon_x = (uint8_t)(state.x + aside)};
    for (; floor.below > -FLOOR_HEIGHT; floor.below--)
        meet(&floor);
}

TEST(a_chain_of_balloons_multiplies_until_one_is_missed)
{
    begin_play(1);
    score_set(0);
    state.chute = 0;
    for (int balloons = 0; balloons < 4; balloons++)
        pass_balloon(POP_REACH - 1);
    assert_int_equal(score(), BALLOON_POINTS * (1 + 1 + 1 + 2));
    assert_int_equal(state.chute, 4 * CHUTE_PER_BALLOON);
    state.pose = DIVING;
    pass_balloon(0);
    assert_int_equal(state.flash_points, 2 * 2 * BALLOON_POINTS);
    pass_balloon(POP_REACH);
    assert_int_equal(multiplier(), 1);
}

TEST(a_ledge_hurts_up_to_its_tip_and_only_once)
{
    begin_play(1);
    Floor floor = {.kind = SPIKES, .lane = 64, .gap = 20, .side = -1};
    assert_true(hurts(&floor, LEFT_MOST) && hurts(&floor, 47));
    assert_false(hurts(&floor, 48) || hurts(&floor, RIGHT_MOST));
    state.x = 30;
    meet(&floor);
    meet(&floor);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(the_pool_pays_more_than_the_pavement_and_both_are_the_end)
{
    for (int wet = 0; wet < 2; wet++) {
        begin_play(1);
        score_set(0);
        meet(&(Floor){.kind = POOL_DECK, .lane = (uint8_t)(state.x + POOL_REACH - wet)});
        hold(0, 50);
        assert_true(game_was_won());
        assert_int_equal(score(), LANDING_POINTS + LIVES * LIFE_POINTS + wet * POOL_POINTS);
    }
}

TEST(a_dive_knocks_out_one_of_a_pair_of_beasts_but_no_ledge)
{
    for (int trial = 0; trial < 3; trial++) {
        begin_play(1);
        score_set(0);
        Floor floor = {
            .kind = trial ? WASPS : SPIKES, .lane = 64, .gap = 20, .side = -1, .both_sides = true};
        state.x = hazard_x(&floor, -1);
        state.pose = trial == 1 ? SPREAD : DIVING;
        meet(&floor);
        meet(&floor);
        assert_int_equal(state.lives, trial == 2 ? LIVES : LIVES - 1);
        assert_int_equal(score(), trial == 2 ? 2 * BEAST_POINTS : 0);
        assert_true(hurts(&floor, hazard_x(&floor, 1)));
    }
}

static const Bot BOT = {.play = fall_by_the_gaps,
                        .finished = won,
                        .showcase = above_wasps,
                        .first_goal = reached_district_two};

GAME_TESTS(BOT, cmocka_unit_test(every_gap_can_be_reached_with_room_to_spare_and_no_parachute),
           cmocka_unit_test(a_dive_doubles_the_speed_and_halves_the_steering),
           cmocka_unit_test(the_top_floors_never_have_two_hazards_in_a_row),
           cmocka_unit_test(the_parachute_brakes_until_it_runs_out),
           cmocka_unit_test(a_chain_of_balloons_multiplies_until_one_is_missed),
           cmocka_unit_test(a_ledge_hurts_up_to_its_tip_and_only_once),
           cmocka_unit_test(the_pool_pays_more_than_the_pavement_and_both_are_the_end),
           cmocka_unit_test(a_dive_knocks_out_one_of_a_pair_of_beasts_but_no_ledge))
