#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

static struct Sea *const sea = &state.sea;

enum { STEP_TICKS = 5, SHORT_LEG = 10, HORIZON = 30 };

static int distance_to_goal(void)
{
    if (state.divers == SEATS || (sea->oxygen < 25 && state.divers))
        return 3 * sea->y;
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
    calmly(0, FULL_OXYGEN / REFILL);
    calmly(BUTTON_DOWN, FIRST_LANE_Y - SURFACE_Y);
    state.divers = divers;
}

static Actor *place(uint8_t kind, uint8_t x)
{
    sea->actors[1] = (Actor){kind, x, FIRST_LANE_Y, -1, FIRST_LANE_Y, 0};
    return &sea->actors[1];
}

TEST(surfacing_early_costs_a_diver_or_else_a_life)
{
    dive(2);
    calmly(0, 300);
    calmly(BUTTON_UP, 60);
    assert_int_equal(state.divers, 1);
    assert_int_equal(state.lives, LIVES);
    assert_int_equal(sea->oxygen, FULL_OXYGEN);
    dive(0);
    calmly(BUTTON_UP, 60);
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
    assert_int_equal(score(), SEATS * POINTS + 77);
    power_cycle();
    assert_int_equal(state.first, 1);
}

TEST(running_out_of_oxygen_costs_a_life_and_a_diver)
{
    dive(3);
    calmly(0, (FULL_OXYGEN - 2) * BREATH_TICKS);
    assert_int_equal(state.lives, LIVES);
    calmly(0, 2 * BREATH_TICKS);
    assert_int_equal(state.lives, LIVES - 1);
    assert_int_equal(state.divers, 2);
}

TEST(a_torpedo_kills_only_underwater_and_a_thousand_points_give_a_life)
{
    begin_play(1);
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

TEST(a_submarine_shoots_and_a_squid_changes_lanes)
{
    dive(0);
    const Actor *submarine = place(SUBMARINE, 127);
    calmly(0, 110);
    assert_int_equal(state.lives, LIVES - 1);
    assert_true(submarine->x > sea->x + 20);
    dive(0);
    sea->y = DEEPEST_Y;
    sea->x = MARGIN;
    const Actor *squid = place(SQUID, 127);
    calmly(0, 270);
    assert_int_equal(squid->y, DEEPEST_Y);
}

static bool past_the_top_level(void)
{
    return state.level > TOP_LEVEL + 1;
}

static bool crowded(void)
{
    int seen = 0;
    FOR_EACH(const Actor, actor, sea->actors)
        seen += actor->kind && actor->x < SCREEN_WIDTH;
    return seen >= 10;
}

TEST(an_enemy_torpedo_is_heard)
{
    dive(0);
    calmly(0, 30);
    place(SUBMARINE, 127);
    while (!sea->actors[GROUP + 1].kind) {
        assert_int_equal(tone(), 0);
        calmly(0, 1);
    }
    assert_int_not_equal(tone(), 0);
}

static const Bot BOT = {
    .play = rescue, .finished = past_the_top_level, .showcase = crowded, .whole_runs = 3};

GAME_TESTS(BOT, cmocka_unit_test(surfacing_early_costs_a_diver_or_else_a_life),
           cmocka_unit_test(six_divers_clear_the_level_with_a_bonus_for_oxygen),
           cmocka_unit_test(running_out_of_oxygen_costs_a_life_and_a_diver),
           cmocka_unit_test(a_torpedo_kills_only_underwater_and_a_thousand_points_give_a_life),
           cmocka_unit_test(a_submarine_shoots_and_a_squid_changes_lanes),
           cmocka_unit_test(an_enemy_torpedo_is_heard))
