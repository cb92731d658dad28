#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <stdlib.h>

#include "tests/gameworld/harness/harness.h"

/* The bot charts the cost of reaching the pad from each pixel, dearer near rock, and flies downhill
 * on that chart. */
enum { COLUMNS = FIELD_WIDTH - HULL_WIDTH + 1, ROWS = SCREEN_HEIGHT, FAR = 1 << 20, MARGIN = 4 };
enum { LOOK_AHEAD = 7, PAD_OFFSET = (DECK - HULL_WIDTH) / 2 };
static int charts[SITES_LEVELS][2][ROWS][COLUMNS];
static bool charted[SITES_LEVELS][2];
/* Whether the chart in use leads to the crystal instead. */
static bool fetching;

static int toll_at(int x, int y)
{
    int toll = 2;
    for (int reach = 0; reach <= MARGIN; reach++) {
        for (int side = 0; side < 9; side++) {
            if (touches_rock((uint8_t)(x + (side % 3 - 1) * reach),
                             (uint8_t)(y + (side / 3 - 1) * reach)))
                toll += reach ? 2 * (MARGIN + 1 - reach) : FAR;
        }
    }
    return toll;
}

static int cost_at(int x, int y)
{
    return x < 0 || x >= COLUMNS || y < 0 || y >= ROWS ? FAR : charts[state.site][fetching][y][x];
}

static void step_downhill(int *x, int *y)
{
    const int from_x = *x, from_y = *y;
    for (int side = 0; side < 9; side++) {
        if (cost_at(from_x + side % 3 - 1, from_y + side / 3 - 1) < cost_at(*x, *y)) {
            *x = from_x + side % 3 - 1;
            *y = from_y + side / 3 - 1;
        }
    }
}

static void make_chart(void)
{
    static int tolls[ROWS][COLUMNS];
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            tolls[y][x] = toll_at(x, y);
            charts[state.site][fetching][y][x] = FAR;
        }
    }
    const Site site = SITE_TERMS[state.site];
    if (fetching)
        charts[state.site][1][site.crystal_y][site.crystal_x] = 0;
    else
        charts[state.site][0][state.pad_y - HULL_HEIGHT - MARGIN][state.pad_x + PAD_OFFSET] = 0;
    for (int sweep = 0; sweep < 16; sweep++) {
        for (int place = 0; place < ROWS * COLUMNS; place++) {
            const int x = sweep & 1 ? place % COLUMNS : COLUMNS - 1 - place % COLUMNS;
            const int y = sweep & 2 ? place / COLUMNS : ROWS - 1 - place / COLUMNS;
            for (int side = 0; side < 9; side++) {
                const int cost =
                    cost_at(x + side % 3 - 1, y + side / 3 - 1) + tolls[y][x] + !(side % 2);
                if (cost < cost_at(x, y))
                    charts[state.site][fetching][y][x] = cost;
            }
        }
    }
    charted[state.site][fetching] = true;
}

static uint8_t steer(void)
{
    const Craft *craft = &state.craft;
    int x = pixel_of(craft->x), y = pixel_of(craft->y);
    const int height = state.pad_y - HULL_HEIGHT - y;
    const bool final =
        !fetching && abs(x - state.pad_x - PAD_OFFSET) <= 3 && height >= 0 && height <= MARGIN + 3;
    for (int steps = 0; steps < LOOK_AHEAD; steps++)
        step_downhill(&x, &y);
    const int drift = (x * 256 + 128 - craft->x) / 44;
    const int descent = final ? 12 : (y * 256 + 128 - craft->y) / 52;
    uint8_t buttons = craft->descent > descent ? BUTTON_FIRE : 0;
    if (abs(drift - craft->drift) > 3)
        buttons |= drift < craft->drift ? BUTTON_LEFT : BUTTON_RIGHT;
    return buttons;
}

/* It changes its buttons only ten times a second. */
static uint8_t pilot(void)
{
    if (!charted[state.site][fetching])
        make_chart();
    if (state.phase == WAITING && state.age > 40)
        return ticks() % 2 ? BUTTON_DOWN : 0;
    if (state.phase != FLYING)
        return 0;
    return ticks() % 6 ? held(BUTTON_STICK | BUTTON_FIRE) : steer();
}

static uint8_t collector(void)
{
    fetching = !state.craft.has_crystal;
    const uint8_t buttons = pilot();
    fetching = false;
    return buttons;
}

static bool has_won(void)
{
    return game_was_won();
}

static bool has_landed(void)
{
    return state.site > 0;
}

static bool deep_in_last_site(void)
{
    return state.site == SITES_LEVELS - 1 && pixel_of(state.craft.x) > 50 && state.craft.burning;
}

