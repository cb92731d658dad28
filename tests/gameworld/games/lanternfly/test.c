#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <math.h>
#include <string.h>

#include "tests/gameworld/harness/harness.h"

static uint8_t towards(Point goal)
{
    uint8_t buttons = 0;
    if (goal.x != state.fly.x)
        buttons |= goal.x < state.fly.x ? BUTTON_LEFT : BUTTON_RIGHT;
    if (goal.y != state.fly.y)
        buttons |= goal.y < state.fly.y ? BUTTON_UP : BUTTON_DOWN;
    return buttons;
}

/* How good it is to swerve for a while and then make for the lantern. It knows only the webs that
 * its light shows. */
static int worth_of_swerve(uint8_t buttons, int length)
{
    enum { HORIZON = 50 };
    Snapshot now;
    snapshot_take(&now);
    FOR_EACH(Point, web, state.webs) {
        if (hypot(web->x - state.fly.x, web->y - state.fly.y) > state.radius + 4 && !state.flash)
            web->x = 0;
    }
    const uint8_t lanterns = state.lanterns;
    int tick = 0, stuck = 0;
    for (; tick < HORIZON && !state.scene.kind && state.lanterns == lanterns; tick++) {
        hold(tick < length ? buttons : towards(state.lantern), 1);
        stuck |= state.stuck > 0;
    }
    int worth = -tick - 200 * stuck;
    if (state.lanterns == lanterns)
        worth -= distance(state.fly.x, state.lantern.x) + distance(state.fly.y, state.lantern.y);
    if (state.scene.kind == SCENE_DYING)
        worth = tick - 1000;
    snapshot_restore(&now);
    return worth;
}

