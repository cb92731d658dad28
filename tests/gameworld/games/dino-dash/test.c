#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/gesture.h"
#include "tests/gameworld/harness/harness.h"

enum { REACTION_TICKS = 15, IDEAL_LEAD_TICKS = 15 };

/* Jumps `lead` ticks before the middle of a cactus, and sees nothing until a person could have. */
static uint8_t react(int lead)
{
    if (state.rise > 0)
        return held(BUTTON_FIRE);
    FOR_EACH(Hazard, hazard, state.hazards) {
        const Shape *shape = &SHAPES[hazard->shape];
        const int left = hazard->x - MARGIN, ahead = left + shape->width / 2 - DINO_X;
        if (hazard->shape >= HARMFUL_SHAPES || left + shape->width < DINO_X - DINO_REACH ||
            left > SCREEN_WIDTH - REACTION_TICKS * pace() / PACE_UNIT ||
            ahead > lead * pace() / PACE_UNIT)
            continue;
        if (shape->bottom)
            return BUTTON_DOWN;
        if (!state.height && ahead > 0)
            return BUTTON_FIRE;
    }
    return 0;
}

/* It also hops for the low eggs. */
static uint8_t dash(void)
{
    const uint8_t buttons = react(IDEAL_LEAD_TICKS);
    FOR_EACH(Hazard, egg, state.hazards) {
        const int ticks_away = (egg->x - MARGIN - DINO_X) * PACE_UNIT / pace();
        if (egg->shape != LOW_EGG || !egg->x || ticks_away < 3 || ticks_away > 8)
            continue;
        return state.height || buttons == BUTTON_DOWN ? buttons & BUTTON_DOWN : BUTTON_UP;
    }
    return buttons;
}

static bool met_a_flyer(void)
{
    return state.level > SHAPES[LOW_FLYER].first_level;
}

static uint8_t stroll(void)
{
    return 0;
}

static bool long_at_top_speed(void)
{
    return state.level == TOP_LEVEL && state.level_points > POINTS_PER_LEVEL - 10;
}

static bool a_meteor_falls(void)
{
    bool falling = false;
    FOR_EACH(Hazard, hazard, state.hazards)
        falling |= lift_of(hazard) > 10 && lift_of(hazard) < 20;
    return falling && state.eggs;
}

static void begin_run(void)
{
    begin_play(1);
    state.spare_heart = false;
    hold(0, 1);
}

static int peak_of_jump(uint8_t button, int press_ticks)
{
    int peak = 0;
    begin_run();
    for (int tick = 0; !tick || state.height; tick++) {
        hold(tick < press_ticks ? button : 0, 1);
        peak = altitude() > peak ? altitude() : peak;
    }
    return peak;
}

static bool survives(uint8_t shape, uint8_t buttons)
{
    begin_run();
    state.hazards[0] = (Hazard){MARGIN + DINO_X + 22, shape};
    hold(buttons, 40);
    return !state.crashed;
}

TEST(a_longer_press_jumps_higher_and_each_jump_takes_a_press)
{
    assert_in_range(peak_of_jump(BUTTON_FIRE, 1), 14, 18);
    assert_in_range(peak_of_jump(BUTTON_FIRE, 8), 20, 26);
    assert_in_range(peak_of_jump(BUTTON_UP, 25), 27, 30);
    begin_run();
    hold(BUTTON_FIRE, 40);
    assert_int_equal(state.height, 0);
    tap(0);
    hold(BUTTON_FIRE, 20);
    hold(0, 1);
    hold(BUTTON_FIRE, 20);
    assert_true(state.rise > 0);
}

TEST(cacti_are_jumped_and_flyers_are_ducked)
{
    assert_false(survives(SMALL, 0));
    assert_false(survives(SMALL, BUTTON_DOWN));
    assert_true(survives(SMALL, BUTTON_FIRE));
    assert_false(survives(LOW_FLYER, 0));
    assert_true(survives(LOW_FLYER, BUTTON_DOWN));
    assert_false(survives(FLOCK, BUTTON_FIRE));
    assert_true(survives(FLOCK, BUTTON_DOWN));
    assert_true(survives(HIGH_FLYER, 0));
    assert_false(survives(HIGH_FLYER, BUTTON_FIRE));
}

