#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/gesture.h"
#include "tests/gameworld/harness/harness.h"

static struct Sea *const sea = &state.sea;

enum { STEP_TICKS = 5, SHORT_LEG = 10, HORIZON = 30 };

static int distance_to_goal(void)
{
    if (state.divers + state.safe == SEATS || sea->oxygen < 25 ||
        (sea->y < DIVED_Y && sea->oxygen < FULL_OXYGEN - 50))
        return 3 * sea->y;
    if (state.kraken_health)
        return distance(sea->x, 60) / 8 + distance(sea->y, sea->kraken.y) + (sea->facing ? 20 : 0);
    int nearest = 100 + distance(sea->x, 64) + distance(sea->y, FIRST_LANE_Y + LANE);
    FOR_EACH(const Actor, actor, sea->actors) {
        const int away = distance(actor->x, sea->x) + distance(actor->y, sea->y);
        if (actor->kind == DIVER && actor->x < SCREEN_WIDTH && away < nearest)
            nearest = away;
    }
    return nearest;
}

/* Tries two legs of steering through the game's own update. */
static int worth_of(uint8_t first, uint8_t second)
{
    const Runtime before = runtime;
    const struct State origin = state;
    int worth = 0;
    for (int tick = 0; tick < HORIZON && !sea->delivering; tick++) {
        runtime.ticks++;
        input_latch((tick < SHORT_LEG ? first : second) | BUTTON_FIRE);
        update();
        if (sea->wreck) {
            worth = 100 * tick - 100000;
            break;
        }
        if (tick == STEP_TICKS)
            worth -= distance_to_goal();
    }
    if (origin.sea.oxygen >= 25)
        worth += 300 * state.divers;
    state = origin;
    runtime = before;
    return worth;
}

static uint8_t rescue(void)
{
    static uint8_t choice;
    if (runtime.ticks % STEP_TICKS || sea->wreck || sea->delivering)
        return choice | BUTTON_FIRE;
    int best = INT32_MIN;
    for (int way = 0; way < 27; way++) {
        const uint8_t first = (uint8_t)(way % 3 | way / 3 % 3 << 2);
        const int worth = worth_of(first, (uint8_t)(way / 9 << 2));
        if (worth > best) {
            best = worth;
            choice = first;
        }
    }
    return choice | BUTTON_FIRE;
}

/* Holds the buttons while no new traffic arrives. */
static void calmly(uint8_t buttons, int count)
{
    while (count--) {
        FOR_EACH(Timer, arrival, sea->arrivals)
            *arrival = 100;
        hold(buttons, 1);
    }
}

static void dive(uint8_t divers)
{
    begin_play(1);
    state.chest_x = 0;
    sea->actors[LANE_ACTORS].kind = NOTHING;
    sea->y = FIRST_LANE_Y;
    state.divers = divers;
}

static Actor *place(uint8_t kind, uint8_t x)
{
    sea->actors[1] = (Actor){kind, x, FIRST_LANE_Y, -1, FIRST_LANE_Y, 0};
    return &sea->actors[1];
}

TEST(surfacing_empty_only_refills_the_air)
{
    dive(0);
    calmly(BUTTON_DOWN, 8);
    calmly(0, 32);
    calmly(BUTTON_UP, 60);
    assert_int_equal(state.lives, LIVES);
    assert_int_equal(sea->oxygen, FULL_OXYGEN);
}

TEST(a_small_load_is_safe_but_pays_less_and_lingering_brings_the_boat)
{
    dive(2);
    calmly(BUTTON_UP, 80);
    assert_int_equal(state.safe, 2);
    assert_int_equal(score(), 3 * DIVER_POINTS);
    calmly(0, 500);
    assert_int_equal(state.lives, LIVES - 1);
    assert_int_equal(state.safe, 2);
}

TEST(the_chest_pays_once_and_kills_only_while_there_are_bounties)
{
    dive(0);
    state.bounties = 0;
    const Actor *shark = place(SHARK, 110);
    calmly(BUTTON_FIRE, 30);
    assert_int_equal(shark->kind, NOTHING);
    state.chest_x = sea->x;
    calmly(BUTTON_DOWN, 60);
    assert_int_equal(score(), CHEST_POINTS);
}

TEST(the_kraken_wrecks_a_still_sub_and_keeps_its_wounds)
{
    dive(0);
    state.level = KRAKEN_EVERY - 1;
    begin_level();
    const uint8_t health = state.kraken_health;
    calmly(BUTTON_FIRE, 40);
    calmly(0, 220);
    assert_int_equal(state.lives, LIVES - 1);
    assert_in_range(state.kraken_health, 1, health - 1);
}

