#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <string.h>

#include "tests/gameworld/harness/harness.h"

static Body *const hero = &state.hero, *const first = state.pests;

/* The bot tries random futures through the game's own update, and follows the best. */
enum { STEP_TICKS = 6, PLAN_STEPS = 9, TRIES = 7, TRIES_WHEN_DOOMED = 80, DOOMED = -5000 };
typedef struct Plan {
    uint8_t buttons[PLAN_STEPS];
} Plan;

static int prospects(void)
{
    int nearest = 400, worth = 0;
    for (const Body *pest = first; pest != first + MOST_PESTS; pest++) {
        if (pest->mode != WALKING && pest->mode != STUNNED)
            continue;
        const bool stunned = pest->mode == STUNNED;
        const int wanted_y = stunned ? pest->y : pest->y + TIER;
        const int away =
            apart(pest->x, hero->x) + 4 * distance(wanted_y, hero->y) + (stunned ? 0 : 120);
        nearest = away < nearest ? away : nearest;
        worth += stunned ? 150 : 40 * pest->rage * (pest->kind == CRAB || pest->kind == GATOR);
    }
    return worth - nearest + 20 * !!hero->ground;
}

static int worth_of(const Plan *plan)
{
    const Runtime before = runtime;
    const struct State origin = state;
    int worth = 0;
    for (int tick = 0; tick < PLAN_STEPS * STEP_TICKS; tick++) {
        const uint8_t to_kick = state.to_kick;
        runtime.ticks++;
        input_latch(plan->buttons[tick / STEP_TICKS]);
        update();
        if (state.to_kick < to_kick)
            worth += 700 - tick;
        if (hero->mode != WALKING) {
            worth = 2 * DOOMED + tick;
            break;
        }
    }
    worth += prospects();
    state = origin;
    runtime = before;
    return worth;
}

static uint8_t exterminate(void)
{
    static Plan plan;
    if (hero->mode != WALKING)
        return 0;
    if (runtime.ticks % STEP_TICKS)
        return plan.buttons[0];
    for (int step = 1; step < PLAN_STEPS; step++)
        plan.buttons[step - 1] = plan.buttons[step];
    int best = worth_of(&plan);
    for (int tries = 0; tries < (best < DOOMED ? TRIES_WHEN_DOOMED : TRIES); tries++) {
        Plan other = plan;
        uint8_t heading = (uint8_t)test_random(3);
        for (uint32_t step = test_random(2) ? 0 : test_random(PLAN_STEPS); step < PLAN_STEPS;
             step++) {
            if (!test_random(5))
                heading = (uint8_t)test_random(3);
            other.buttons[step] = test_random(5) ? heading : heading | BUTTON_FIRE;
        }
        const int worth = worth_of(&other);
        if (worth > best) {
            best = worth;
            plan = other;
        }
    }
    return plan.buttons[0];
}

/* The hero is on the floor, and one pest stands still on the ledge above. */
static void stage(uint8_t kind)
{
    begin_play(1);
    state.to_come = 0;
    *hero = (Body){.x = 30, .y = FLOOR_Y, .mode = WALKING};
    *first = (Body){.x = 40, .y = FLOOR_Y - TIER, .mode = WALKING, .kind = kind};
    hold(0, 1);
}

static void bump(void)
{
    hero->x = first->x;
    tap(BUTTON_FIRE);
    hold(0, 20);
}

static void touch(void)
{
    hero->x = first->x;
    hero->y = first->y;
    hold(0, 1);
}

