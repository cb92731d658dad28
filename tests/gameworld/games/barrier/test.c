#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

enum { LONGEST_WAIT = 400, THINKING_STEPS = 4, WARY_ROWS = 10 };

static Field *const field = &state.field;

/* Where to stand, and the field's step on which to throw. */
static struct Aim {
    uint8_t x, step;
    int wait;
    bool made;
} aim;

static const Thing *topmost_creature(void)
{
    const Thing *top = NULL;
    FOR_EACH(const Thing, thing, field->things) {
        if (thing->kind && thing->kind <= SUN && !thing->frozen &&
            (!top || thing->y < top->y || (thing->y == top->y && thing->kind == TURTLE)))
            top = thing;
    }
    return top;
}

static bool ice_hides_a_turtles_mirror(void)
{
    bool turtle = false, hidden = false;
    FOR_EACH(const Thing, thing, field->things) {
        turtle |= thing->kind == TURTLE && !thing->frozen;
        FOR_EACH(const Thing, ice, field->things)
            hidden |= thing->kind >= SLASH && ice->frozen && ice->y > thing->y &&
                      distance(ice->x, thing->x) <= half_width(ice) + 2;
    }
    return turtle && hidden;
}

/* Whether a throw from here, now, hits the quarry and leaves the rest within reach. */
static bool throw_works(int x, const Thing *quarry)
{
    const Field before = *field;
    throw_from((uint8_t)x);
    while (field->ball.flying)
        step();
    const bool works = (quarry->frozen || field->sun_spots < before.sun_spots) &&
                       (field->snowballs >= field->creatures || field->ball.chain > 1) &&
                       !ice_hides_a_turtles_mirror();
    *field = before;
    return works;
}

static int x_on_arrival(const Thing *quarry)
{
    const Field before = *field;
    throw_from(0);
    for (int y = THROW_Y; y >= quarry->y + REACH + overhang(quarry); y -= BALL_STEP)
        move_things();
    const int x = quarry->x;
    *field = before;
    return x;
}

static bool try_spot(int x, int wait, const Thing *quarry)
{
    x = x < LEFTMOST ? LEFTMOST : x > RIGHTMOST ? RIGHTMOST : x;
    if (wait < distance((uint8_t)x, state.x) / 4 + THINKING_STEPS || !throw_works(x - 1, quarry) ||
        !throw_works(x + 1, quarry))
        return false;
    aim = (struct Aim){(uint8_t)x, field->steps, 2 * wait, true};
    return true;
}

static void take_aim(void)
{
    Snapshot now;
    snapshot_take(&now);
    const Thing *quarry = topmost_creature();
    aim = (struct Aim){state.x, field->steps + 100, 0, false};
    for (int wait = 0; wait < LONGEST_WAIT && !aim.made; wait += 2, step(), step()) {
        if (wait < THINKING_STEPS)
            continue;
        FOR_EACH(const Thing, mirror, field->things) {
            if (mirror->kind >= SLASH && !aim.made)
                try_spot(mirror->x, wait, quarry);
        }
        if (!aim.made)
            try_spot(x_on_arrival(quarry), wait, quarry);
    }
    snapshot_restore(&now);
    aim.made = true;
}

/* The push that gets away from an ember that is about to land here, or 0. */
static uint8_t dodge(void)
{
    FOR_EACH(const Ember, ember, field->embers) {
        if (ember->y < SCORCH_Y - WARY_ROWS || distance(ember->to_x, state.x) > SCORCH_REACH + 3)
            continue;
        if (ember->to_x < LEFTMOST + SCORCH_REACH + 4)
            return BUTTON_RIGHT;
        if (ember->to_x > RIGHTMOST - SCORCH_REACH - 4)
            return BUTTON_LEFT;
        return state.x < ember->to_x || (state.x == ember->to_x && ember->x > state.x)
                   ? BUTTON_LEFT
                   : BUTTON_RIGHT;
    }
    return 0;
}

static bool would_be_scorched_at(int x)
{
    FOR_EACH(const Ember, ember, field->embers) {
        if (ember->y >= SCORCH_Y - WARY_ROWS && distance(ember->to_x, x) <= SCORCH_REACH + 3)
            return true;
    }
    return false;
}