TEST(the_boat_drops_a_mine_on_the_sub_in_later_levels)
{
    dive(0);
    state.level = PATROL_LEVEL;
    sea->y = DEEPEST_Y;
    calmly(0, 520);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(six_divers_clear_the_level_with_a_bonus_for_oxygen)
{
    dive(SEATS);
    const Actor *seventh = place(DIVER, sea->x);
    calmly(0, 1);
    assert_int_equal(seventh->kind, DIVER);
    sea->oxygen = 77;
    sea->breath = 0;
    sea->y = SURFACE_Y;
    calmly(0, 165);
    calmly(0, 85);
    assert_int_equal(score(), 21 * DIVER_POINTS + 77);
    power_cycle();
    assert_int_equal(state.first, 1);
}

TEST(running_out_of_oxygen_costs_a_life_and_the_divers_aboard)
{
    dive(3);
    calmly(0, (FULL_OXYGEN - 2) * (BREATH_TICKS - 3));
    assert_int_equal(state.lives, LIVES);
    calmly(0, 2 * BREATH_TICKS + WRECK_TICKS);
    assert_int_equal(state.lives, LIVES - 1);
    assert_int_equal(state.divers, 0);
}

TEST(a_torpedo_kills_only_underwater_and_two_thousand_points_give_a_life)
{
    dive(0);
    calmly(BUTTON_UP, 20);
    tap(BUTTON_FIRE);
    assert_int_equal(sea->shot.kind, NOTHING);
    dive(0);
    state.towards_life = POINTS_PER_LIFE - POINTS;
    const Actor *shark = place(SHARK, 110);
    calmly(BUTTON_FIRE, 30);
    assert_int_equal(shark->kind, NOTHING);
    assert_int_equal(score(), POINTS);
    assert_int_equal(state.lives, LIVES + 1);
}

TEST(a_puffer_spits_and_a_squid_changes_lanes)
{
    dive(0);
    const Actor *puffer = place(PUFFER, 127);
    calmly(0, 110);
    assert_int_equal(state.lives, LIVES - 1);
    assert_true(puffer->x > sea->x + 20);
    dive(0);
    sea->y = DEEPEST_Y;
    sea->x = MARGIN;
    const Actor *squid = place(SQUID, 127);
    calmly(0, 270);
    assert_int_equal(squid->y, DEEPEST_Y);
}

TEST(a_clumsy_pause_leaves_it_at_its_height)
{
    for (int way = 0; way < 4; way++) {
        begin_play(1);
        pause_clumsily(way & 1 ? BUTTON_UP : BUTTON_DOWN, LONGEST_LEAD, way & 2);
        assert_int_equal(sea->y, FIRST_LANE_Y + LANE);
    }
}

static bool won(void)
{
    return game_was_won();
}

static bool on_the_third_level(void)
{
    return state.level >= 2;
}

static bool crowded(void)
{
    int seen = 0;
    FOR_EACH(const Actor, actor, sea->actors)
        seen += actor->kind && actor->x < SCREEN_WIDTH;
    return seen >= 8;
}

TEST(a_spine_is_heard)
{
    dive(0);
    calmly(0, 30);
    place(PUFFER, 127);
    while (!sea->actors[GROUP + 1].kind) {
        assert_int_equal(tone(), 0);
        calmly(0, 1);
    }
    assert_int_not_equal(tone(), 0);
}

TEST(a_new_pilot_meets_a_diver_before_any_danger)
{
    for (uint32_t seed = 0; seed < 50; seed++) {
        begin_play(seed);
        hold(0, 3 * TICKS_PER_SECOND);
        assert_int_equal(state.divers, 1);
        assert_int_equal(state.lives, LIVES);
    }
}

static const Bot BOT = {.play = rescue,
                        .finished = won,
                        .first_goal = on_the_third_level,
                        .showcase = crowded,
                        .whole_runs = 3};

GAME_TESTS(BOT, cmocka_unit_test(surfacing_empty_only_refills_the_air),
           cmocka_unit_test(a_small_load_is_safe_but_pays_less_and_lingering_brings_the_boat),
           cmocka_unit_test(the_chest_pays_once_and_kills_only_while_there_are_bounties),
           cmocka_unit_test(the_kraken_wrecks_a_still_sub_and_keeps_its_wounds),
           cmocka_unit_test(the_boat_drops_a_mine_on_the_sub_in_later_levels),
           cmocka_unit_test(six_divers_clear_the_level_with_a_bonus_for_oxygen),
           cmocka_unit_test(running_out_of_oxygen_costs_a_life_and_the_divers_aboard),
           cmocka_unit_test(a_torpedo_kills_only_underwater_and_two_thousand_points_give_a_life),
           cmocka_unit_test(a_puffer_spits_and_a_squid_changes_lanes),
           cmocka_unit_test(a_clumsy_pause_leaves_it_at_its_height),
           cmocka_unit_test(a_spine_is_heard),
           cmocka_unit_test(a_new_pilot_meets_a_diver_before_any_danger))
