#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <stdlib.h>
#include <string.h>

#include "tests/gameworld/harness/harness.h"

enum { FORESIGHT = 24, TRIED_STEPS = 4, DANGER = 2000, WARY_ASIDE = HIT_ASIDE + 3 };
enum { SKIM_ASIDE = STAR_ASIDE + STAR_REACH + 1 };

/* What it costs to be on each row at each of the coming steps. */
typedef int Costs[FORESIGHT][SCREEN_HEIGHT];

static void weigh_rock(Rock rock, int moved, int costs[SCREEN_HEIGHT])
{
    rock.away = (int8_t)(rock.away - moved);
    for (int aside = 1 - SKIM_ASIDE; aside < SKIM_ASIDE; aside++) {
        const uint8_t row = (uint8_t)(rock_y(&rock) + aside);
        if (row < SCREEN_HEIGHT) {
            costs[row] += abs(aside) < HIT_ASIDE                   ? DANGER
                          : abs(aside) < WARY_ASIDE                ? 60 * (WARY_ASIDE - abs(aside))
                          : rock.has_star && aside * rock.side < 0 ? -6
                                                                   : 0;
        }
    }
}

static void look_out(Costs costs)
{
    uint8_t carry = state.carry;
    for (int step = 0, moved = 0; step < FORESIGHT; step++) {
        moved += advance(&carry);
        costs[step][TOP] = costs[step][BOTTOM] = 20;
        FOR_EACH(const Rock, rock, state.storm.rocks) {
            if (rock->kind && rock->kind != SPARE && abs(rock->away - moved) <= HIT_AHEAD + 2)
                weigh_rock(*rock, moved, costs[step]);
        }
    }
}

/* Further ahead, it reckons on a row a step either way. */
static void add_later_costs(Costs costs)
{
    for (int step = FORESIGHT - 2; step >= TRIED_STEPS - 1; step--) {
        const int *next = costs[step + 1];
        for (int row = TOP; row <= BOTTOM; row++) {
            int least = next[row];
            if (row > TOP && next[row - 1] < least)
                least = next[row - 1];
            if (row < BOTTOM && next[row + 1] < least)
                least = next[row + 1];
            costs[step][row] += least + abs(row - MIDDLE) / 8;
        }
    }
}

static uint8_t thread_the_storm(void)
{
    if (ticks() % 2 == 0)
        return held(BUTTON_FIRE);
    Costs costs = {0};
    look_out(costs);
    add_later_costs(costs);
    int best = 0, least = INT32_MAX;
    for (int presses = 0; presses < 1 << TRIED_STEPS; presses++) {
        Ship ship = state.ship;
        int cost = (presses & 1) != state.climbing;
        for (int step = 0; step < TRIED_STEPS; step++) {
            fly(&ship, presses >> step & 1);
            cost += costs[step][pixel_of(ship.y)];
        }
        if (cost < least)
            least = cost, best = presses;
    }
    const bool rams = state.charge == FULL_CHARGE && least > 0 && !held(BUTTON_RIGHT);
    return (best & 1 ? BUTTON_FIRE : 0) | (rams ? BUTTON_RIGHT : 0);
}

static bool reached_storm_two(void)
{
    return state.storm.number >= 2;
}

static bool won(void)
{
    return game_was_won();
}

static bool among_boulders(void)
{
    return state.storm.kind == BOULDERS && state.storm.volley > 12 && !state.safe &&
           state.climbing && state.storm.travelled > 30;
}

static void pass_by(uint8_t kind, int aside)
{
    Rock rock = {kind, HIT_AHEAD + 1, (uint8_t)(ship_y() + aside), aside < 0 ? -1 : 1,
                 0,    kind != SPARE};
    for (; rock.kind && rock.away > LAST_AWAY; rock.away--)
        meet(&rock);
}

enum { SPEEDS = 2 * TOP_SPEED / THRUST + 1 };

/* One ship for each row and each speed that can be reached without a scratch. */
typedef struct Fleet {
    Ship ships[(BOTTOM + 1) * SPEEDS];
    int count;
} Fleet;

static bool is_clear(uint8_t y)
{
    FOR_EACH(const Rock, rock, state.storm.rocks) {
        if (rock->kind && rock->kind != SPARE && distance(rock_ahead(rock), 0) <= HIT_AHEAD &&
            distance(rock_y(rock), y) < HIT_ASIDE + 1)
            return false;
    }
    return true;
}

static void fly_every_way(Fleet *fleet)
{
    static Fleet before;
    bool seen[BOTTOM + 1][SPEEDS] = {0}, clear[BOTTOM + 1];
    for (uint8_t y = TOP; y <= BOTTOM; y++)
        clear[y] = is_clear(y);
    memcpy(before.ships, fleet->ships, fleet->count * sizeof(Ship));
    before.count = fleet->count;
    fleet->count = 0;
    for (int i = 0; i < 2 * before.count; i++) {
        Ship ship = before.ships[i / 2];
        fly(&ship, i % 2);
        bool *known = &seen[pixel_of(ship.y)][(ship.speed + TOP_SPEED) / THRUST];
        if (!*known && clear[pixel_of(ship.y)])
            fleet->ships[fleet->count++] = ship;
        *known = true;
    }
}

