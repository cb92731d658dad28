#include <stdlib.h>
#include <string.h>

#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

static int pixels_to(const Hold *target)
{
    return 4 * target->place - state.along / 64;
}

/* In the air: on towards the next hold, braking so as not to overshoot one that stands. */
static uint8_t steer(void)
{
    const Hold *next = last_held() + (state.at < state.door);
    const int short_by = pixels_to(next) - (next->foe == SKULL ? 11 : 0);
    return !hangs(next) && short_by < state.run * abs(state.run) / (2 * STEER * 64) ? BUTTON_LEFT
                                                                                    : BUTTON_RIGHT;
}

static bool leap_is_safe(uint32_t delay, int misjudged)
{
    Snapshot now;
    snapshot_take(&now);
    const uint8_t from = state.at;
    state.clock += misjudged;
    last_held()->spin -= 15 * (int)delay;
    hold(BUTTON_RIGHT, delay);
    hold(BUTTON_RIGHT | BUTTON_FIRE, 1);
    while (!state.holding && !state.scene.kind)
        hold(steer(), 1);
    const bool safe = state.at == from + 1 && !state.scene.kind;
    snapshot_restore(&now);
    return safe;
}

static bool can_pass_skull(void)
{
    const uint8_t phase = foe_phase(last_held());
    return phase > 40 && phase < 100;
}

/* `misjudged` is how many ticks out it is about the foes. It keeps some speed in hand. */
static uint8_t explore(int misjudged)
{
    if (state.scene.kind)
        return 0;
    if (!state.holding)
        return steer();
    const Hold *here = last_held();
    const uint8_t leap = held(BUTTON_FIRE) ? BUTTON_RIGHT : BUTTON_RIGHT | BUTTON_FIRE;
    if (!hangs(here)) {
        const int past = -pixels_to(here);
        if (here->foe == SKULL && past < -3 && !can_pass_skull())
            return past > -8 ? BUTTON_LEFT : 0;
        return past >= SHAPES[here->kind].half_width - 4 ? leap : BUTTON_RIGHT;
    }
    if (here->prize == KEY)
        return BUTTON_UP;
    if (here->spin > 0 && here->angle > 2500 && !state.steps_owed && leap_is_safe(0, misjudged) &&
        leap_is_safe(2, misjudged))
        return leap;
    return BUTTON_RIGHT;
}

/* Nothing in a cave is random once it is dug, so exact foresight would never lose. The stand-in,
 * which alone is ever surprised, therefore misjudges the foes by up to 14 ticks. */
static uint8_t explore_by_eye(void)
{
    static bool fallible;
    fallible = score() && (fallible || bot_was_surprised());
    return explore(fallible ? noise(state.lamp / 4 + 29 * state.at + 7 * state.cave) % 29 - 14 : 0);
}

static bool won(void)
{
    return game_was_won();
}

static bool in_second_cave(void)
{
    return state.cave > 0;
}

static bool swinging_at_a_foe(void)
{
    const Hold *here = last_held();
    return state.cave >= 5 && state.holding && hangs(here) && here->angle > 3000 &&
           here->angle < 4500 && here->spin > 0 && !state.cheer && here[1].foe == SPIDER &&
           here[1].kind != ROPE && here[-1].kind <= CLIFF && state.grip == ROPE_LENGTH;
}

static void begin_in(uint8_t cave, uint32_t seed)
{
    begin_play(seed);
    state.cave = cave;
    begin_cave();
}

/* A bare cave in which the hero hangs, still, from its first hold after the ledge. */
static Hold *hang_from(uint8_t kind)
{
    begin_play(1);
    memset(&state.holds[2], 0, sizeof state.holds - 2 * sizeof *state.holds);
    state.holds[1] = (Hold){.kind = kind, .place = 40};
    state.holds[state.door].place = 200;
    state.at = 1;
    state.grip = ROPE_LENGTH;
    hold(0, 30);
    return &state.holds[1];
}