TEST(a_spare_heart_takes_the_first_blow_and_pays_nothing)
{
    begin_play(1);
    while (state.spare_heart)
        hold(0, 1);
    assert_false(state.crashed);
    assert_int_equal(score(), state.travelled / PIXELS_PER_POINT);
    hold(0, SHORTEST_GAP_TICKS);
    assert_false(state.crashed);
    hold(0, TOP_LEVEL + GAP_SPREAD);
    assert_true(state.crashed);
}

TEST(the_pace_rises_every_hundred_points_of_distance_twenty_times)
{
    begin_play(2);
    while (!long_at_top_speed()) {
        hold(dash(), 1);
        assert_true(in_play());
        assert_int_equal(state.level, state.travelled / PIXELS_PER_POINT / 100);
    }
    autoplay(stroll, 1000);
    assert_false(in_play());
}

/* Half the runs are at top speed. The timing may be two ticks out either way. */
TEST(every_course_can_be_survived_with_human_reactions)
{
    for (uint32_t seed = 0; seed < 210; seed++) {
        begin_play(seed);
        state.spare_heart = false;
        state.level = (uint8_t)(seed % 2 ? TOP_LEVEL : seed / 2 % TOP_LEVEL);
        for (int tick = 0; tick < 4000; tick++) {
            hold(react(IDEAL_LEAD_TICKS - 2 + (int)(seed / 2 % 5)), 1);
            if (state.crashed)
                fail_msg("seed %u crashed at level %u", seed, state.level);
        }
    }
}

TEST(five_eggs_start_a_rampage_that_ends_just_after_a_hazard)
{
    begin_run();
    for (int egg = 0; egg < EGGS_PER_RAMPAGE; egg++) {
        assert_false(state.rampage);
        state.height = 16 * SHAPES[LOW_EGG].bottom;
        state.hazards[0] = (Hazard){MARGIN + DINO_X, LOW_EGG};
        hold(0, 1);
    }
    for (int tick = 0; tick < 2 * RAMPAGE_TICKS && state.rampage; tick++)
        hold(0, 1);
    assert_false(state.rampage);
    assert_true(score() > EGGS_PER_RAMPAGE * EGG_POINTS + 2 * SMASH_POINTS);
    hold(0, SHORTEST_GAP_TICKS - 10);
    assert_false(state.crashed);
}

/* The last row of these pages is the horizon. */
TEST(the_sky_behind_a_leap_is_always_clear)
{
    begin_run();
    for (int scroll = 0; scroll < 8 * PANORAMA_WIDTH; scroll += 8) {
        state.travelled = scroll * PARALLAX;
        Frame frame;
        take_frame(&frame);
        for (int x = 0; x < DINO_X + DINO_WIDTH / 2 + 4; x++)
            assert_int_equal(frame.pages[1][x] | frame.pages[2][x] | (frame.pages[3][x] & 0x7f), 0);
    }
}

TEST(a_clumsy_pause_under_a_flyer_is_not_a_jump)
{
    for (uint32_t lead = 1; lead <= LONGEST_LEAD; lead++) {
        begin_run();
        const bool spare_heart = state.spare_heart = lead % 4 < 2;
        state.hazards[0] = (Hazard){MARGIN + DINO_X + 6, HIGH_FLYER};
        pause_clumsily(BUTTON_UP, lead, lead % 2);
        hold(0, 30);
        assert_int_equal(state.spare_heart, spare_heart);
        assert_false(state.crashed);
    }
}

static const Bot BOT = {.play = dash,
                        .finished = long_at_top_speed,
                        .give_up = stroll,
                        .first_goal = met_a_flyer,
                        .endless = true,
                        .showcase = a_meteor_falls};

GAME_TESTS(BOT, cmocka_unit_test(a_longer_press_jumps_higher_and_each_jump_takes_a_press),
           cmocka_unit_test(cacti_are_jumped_and_flyers_are_ducked),
           cmocka_unit_test(a_spare_heart_takes_the_first_blow_and_pays_nothing),
           cmocka_unit_test(the_pace_rises_every_hundred_points_of_distance_twenty_times),
           cmocka_unit_test(every_course_can_be_survived_with_human_reactions),
           cmocka_unit_test(five_eggs_start_a_rampage_that_ends_just_after_a_hazard),
           cmocka_unit_test(the_sky_behind_a_leap_is_always_clear),
           cmocka_unit_test(a_clumsy_pause_under_a_flyer_is_not_a_jump))