TEST(a_bump_flips_a_turtle_and_a_second_keeps_it_down)
{
    stage(TURTLE);
    for (int bumps = 0; bumps < 2; bumps++) {
        bump();
        assert_int_equal(first->mode, STUNNED);
    }
    stage(TURTLE);
    touch();
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(a_drop_flips_a_turtle_but_not_a_crab_and_a_hop_is_too_low)
{
    for (int trial = 0; trial < 3; trial++) {
        const bool crab = trial == 1, low = trial == 2;
        stage(crab ? CRAB : TURTLE);
        first->y = FLOOR_Y;
        *hero =
            (Body){.x = first->x, .y = FLOOR_Y - (low ? TOUCH_HEIGHT : TIER - 1), .mode = WALKING};
        hold(0, 60);
        assert_int_equal(state.lives, LIVES - (crab || low));
        assert_int_equal(state.to_kick, FIRST_QUOTA - !(crab || low));
    }
}

TEST(a_crab_needs_two_bumps_and_a_hopping_frog_is_missed)
{
    stage(CRAB);
    bump();
    assert_int_equal(first->mode, WALKING);
    bump();
    assert_int_equal(first->mode, STUNNED);
    stage(FROG);
    hold(0, FROG_REST_TICKS);
    bump();
    assert_int_equal(first->mode, WALKING);
    bump();
    assert_int_equal(first->mode, STUNNED);
}

TEST(a_pest_left_alone_gets_up_faster)
{
    stage(TURTLE);
    bump();
    hold(0, LONGEST_STUN * 4 - 15);
    assert_int_equal(first->mode, WALKING);
    assert_int_equal(distance(first->speed_x, 0), SLOWEST_PEST + RAGE_SPEED);
}

TEST(the_angriest_rat_of_the_last_level_runs_at_the_heros_speed)
{
    stage(RAT);
    state.level = LAST_LEVEL;
    first->rage = MOST_RAGE;
    set_walking(first, false);
    const uint8_t from = first->x;
    hold(0, 32);
    assert_in_range(first->x - from, 31, 32);
}

TEST(kicks_in_quick_succession_double)
{
    stage(TURTLE);
    state.to_kick = 9;
    static const uint32_t POINTS[] = {20, 40, 80, 160, 160, 20};
    for (int kicks = 0; kicks < 6; kicks++) {
        hold(0, kicks == 5 ? CHAIN_TICKS : 1);
        const uint32_t before = score();
        *first = (Body){.x = 30, .y = FLOOR_Y, .mode = STUNNED, .wait = 50};
        touch();
        assert_int_equal(score() - before, POINTS[kicks]);
    }
}

TEST(the_block_shakes_every_ledge_three_times)
{
    stage(TURTLE);
    state.quakes = QUAKES;
    for (int use = 0; use <= QUAKES; use++) {
        *first = (Body){.x = 30, .y = TOP_Y, .mode = WALKING};
        *hero = (Body){.x = MIDDLE, .y = FLOOR_Y - TIER, .mode = WALKING, .ground = BRICK};
        tap(BUTTON_FIRE);
        hold(0, 50);
        assert_int_equal(first->mode, use < QUAKES ? STUNNED : WALKING);
    }
}

TEST(only_a_second_kick_earns_a_coin_which_charges_the_block)
{
    stage(TURTLE);
    Body *const coin = &state.pests[MOST_PESTS];
    for (int kicks = 0; kicks < 2; kicks++) {
        assert_int_equal(coin->mode, ABSENT);
        *first = (Body){.x = 30, .y = FLOOR_Y, .mode = STUNNED, .wait = 50};
        touch();
    }
    assert_int_equal(state.quakes, 1);
    hero->x = coin->x;
    hero->y = coin->y;
    hold(0, 1);
    assert_int_equal(state.quakes, 2);
}

TEST(the_roof_keeps_the_hero_in_sight_and_lets_him_onto_the_top_ledge)
{
    stage(TURTLE);
    first->mode = ABSENT;
    *hero = (Body){.x = 52, .y = FLOOR_Y - TIER, .mode = WALKING, .ground = BRICK};
    hold(BUTTON_FIRE, 8);
    hold(BUTTON_LEFT, 25);
    assert_int_equal(hero->y, TOP_Y);
    for (int tick = 0; tick < 30; tick++) {
        hold(BUTTON_FIRE, 1);
        assert_in_range(hero->y, BODY, TOP_Y);
    }
}

TEST(a_rat_turns_on_a_hero_who_shares_its_ledge)
{
    stage(RAT);
    first->x = 70;
    set_walking(first, false);
    hold(0, 4);
    assert_true(first->speed_x > 0);
    hero->y = first->y;
    hold(0, 80);
    assert_int_equal(state.lives, LIVES - 1);
}

static int skid_on(uint8_t ground)
{
    stage(TURTLE);
    memset(state.ledges[TIERS - 1], ground, SEWERS_WIDTH);
    first->mode = ABSENT;
    hero->y = FLOOR_Y - TIER;
    hold(BUTTON_LEFT, 30);
    const uint8_t from = hero->x;
    hold(0, 80);
    return apart(from, hero->x);
}

TEST(the_hero_wraps_skids_far_on_ice_and_rides_belts)
{
    assert_in_range(skid_on(BRICK), 4, 8);
    assert_true(skid_on(ICE) > 25);
    assert_true(hero->x > MIDDLE);
    assert_in_range(skid_on(BELT), 80 / BELT_TICKS - 8, 80 / BELT_TICKS - 4);
}

TEST(a_walker_turns_back_from_a_flipped_pest)
{
    stage(RAT);
    first[1] = (Body){.x = 70, .y = first->y, .mode = STUNNED, .wait = 100};
    set_walking(first, false);
    for (int tick = 0; tick < 60; tick++) {
        hold(0, 1);
        assert_true(first->x < 70 - TOUCH_REACH);
    }
    assert_true(first->speed_x < 0);
}

TEST(the_floor_is_clear_of_walkers_when_the_hero_comes_back)
{
    stage(TURTLE);
    first[1] = (Body){.x = hero->x, .y = FLOOR_Y, .mode = WALKING};
    hold(0, 2);
    assert_int_equal(state.lives, LIVES - 1);
    while (hero->mode != WALKING)
        hold(0, 1);
    assert_true(first[1].y <= TOP_Y);
    assert_int_equal(first->y, FLOOR_Y - TIER);
    assert_int_equal(state.to_kick, FIRST_QUOTA);
}

TEST(a_kicked_pest_sweeps_its_ledge)
{
    stage(TURTLE);
    first[1] = (Body){.x = 60, .y = FLOOR_Y, .mode = WALKING, .kind = CRAB};
    *first = (Body){.x = 30, .y = FLOOR_Y, .mode = STUNNED, .wait = 50};
    hold(0, SLIDE_TICKS);
    assert_int_equal(state.to_kick, FIRST_QUOTA - 2);
    assert_int_equal(score(), 3 * KICK_POINTS);
}

TEST(sludge_warns_and_then_falls_on_a_hero_who_stays_put)
{
    for (int dodges = 0; dodges < 2; dodges++) {
        stage(TURTLE);
        first->mode = ABSENT;
        while (state.drip > DRIP_WARNING)
            hold(0, 1);
        hold(0, TICKS_PER_SECOND);
        assert_int_equal(state.lives, LIVES);
        hold(dodges ? BUTTON_RIGHT : 0, 10);
        hold(0, 2 * TICKS_PER_SECOND);
        assert_int_equal(state.lives, LIVES - !dodges);
    }
}

TEST(sludge_falls_ever_more_often_while_a_level_lasts)
{
    stage(TURTLE);
    first->mode = ABSENT;
    state.lives = MOST_LIVES;
    for (int drips = 0, last = LONGEST_DRIP; drips < 3; drips++, last = state.drip) {
        while (state.drip)
            hold(0, 1);
        while (!state.drip)
            hold(0, 1);
        assert_in_range(state.drip, DRIP_WARNING + 1, last * 3 / 4);
    }
}

TEST(the_flood_never_covers_the_hero)
{
    stage(TURTLE);
    first->mode = ABSENT;
    hold(0, 2);
    Frame before, after;
    take_frame(&before);
    state.cleared = 2 * FLOOD_TICKS;
    while (state.cleared) {
        hold(0, 1);
        take_frame(&after);
        assert_memory_equal(&before.pages[6][hero->x - 4], &after.pages[6][hero->x - 4], 8);
    }
    assert_int_equal(state.level, 1);
}

TEST(an_alligator_takes_three_bumps_and_gives_a_life_and_progress_is_saved)
{
    stage(GATOR);
    state.to_kick = 1;
    for (int bumps = 0; bumps < 3; bumps++) {
        assert_int_equal(first->mode, WALKING);
        first->x = 40;
        bump();
    }
    touch();
    assert_int_equal(state.lives, LIVES + 1);
    hold(0, FLOOD_TICKS);
    power_cycle();
    assert_int_equal(state.first_level, 1);
}

static bool won(void)
{
    return game_was_won();
}

static bool on_level_two(void)
{
    return state.level > 0;
}

static bool alligator_on_ice(void)
{
    bool found = false;
    FOR_EACH(Body, pest, state.pests)
        found |=
            pest->kind == GATOR && pest->mode == WALKING && pest->ground == ICE && pest->y > TOP_Y;
    return found;
}

static const Bot BOT = {.play = exterminate,
                        .finished = won,
                        .first_goal = on_level_two,
                        .showcase = alligator_on_ice,
                        .whole_runs = 4};

GAME_TESTS(BOT, cmocka_unit_test(a_bump_flips_a_turtle_and_a_second_keeps_it_down),
           cmocka_unit_test(a_drop_flips_a_turtle_but_not_a_crab_and_a_hop_is_too_low),
           cmocka_unit_test(a_crab_needs_two_bumps_and_a_hopping_frog_is_missed),
           cmocka_unit_test(a_pest_left_alone_gets_up_faster),
           cmocka_unit_test(the_angriest_rat_of_the_last_level_runs_at_the_heros_speed),
           cmocka_unit_test(kicks_in_quick_succession_double),
           cmocka_unit_test(the_block_shakes_every_ledge_three_times),
           cmocka_unit_test(only_a_second_kick_earns_a_coin_which_charges_the_block),
           cmocka_unit_test(the_roof_keeps_the_hero_in_sight_and_lets_him_onto_the_top_ledge),
           cmocka_unit_test(a_rat_turns_on_a_hero_who_shares_its_ledge),
           cmocka_unit_test(the_hero_wraps_skids_far_on_ice_and_rides_belts),
           cmocka_unit_test(a_walker_turns_back_from_a_flipped_pest),
           cmocka_unit_test(the_floor_is_clear_of_walkers_when_the_hero_comes_back),
           cmocka_unit_test(a_kicked_pest_sweeps_its_ledge),
           cmocka_unit_test(sludge_warns_and_then_falls_on_a_hero_who_stays_put),
           cmocka_unit_test(sludge_falls_ever_more_often_while_a_level_lasts),
           cmocka_unit_test(the_flood_never_covers_the_hero),
           cmocka_unit_test(an_alligator_takes_three_bumps_and_gives_a_life_and_progress_is_saved))