static uint8_t hunt(void)
{
    const uint8_t escape = dodge();
    if (escape) {
        aim.made = false;
        return escape;
    }
    if (state.scene.kind || field->ball.flying || !field->snowballs || !field->creatures) {
        aim.made = false;
        return 0;
    }
    if (!aim.made || bot_was_surprised())
        take_aim();
    if (--aim.wait < 100 && field->steps == aim.step) {
        aim.made = false;
        return BUTTON_FIRE;
    }
    if (distance(state.x, aim.x) <= 1)
        return 0;
    if (would_be_scorched_at(state.x < aim.x ? state.x + 2 : state.x - 2)) {
        aim.made = false;
        return 0;
    }
    return state.x < aim.x ? BUTTON_RIGHT : BUTTON_LEFT;
}

static bool long_at_top_tier(void)
{
    return state.round >= DESIGNED_ROUNDS + (TOP_TIER + 1) * ROUNDS_PER_TIER;
}

static bool in_fifth_round(void)
{
    return state.round >= 4;
}

static bool mid_throw_in_a_full_sky(void)
{
    return state.round == 23 && field->sun_spots == 2 && field->ball.flying && !field->flash &&
           field->ball.y == 41;
}

static void begin_at(int round, int layout)
{
    start();
    state.round = (uint8_t)round;
    state.layout = (uint8_t)layout;
    begin_round();
    aim.made = false;
}

static void assert_cleared(int round, int layout)
{
    begin_at(round, layout);
    /* It may be scorched on the way, but must not run out of snowballs. */
    while (state.scene.kind != SCENE_CLEAR && in_play() &&
           !(state.scene.kind && is_out_of_snowballs()))
        hold(hunt(), 1);
    if (state.scene.kind != SCENE_CLEAR)
        fail_msg("round %d, layout %d, was not cleared", round + 1, layout);
}

static void begin_empty(void)
{
    begin_play(1);
    *field = (Field){.snowballs = 4, .spit = UINT8_MAX};
    put(MITE, 0, 120, 0); /* so that the round goes on */
}

static void throw_and_watch(uint8_t x)
{
    state.x = x;
    tap(BUTTON_FIRE);
    while (field->ball.flying)
        hold(0, 1);
}

TEST(every_designed_round_can_be_cleared)
{
    begin_play(1);
    for (int round = 0; round < DESIGNED_ROUNDS; round++)
        assert_cleared(round, 0);
}

TEST(every_generated_round_can_be_cleared_at_every_speed)
{
    begin_play(1);
    for (int speed = 0; speed <= TOP_TIER; speed++) {
        for (int layout = 0; layout < LAYOUTS; layout++)
            assert_cleared(DESIGNED_ROUNDS + speed * ROUNDS_PER_TIER, layout);
    }
}

TEST(a_snowball_goes_through_the_living_and_each_pays_four_times_the_last)
{
    begin_empty();
    for (uint8_t lane = 1; lane < LANES; lane++)
        put(SQUID, lane, 64, 0);
    throw_and_watch(64);
    assert_int_equal(field->creatures, 1);
    assert_int_equal(score(), 10 + 40 + 160);
}

TEST(ice_and_girders_stop_a_snowball)
{
    begin_empty();
    put(BAT, 3, 64, 0);
    put(GIRDER, 3, 20, 0);
    throw_and_watch(64);
    put(SQUID, 1, 64, 0);
    put(SQUID, 1, 20, 0);
    throw_and_watch(64);
    throw_and_watch(20);
    assert_int_equal(field->creatures, 3);
}

TEST(a_turtle_is_safe_from_below_but_not_from_a_mirror)
{
    begin_empty();
    put(TURTLE, 2, 64, 0);
    put(SLASH, 2, 20, 0);
    throw_and_watch(64);
    assert_false(field->things[1].frozen);
    throw_and_watch(20);
    assert_true(field->things[1].frozen);
}

TEST(a_throw_turns_a_crab_and_misses_a_faded_wisp)
{
    begin_empty();
    put(CRAB, 1, 30, 8);
    put(WISP, 3, 64, 0);
    field->steps = WISP_PERIOD - WISP_AWAY;
    throw_and_watch(64);
    assert_int_equal(field->things[1].speed, -8);
    assert_false(field->things[2].frozen);
    field->steps = 0;
    throw_and_watch(64);
    assert_true(field->things[2].frozen);
}

TEST(the_sun_turns_and_quickens_twice_before_it_freezes)
{
    begin_empty();
    put(SUN, 1, 64, 1);
    throw_and_watch(64);
    assert_int_equal(field->things[1].speed, -1 - SUN_HASTE);
    throw_and_watch(60);
    assert_false(field->things[1].frozen);
    throw_and_watch(field->things[1].x + 4);
    assert_true(field->things[1].frozen);
}