static uint8_t gather(void)
{
    static const uint8_t ACROSS[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    static const uint8_t ALONG[] = {0, BUTTON_UP, BUTTON_DOWN};
    uint8_t choice = towards(state.lantern);
    int best = worth_of_swerve(0, 0);
    if (best > -200 || state.scene.kind)
        return choice;
    for (int way = 0; way < 9; way++) {
        const uint8_t buttons = ACROSS[way % 3] | ALONG[way / 3];
        for (int length = 8; length <= 24; length *= 3) {
            const int worth = worth_of_swerve(buttons, length);
            if (worth > best)
                best = worth, choice = buttons;
        }
    }
    return best < 20 - 1000 && !held(BUTTON_FIRE) && !state.flash ? choice | BUTTON_FIRE : choice;
}

static bool won(void)
{
    return game_was_won();
}

static bool in_second_night(void)
{
    return state.night > 0;
}

static bool beset(void)
{
    return state.night >= SECOND_WASP_NIGHT && state.bat_speed && !state.bat_rest && !state.flash &&
           web_near(state.fly, 16) && !state.scene.kind;
}

/* No web, and the lantern and the wasp out of the way. */
static void begin_alone(void)
{
    begin_play(1);
    state.webs[0].x = 0;
    state.lantern = (Point){116, 20};
    state.fly = (Point){56, 48};
    state.wasps[0].dazed = UINT8_MAX;
}

static void set_wasp(uint8_t x, uint8_t y)
{
    state.wasps[0] = (Wasp){.at = {x, y}, .goal = state.fly};
}

TEST(a_lantern_scores_by_the_light_left_and_feeds_it)
{
    begin_alone();
    change_light(-10);
    state.lantern = (Point){72, 48};
    hold(BUTTON_RIGHT, 8);
    assert_int_equal(score(), 0);
    hold(BUTTON_RIGHT, 2);
    assert_int_equal(score(), LANTERN_POINTS + 16 - NO_LIGHT);
    assert_int_equal(state.radius, 16 + LANTERN_LIGHT);
    assert_false(near_fly(state.lantern, CLEARANCE));
}

TEST(the_light_going_out_costs_a_life_even_in_the_reeds)
{
    begin_alone();
    state.fly = REED_BEDS[0];
    set_wasp(state.fly.x, state.fly.y);
    hold(0, 2 * FADE_BEATS * (WIDEST_LIGHT - NO_LIGHT) - 4);
    assert_int_equal(state.lives, LIVES);
    assert_false(near_fly(state.wasps[0].at, 50));
    hold(0, 8);
    assert_int_equal(state.lives, LIVES - 1);
    take_picture("no-light");
}

TEST(a_wasp_stings_unless_a_flash_has_dazed_it)
{
    begin_alone();
    set_wasp(66, 48);
    tap(BUTTON_FIRE);
    take_picture("flash");
    assert_int_equal(state.radius, WIDEST_LIGHT - FLASH_COST);
    hold(BUTTON_RIGHT, 10);
    hold(0, 2 * DAZZLE_BEATS - 16);
    assert_int_equal(state.lives, LIVES);
    hold(0, 8);
    assert_int_equal(state.lives, LIVES - 1);
    hold(0, STUNG_TICKS);
    assert_false(near_fly(state.wasps[0].at, 50));
}

TEST(a_flash_never_takes_the_last_of_the_light)
{
    begin_alone();
    for (int flashes = 0; flashes < 6; flashes++)
        tap(BUTTON_FIRE);
    assert_int_equal(state.radius, WIDEST_LIGHT - 2 * FLASH_COST);
}

static bool web_shows(Point web)
{
    Frame with, without;
    take_frame(&without);
    state.webs[0] = web;
    take_frame(&with);
    state.webs[0].x = 0;
    return memcmp(&with, &without, sizeof with) != 0;
}

TEST(darkness_hides_a_web_until_the_light_or_a_flash_reaches_it)
{
    begin_alone();
    hold(0, 2);
    assert_true(web_shows((Point){68, 36}));
    change_light(-12);
    assert_false(web_shows((Point){80, 32}));
    change_light(12);
    change_light(-4);
    tap(BUTTON_FIRE);
    hold(0, 4);
    assert_true(web_shows((Point){80, 32}));
}

TEST(a_web_holds_the_fly_and_then_tears)
{
    begin_alone();
    state.webs[0] = (Point){68, 48};
    hold(BUTTON_RIGHT, 2 * STUCK_BEATS);
    assert_true(near_fly(state.webs[0], TOUCH));
    hold(BUTTON_RIGHT, 30);
    assert_int_equal(state.webs[0].x, 0);
    assert_true(state.fly.x > 76);
}

TEST(a_wasp_lured_into_a_web_is_snared)
{
    begin_alone();
    state.webs[0] = (Point){76, 48};
    set_wasp(88, 48);
    hold(0, 2 * SNARED_BEATS);
    assert_int_equal(score(), SNARE_POINTS);
    assert_int_equal(state.lives, LIVES);
}

TEST(a_heart_hidden_on_every_second_night_gives_a_life)
{
    begin_alone();
    next_night();
    assert_false(near_fly(state.heart, CLEARANCE));
    state.fly = state.heart;
    hold(0, 4);
    assert_int_equal(state.lives, LIVES + 1);
    next_night();
    assert_int_equal(state.heart.x, 0);
}

TEST(the_bat_warns_and_then_takes_a_fly_that_stays_in_its_row)
{
    for (int dodges = 0; dodges < 2; dodges++) {
        begin_alone();
        state.night = BAT_NIGHT;
        state.bat_rest = 1;
        hold(0, 2 * BAT_WARNING_BEATS);
        assert_false(near_fly(state.bat, 50));
        hold(dodges ? BUTTON_UP : 0, TOUCH);
        hold(0, 60);
        assert_int_equal(state.lives, LIVES - 1 + dodges);
    }
}

TEST(wherever_the_fly_is_the_next_lantern_is_clear_of_webs_and_reeds)
{
    begin_play(1);
    state.night = NIGHTS - 1;
    for (int trial = 0; trial < 20000; trial++) {
        state.fly =
            (Point){LEFT_X + test_random(RIGHT_X - LEFT_X), TOP_Y + test_random(BOTTOM_Y - TOP_Y)};
        state.webs[test_random(MOST_WEBS)].x = 0;
        place_lantern();
        assert_null(web_near(state.lantern, TOUCH));
        assert_false(near_reeds(state.lantern, REED_REACH));
    }
}

TEST(the_fly_keeps_its_wings_on_the_screen)
{
    begin_alone();
    hold(BUTTON_LEFT, 70);
    assert_int_equal(state.fly.x - FLY_WIDTH / 2, 0);
    state.fly.x = RIGHT_X - 10;
    hold(BUTTON_RIGHT, 20);
    assert_int_equal(state.fly.x + FLY_WIDTH / 2, SCREEN_WIDTH - 1);
}

static const Bot BOT = {.play = gather,
                        .finished = won,
                        .showcase = beset,
                        .first_goal = in_second_night,
                        .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(a_lantern_scores_by_the_light_left_and_feeds_it),
           cmocka_unit_test(the_light_going_out_costs_a_life_even_in_the_reeds),
           cmocka_unit_test(a_wasp_stings_unless_a_flash_has_dazed_it),
           cmocka_unit_test(a_flash_never_takes_the_last_of_the_light),
           cmocka_unit_test(darkness_hides_a_web_until_the_light_or_a_flash_reaches_it),
           cmocka_unit_test(a_web_holds_the_fly_and_then_tears),
           cmocka_unit_test(a_wasp_lured_into_a_web_is_snared),
           cmocka_unit_test(a_heart_hidden_on_every_second_night_gives_a_life),
           cmocka_unit_test(the_bat_warns_and_then_takes_a_fly_that_stays_in_its_row),
           cmocka_unit_test(wherever_the_fly_is_the_next_lantern_is_clear_of_webs_and_reeds),
           cmocka_unit_test(the_fly_keeps_its_wings_on_the_screen))
