#include "game.c" // NOLINT(bugprone-suspicious-include)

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
        worth += stunned ? 150 : 40 * pest->rage * (pest->kind == CRAB);
    }
    return worth - nearest + 20 * hero->grounded;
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
        if (state.to_kick != to_kick)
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
    state.waiting = false;
    state.to_come = 0;
    *hero = (Body){.x = 30, .y = FLOOR_Y, .mode = WALKING};
    *first = (Body){.x = 30, .y = FLOOR_Y - TIER, .mode = WALKING, .kind = kind};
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

TEST(a_bump_flips_a_turtle_and_a_second_rights_it)
{
    stage(TURTLE);
    bump();
    assert_int_equal(first->mode, STUNNED);
    bump();
    assert_int_equal(first->mode, WALKING);
    touch();
    assert_int_equal(state.lives, LIVES - 1);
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

TEST(kicks_in_quick_succession_double)
{
    stage(TURTLE);
    static const uint32_t POINTS[] = {10, 20, 40, 80, 80, 10};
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
    for (int use = 0; use <= QUAKES; use++) {
        *first = (Body){.x = 30, .y = TOP_Y, .mode = WALKING};
        hero->x = MIDDLE;
        tap(BUTTON_FIRE);
        hold(0, 50);
        assert_int_equal(first->mode, use < QUAKES ? STUNNED : WALKING);
    }
}

TEST(the_hero_skids_wraps_and_is_immune_until_he_acts)
{
    stage(TURTLE);
    hold(BUTTON_LEFT, 30);
    hold(0, 30);
    assert_in_range(hero->x, 115, 127);
    begin_play(1);
    hold(0, 6000);
    assert_int_equal(state.lives, LIVES);
    assert_int_equal(state.to_come, 8 - MOST_PESTS);
}

TEST(the_third_level_gives_a_life_and_progress_is_saved)
{
    stage(TURTLE);
    state.level = state.to_kick = 1;
    bump();
    touch();
    assert_int_equal(state.lives, LIVES + 1);
    assert_int_equal(state.to_kick, 11);
    power_cycle();
    assert_int_equal(state.first_level, 2);
}

static bool past_the_top_level(void)
{
    return state.level > TOP_LEVEL;
}

TEST(a_pest_flipped_inside_a_pipe_shows_in_front_of_it)
{
    stage(TURTLE);
    Frame hidden, flipped;
    *first = (Body){.x = PIPE_X, .y = TOP_Y, .mode = WALKING};
    take_frame(&hidden);
    *first = (Body){.x = PIPE_X, .y = TOP_Y, .mode = STUNNED, .wait = LONGEST_STUN};
    take_frame(&flipped);
    assert_memory_not_equal(&hidden, &flipped, sizeof hidden);
}

static const Bot BOT = {.play = exterminate, .finished = past_the_top_level, .whole_runs = 3};

GAME_TESTS(BOT, cmocka_unit_test(a_bump_flips_a_turtle_and_a_second_rights_it),
           cmocka_unit_test(a_crab_needs_two_bumps_and_a_hopping_frog_is_missed),
           cmocka_unit_test(a_pest_left_alone_gets_up_faster),
           cmocka_unit_test(kicks_in_quick_succession_double),
           cmocka_unit_test(the_block_shakes_every_ledge_three_times),
           cmocka_unit_test(the_hero_skids_wraps_and_is_immune_until_he_acts),
           cmocka_unit_test(the_third_level_gives_a_life_and_progress_is_saved),
           cmocka_unit_test(a_pest_flipped_inside_a_pipe_shows_in_front_of_it))