static void launch(uint8_t site)
{
    power_on();
    state.first_site = state.progress.furthest = site;
    press_start(1);
    hold(0, 1);
}

static void place_above_pad(int offset, int8_t descent, uint8_t notches)
{
    launch(0);
    state.craft = (Craft){.x = (uint16_t)((state.pad_x + offset) << 8),
                          .y = (uint16_t)(((state.pad_y - HULL_HEIGHT) << 8) - 1),
                          .descent = (int8_t)(descent - 1),
                          .notches = notches};
}

static void arrive(int offset, int8_t descent, uint8_t notches)
{
    place_above_pad(offset, descent, notches);
    hold(0, 40);
}

TEST(thrust_matches_gravity_and_burns_four_times_a_thrusters_fuel)
{
    launch(0);
    hold(0, 9);
    assert_int_equal(state.craft.descent, 10);
    hold(BUTTON_FIRE, 10);
    assert_int_equal(state.craft.descent, 0);
    assert_int_equal(state.craft.burnt, 40);
    hold(BUTTON_RIGHT, 10);
    hold(0, 10);
    assert_int_equal(state.craft.drift, 10);
    assert_int_equal(state.craft.burnt, 50);
    state.craft.notches = 0;
    hold(BUTTON_FIRE | BUTTON_LEFT, 10);
    assert_int_equal(state.craft.descent, 30);
    assert_int_equal(state.craft.drift, 10);
}

TEST(with_jets_chosen_a_thruster_pushes_the_other_way)
{
    power_on();
    tap(BUTTON_UP);
    power_cycle();
    press_start(1);

    hold(BUTTON_LEFT, 5);
    assert_int_equal(state.craft.drift, 5);
}