TEST(running_out_of_snowballs_costs_a_life_and_repeats_the_round)
{
    begin_empty();
    field->snowballs = 1;
    throw_and_watch(20);
    hold(0, SCENE_TICKS + 1);
    assert_int_equal(state.lives, LIVES - 1);
    assert_int_equal(field->snowballs, 4);
    assert_int_equal(state.round, 0);
}

/* Until the ember of a squid in the top lane has come down, or would have. */
static void stand_under_a_spitter(uint8_t buttons)
{
    put(SQUID, 0, 50, 0);
    field->spit = 0;
    hold(0, 2);
    assert_true(field->embers[0].y);
    hold(buttons, 2 * (SNOW_Y - LANE_Y));
}

TEST(an_ember_costs_a_life_but_not_the_ice_and_can_be_dodged)
{
    begin_empty();
    put(SQUID, 2, 20, 0);
    throw_and_watch(20);
    state.x = 64;
    stand_under_a_spitter(0);
    hold(0, SCENE_TICKS);
    assert_int_equal(state.lives, LIVES - 1);
    assert_true(field->things[1].frozen);
    begin_empty();
    stand_under_a_spitter(BUTTON_LEFT);
    assert_int_equal(state.lives, LIVES);
}

TEST(ice_is_a_shelter_and_a_snowball_puts_an_ember_out)
{
    begin_empty();
    put(BAT, 3, 64, 0);
    throw_and_watch(64);
    stand_under_a_spitter(0);
    assert_int_equal(state.lives, LIVES);
    begin_empty();
    field->embers[0] = (Ember){64, 30, 64};
    throw_and_watch(64);
    assert_false(field->embers[0].y);
    assert_int_equal(score(), EMBER_POINTS);
}

TEST(embers_come_sooner_the_longer_a_round_lasts)
{
    begin_empty();
    put(SQUID, 0, 64, 0);
    uint8_t gaps[2];
    for (int late = 0; late < 2; late++) {
        field->fury = late ? MOST_FURY : 0;
        spit(field->embers);
        gaps[late] = field->spit;
    }
    assert_true(gaps[0] > 3 * gaps[1]);
}

TEST(a_newcomer_has_four_seconds_before_the_first_ember)
{
    begin_play(1);
    hold(0, 4 * TICKS_PER_SECOND - 4);
    assert_false(field->fury);
    hold(0, 10 * TICKS_PER_SECOND);
    assert_true(state.lives < LIVES);
}

TEST(the_lowest_lane_never_spits)
{
    begin_empty();
    put(SQUID, LANES - 1, 64, 0);
    hold(0, 1000);
    assert_int_equal(state.lives, LIVES);
}

TEST(the_furthest_round_is_saved_and_can_be_picked)
{
    begin_play(1);
    assert_cleared(4, 0);
    hold(0, SCENE_TICKS);
    power_cycle();
    tap(BUTTON_LEFT);
    press_start(1);
    assert_int_equal(state.round, 5);
}

static const Bot BOT = {.play = hunt,
                        .finished = long_at_top_tier,
                        .showcase = mid_throw_in_a_full_sky,
                        .first_goal = in_fifth_round,
                        .endless = true,
                        .whole_runs = 9};

GAME_TESTS(BOT, cmocka_unit_test(every_designed_round_can_be_cleared),
           cmocka_unit_test(every_generated_round_can_be_cleared_at_every_speed),
           cmocka_unit_test(a_snowball_goes_through_the_living_and_each_pays_four_times_the_last),
           cmocka_unit_test(ice_and_girders_stop_a_snowball),
           cmocka_unit_test(a_turtle_is_safe_from_below_but_not_from_a_mirror),
           cmocka_unit_test(a_throw_turns_a_crab_and_misses_a_faded_wisp),
           cmocka_unit_test(the_sun_turns_and_quickens_twice_before_it_freezes),
           cmocka_unit_test(running_out_of_snowballs_costs_a_life_and_repeats_the_round),
           cmocka_unit_test(an_ember_costs_a_life_but_not_the_ice_and_can_be_dodged),
           cmocka_unit_test(ice_is_a_shelter_and_a_snowball_puts_an_ember_out),
           cmocka_unit_test(embers_come_sooner_the_longer_a_round_lasts),
           cmocka_unit_test(a_newcomer_has_four_seconds_before_the_first_ember),
           cmocka_unit_test(the_lowest_lane_never_spits),
           cmocka_unit_test(the_furthest_round_is_saved_and_can_be_picked))