TEST(every_storm_can_be_flown_with_a_row_to_spare_and_no_ram)
{
    static Fleet fleet;
    for (uint32_t seed = 1; seed <= 8; seed++) {
        begin_play(seed);
        fleet.ships[0] = state.ship;
        fleet.count = 1;
        while (state.storm.number <= STORMS) {
            state.safe = SAFE_STEPS;
            move_sky();
            fly_every_way(&fleet);
            assert_true(fleet.count > 0);
        }
    }
}

TEST(each_lap_has_every_kind_of_storm_in_an_order_that_varies)
{
    unsigned seconds = 0;
    for (uint32_t seed = 1; seed <= 30; seed++) {
        begin_play(seed);
        assert_int_equal(state.storm.kind, STONES);
        for (int lap = 0; lap < 2; lap++) {
            unsigned kinds = 0;
            for (int i = 0; i < KINDS; i++) {
                begin_storm(&state.storm);
                kinds |= 1U << state.storm.kind;
                seconds |= lap || i ? 0 : kinds;
            }
            assert_int_equal(kinds, (1 << KINDS) - 1);
        }
        begin_storm(&state.storm);
        assert_int_equal(state.storm.kind, THE_EYE);
    }
    assert_int_equal(seconds, (1 << KINDS) - 1);
}

TEST(the_ram_needs_a_full_charge_and_smashes_rocks)
{
    begin_play(1);
    state.charge = FULL_CHARGE - 1;
    hold(BUTTON_RIGHT, 2);
    hold(0, 2);
    assert_false(state.ramming);
    state.charge = FULL_CHARGE;
    tap(BUTTON_RIGHT);
    pass_by(STONE, 0);
    assert_true(state.ramming && state.lives == LIVES && state.charge == 0);
    assert_int_equal(score(), SMASH_POINTS);
}

TEST(the_first_rocks_come_two_volleys_apart)
{
    begin_play(1);
    int sent = 0;
    while (state.storm.volley < SPARSE_VOLLEYS - 1) {
        const uint8_t before = state.storm.next_rock;
        blow(&state.storm, VOLLEY_GAP);
        if (state.storm.volley % 2)
            assert_int_equal(state.storm.next_rock, before);
        sent += state.storm.next_rock != before;
    }
    /* A rock that would pass off the screen is not sent. */
    assert_in_range(sent, 8, (SPARSE_VOLLEYS - CALM_VOLLEYS) / 2);
}

TEST(stars_raise_the_multiplier_until_one_is_missed)
{
    begin_play(1);
    pass_by(STONE, HIT_ASIDE);
    pass_by(COMET, 1 - SKIM_ASIDE);
    assert_int_equal(score(), STAR_POINTS * (1 + 2));
    assert_true(state.charge == 2 && state.multiplier == 3);
    pass_by(STONE, SKIM_ASIDE);
    assert_int_equal(score(), STAR_POINTS * (1 + 2));
    assert_true(state.charge == 2 && state.multiplier == 1 && state.lives == LIVES);
}

TEST(a_hit_costs_one_life_and_a_heart_gives_it_back)
{
    begin_play(1);
    pass_by(STONE, HIT_ASIDE - 1);
    pass_by(STONE, 0);
    assert_true(state.lives == LIVES - 1 && state.multiplier == 1 && state.charge == 0);
    pass_by(SPARE, 0);
    assert_int_equal(state.lives, LIVES);
}

TEST(a_charged_ram_takes_one_hit)
{
    begin_play(1);
    state.charge = FULL_CHARGE;
    pass_by(STONE, 0);
    assert_true(state.lives == LIVES && state.charge == 0 && score() == 0);
    state.safe = 0;
    pass_by(STONE, 0);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(up_climbs_too_and_the_edge_is_harmless)
{
    begin_play(1);
    hold(BUTTON_UP, 40);
    assert_true(ship_y() == TOP && state.lives == LIVES);
}

static const Bot BOT = {.play = thread_the_storm,
                        .finished = won,
                        .showcase = among_boulders,
                        .first_goal = reached_storm_two};

GAME_TESTS(BOT, cmocka_unit_test(every_storm_can_be_flown_with_a_row_to_spare_and_no_ram),
           cmocka_unit_test(each_lap_has_every_kind_of_storm_in_an_order_that_varies),
           cmocka_unit_test(the_ram_needs_a_full_charge_and_smashes_rocks),
           cmocka_unit_test(the_first_rocks_come_two_volleys_apart),
           cmocka_unit_test(stars_raise_the_multiplier_until_one_is_missed),
           cmocka_unit_test(a_hit_costs_one_life_and_a_heart_gives_it_back),
           cmocka_unit_test(a_charged_ram_takes_one_hit),
           cmocka_unit_test(up_climbs_too_and_the_edge_is_harmless))