TEST(a_landing_needs_the_whole_craft_on_the_pad_at_a_safe_speed)
{
    for (int offset = -1; offset <= 10; offset++) {
        arrive(offset, SAFE_SPEED, 0);
        assert_int_equal(state.phase, offset < 0 || offset > 9 ? WRECKED : LANDED);
    }
    assert_true(state.shown_descent > SAFE_SPEED);
    arrive(4, SAFE_SPEED + 1, 0);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(softness_and_spare_fuel_earn_stars_that_pay_and_are_saved)
{
    const struct {
        int8_t descent;
        uint8_t notches;
    } landings[] = {{40, 5}, {30, 5}, {18, 5}, {18, 6}};
    for (uint8_t stars = 0; stars < LENGTH_OF(landings); stars++) {
        arrive(4, landings[stars].descent, landings[stars].notches);
        hold(0, LANDED_TICKS);
        assert_int_equal(score(), 10 * (1 + stars));
        assert_int_equal(state.site, 1);
        power_cycle();
        assert_int_equal(state.progress.stars[0], stars);
        tap(BUTTON_RIGHT);
        tap(BUTTON_RIGHT);
        assert_int_equal(state.site, 1);
    }
}

TEST(a_sideways_landing_is_a_crash_and_the_panel_says_so)
{
    static const int8_t DRIFTS[] = {SAFE_DRIFT, -SAFE_DRIFT, SAFE_DRIFT + 1, -SAFE_DRIFT - 1, 96};
    for (int i = 0; i < LENGTH_OF(DRIFTS); i++) {
        place_above_pad(4, SOFTEST_SPEED, FUEL_NOTCHES);
        state.craft.drift = DRIFTS[i];
        hold(0, 1);
        assert_int_equal(state.phase, i < 2 ? LANDED : WRECKED);
        assert_int_equal(is_safe(state.shown_drift, state.shown_descent), i < 2);
    }
}

TEST(a_crystal_refuels_and_pays_and_is_saved_once_landed)
{
    launch(0);
    state.craft.x = FINE(SITE_TERMS[0].crystal_x);
    state.craft.y = FINE(SITE_TERMS[0].crystal_y);
    state.craft.notches = 2;
    hold(0, 2);
    assert_int_equal(state.craft.notches, 2 + CRYSTAL_NOTCHES);
    assert_int_equal(score(), 0);
    place_above_pad(4, SOFT_SPEED, 0);
    state.craft.has_crystal = true;
    hold(0, LANDED_TICKS);
    assert_int_equal(score(), 10 * (3 + 1));
    power_cycle();
    assert_int_equal(state.progress.stars[0], CRYSTAL_WON + 1);
}

TEST(every_crystal_can_be_fetched_and_landed)
{
    for (uint8_t site = 0; site < SITES_LEVELS; site++) {
        launch(site);
        while (state.phase == FLYING)
            hold(collector(), 1);
        assert_true(state.phase == LANDED && state.craft.has_crystal);
    }
}

TEST(the_whole_mission_outscores_any_failure)
{
    unsigned best_failure = 0, worst_win = MISSION_POINTS;
    for (int site = 0; site < SITES_LEVELS; site++) {
        worst_win += SITE_TERMS[site].points;
        best_failure += site < SITES_LEVELS - 1 ? SITE_TERMS[site].points * (3U + MOST_STARS) : 0;
    }
    assert_true(worst_win > best_failure);
}

TEST(four_crashes_end_the_game_even_if_nothing_is_pressed)
{
    launch(0);
    hold(0, 1500);
    assert_false(in_play());
    assert_int_equal(state.lives, 0);
}

TEST(every_site_starts_clear_and_can_be_finished_with_three_stars)
{
    for (uint8_t site = 0; site < (uint8_t)SITES_LEVELS; site++) {
        launch(site);
        hold(0, 30);
        assert_int_equal(state.phase, FLYING);
        next_craft();
        while (state.phase < LANDED)
            hold(pilot(), 1);

        assert_int_equal(state.phase, LANDED);
        assert_int_equal(state.stars, MOST_STARS);
        assert_false(state.craft.has_crystal);
        hold(0, LANDED_TICKS);
        assert_true(site == SITES_LEVELS - 1 ? game_was_won() : state.site == site + 1);
    }
}

static int8_t descent_after_vent(uint8_t tick, uint8_t aside)
{
    launch(1);
    state.craft = (Craft){.x = FINE(terms()->vent_x - HULL_WIDTH / 2 + aside),
                          .y = FINE(terms()->vent_y - STEAM_RISE),
                          .vent_tick = tick};
    hold(0, 10);
    return state.craft.descent;
}

TEST(a_vent_warns_and_then_lifts_only_what_is_over_it)
{
    assert_int_equal(descent_after_vent(HISS_TICK, 0), 10);
    assert_int_equal(descent_after_vent(BLOW_TICK, 0), -10);
    assert_int_equal(descent_after_vent(BLOW_TICK, STEAM_REACH + 1), 10);
}

TEST(the_first_pad_is_straight_below_the_start)
{
    launch(0);
    while (state.phase == FLYING)
        hold(state.craft.descent > SOFT_SPEED ? BUTTON_FIRE : 0, 1);
    assert_int_equal(state.phase, LANDED);
}

TEST(a_crash_names_its_cause)
{
    arrive(4, SAFE_SPEED + 1, FUEL_NOTCHES);
    assert_int_equal(state.fault, FELL_FAST);
    arrive(4, SAFE_SPEED + 1, 0);
    assert_int_equal(state.fault, RAN_DRY);
    place_above_pad(4, SOFT_SPEED, FUEL_NOTCHES);
    state.craft.drift = SAFE_DRIFT + 1;
    hold(0, 1);
    assert_int_equal(state.fault, SKIDDED);
    place_above_pad(-4, 1, FUEL_NOTCHES);
    while (state.phase == FLYING)
        hold(state.craft.descent > SOFTEST_SPEED ? BUTTON_FIRE : 0, 1);
    assert_int_equal(state.phase, WRECKED);
    assert_int_equal(state.fault, HIT_ROCK);
}

static const Bot BOT = {.play = pilot,
                        .finished = has_won,
                        .first_goal = has_landed,
                        .showcase = deep_in_last_site,
                        .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(a_vent_warns_and_then_lifts_only_what_is_over_it),
           cmocka_unit_test(the_first_pad_is_straight_below_the_start),
           cmocka_unit_test(a_crash_names_its_cause),
           cmocka_unit_test(thrust_matches_gravity_and_burns_four_times_a_thrusters_fuel),
           cmocka_unit_test(with_jets_chosen_a_thruster_pushes_the_other_way),
           cmocka_unit_test(a_landing_needs_the_whole_craft_on_the_pad_at_a_safe_speed),
           cmocka_unit_test(softness_and_spare_fuel_earn_stars_that_pay_and_are_saved),
           cmocka_unit_test(a_sideways_landing_is_a_crash_and_the_panel_says_so),
           cmocka_unit_test(a_crystal_refuels_and_pays_and_is_saved_once_landed),
           cmocka_unit_test(every_crystal_can_be_fetched_and_landed),
           cmocka_unit_test(the_whole_mission_outscores_any_failure),
           cmocka_unit_test(four_crashes_end_the_game_even_if_nothing_is_pressed),
           cmocka_unit_test(every_site_starts_clear_and_can_be_finished_with_three_stars))