TEST(every_generated_cave_is_finished_with_its_key_in_lamplight)
{
    for (uint32_t seed = 0; seed < 40 * CAVES; seed++) {
        begin_in(seed % CAVES, seed);
        while (!state.scene.kind)
            hold(explore(0), 1);
        if (state.scene.kind != SCENE_CLEAR || !state.has_key || !state.lamp)
            fail_msg("seed %u: stopped at hold %d, with key %d and lamp %d", seed, state.at,
                     state.has_key, state.lamp);
    }
}

TEST(holding_one_way_builds_a_swing_that_carries_the_leap)
{
    int reach[2];
    for (int pumps = 0; pumps < 2; pumps++) {
        const Hold *rope = hang_from(ROPE);
        for (int tick = 0; pumps && (tick < 250 || rope->spin < 400 || rope->angle < 3000); tick++)
            hold(BUTTON_RIGHT, 1);
        hold(BUTTON_FIRE, 1);
        for (int tick = 0; tick < 90 && !state.scene.kind; tick++)
            hold(0, 1);
        reach[pumps] = -pixels_to(rope);
    }
    assert_in_range(reach[0], 0, 2);
    assert_in_range(reach[1], 60, 100);
}

TEST(a_jump_just_after_the_ledge_counts_and_a_later_one_does_not)
{
    for (int late = 0; late < 2; late++) {
        begin_play(1);
        state.holds[1].place = 60;
        while (state.holding)
            hold(BUTTON_RIGHT, 1);
        hold(BUTTON_RIGHT, late ? GRACE_TICKS : GRACE_TICKS / 2);
        hold(BUTTON_RIGHT | BUTTON_FIRE, 1);
        assert_int_equal(state.fall < 0, !late);
    }
}

TEST(a_press_just_before_a_catch_keeps_the_rope)
{
    hang_from(ROPE);
    state.holding = false;
    hold(BUTTON_FIRE, 1);
    hold(0, 20);
    assert_true(state.holding);
    assert_int_equal(state.at, 1);
}

TEST(a_vine_snaps_and_is_back_for_the_next_life)
{
    const Hold *vine = hang_from(VINE);
    hold(0, VINE_TICKS - 40);
    assert_true(state.holding);
    hold(0, 40 + DYING_TICKS);
    assert_int_equal(state.lives, LIVES - 1);
    assert_int_equal(state.at, 0);
    assert_int_equal(vine->wear, 0);
}

TEST(the_key_takes_a_climb_and_its_chest_gives_a_life)
{
    hang_from(ROPE)->prize = KEY;
    hold(0, 60);
    assert_false(state.has_key);
    hold(BUTTON_UP, 60);
    assert_true(state.has_key);
    state.lives = 1;
    leave_cave();
    assert_int_equal(state.lives, 2);
}

TEST(a_skull_cannot_reach_a_hero_who_has_just_revived_but_the_bat_does)
{
    begin_play(1);
    state.holds[0].foe = SKULL;
    hold(0, FULL_LAMP * LAMP_BEAT);
    assert_int_equal(state.lives, LIVES);
    hold(0, 400);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(the_deepest_cave_is_saved_and_can_be_picked)
{
    begin_in(3, 1);
    leave_cave();
    hold(0, CLEAR_TICKS + 1);
    power_cycle();
    for (int push = 0; push < 9; push++)
        tap(BUTTON_RIGHT);
    press_start(1);
    assert_int_equal(state.cave, 4);
}

static const Bot BOT = {.play = explore_by_eye,
                        .finished = won,
                        .showcase = swinging_at_a_foe,
                        .first_goal = in_second_cave};

GAME_TESTS(BOT, cmocka_unit_test(every_generated_cave_is_finished_with_its_key_in_lamplight),
           cmocka_unit_test(holding_one_way_builds_a_swing_that_carries_the_leap),
           cmocka_unit_test(a_jump_just_after_the_ledge_counts_and_a_later_one_does_not),
           cmocka_unit_test(a_press_just_before_a_catch_keeps_the_rope),
           cmocka_unit_test(a_vine_snaps_and_is_back_for_the_next_life),
           cmocka_unit_test(the_key_takes_a_climb_and_its_chest_gives_a_life),
           cmocka_unit_test(a_skull_cannot_reach_a_hero_who_has_just_revived_but_the_bat_does),
           cmocka_unit_test(the_deepest_cave_is_saved_and_can_be_picked))
