#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <string.h>

#include "tests/gameworld/harness/harness.h"

/* The bot hops at a human's pace, and searches the real game for a way home. */
enum { PACE = 15, LONGEST_PLAN = 100 };
static uint8_t plan[LONGEST_PLAN];
static bool visited[LONGEST_PLAN][BANK_ROW + 1][256];

static bool finds_home(int depth)
{
    static const uint8_t MOVES[] = {BUTTON_UP, 0, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_DOWN};
    if (depth >= LONGEST_PLAN || visited[depth][state.frog.row][state.frog.x])
        return false;
    visited[depth][state.frog.row][state.frog.x] = true;
    const uint8_t homes = state.homes;
    Snapshot before;
    snapshot_take(&before);
    for (size_t move = 0; move < sizeof MOVES; move++) {
        plan[depth] = MOVES[move];
        hold(MOVES[move], 1);
        hold(0, PACE - 1);
        const bool found = !state.frog.dying && (state.homes != homes || finds_home(depth + 1));
        snapshot_restore(&before);
        if (found)
            return true;
    }
    return false;
}

/* A frog's clock counts the ticks since it set out. */
static uint8_t follow_plan(void)
{
    static bool stale;
    stale |= bot_was_surprised();
    const int age = (FULL_CLOCK - state.frog.clock) * NOTCH_TICKS + state.frog.notch;
    if (state.party || state.frog.dying || age % PACE != PACE - 1)
        return 0;
    if (age < PACE || stale) {
        memset(visited, 0, sizeof visited);
        stale = !finds_home(age / PACE);
    }
    return stale ? 0 : plan[age / PACE];
}

static uint8_t sit(void)
{
    return 0;
}

static bool past_top_level(void)
{
    return state.level > TOP_LEVEL;
}

static void put_frog_on(uint8_t row, Tile tile)
{
    for (;; hold(0, 1)) {
        for (uint8_t x = 50; x < 70; x++) {
            if (tile_at(row, x - 3) == tile && tile_at(row, x + 3) == tile) {
                state.frog.row = row;
                state.frog.x = x;
                return;
            }
        }
    }
}

static void hop_home(uint8_t x)
{
    state.frog.row = state.frog.furthest = FIRST_RIVER_ROW;
    state.frog.x = x;
    state.fly = 0;
    hold(BUTTON_FIRE, 1);
    hold(0, 1);
}

TEST(a_press_is_one_hop_and_only_a_new_row_scores)
{
    begin_play(1);
    state.level = 2;
    put_frog_on(6, EMPTY);
    while (tile_at(6, state.frog.x + 8) || tile_at(6, state.frog.x) || tile_at(6, state.frog.x - 8))
        state.frog.x++;
    state.frog.row = BANK_ROW;
    hold(BUTTON_UP, 3);
    assert_int_equal(state.frog.row, 6);
    hold(0, 1);
    tap(BUTTON_DOWN);
    assert_int_equal(state.frog.row, BANK_ROW);
    tap(BUTTON_FIRE);
    assert_int_equal(state.frog.row, 6);
    assert_int_equal(score(), 2);
}

TEST(traffic_water_and_crocodiles_kill)
{
    const struct {
        uint8_t row;
        Tile tile;
    } dangers[] = {{4, LORRY_TAIL}, {3, EMPTY}, {1, CROCODILE}};
    for (size_t i = 0; i < LENGTH_OF(dangers); i++) {
        begin_play(1);
        state.level = 3;
        put_frog_on(dangers[i].row, dangers[i].tile);
        hold(0, 1);
        assert_int_equal(state.lives, LIVES - 1);
    }
}

TEST(a_log_carries_the_frog_until_it_leaves_the_screen)
{
    begin_play(1);
    put_frog_on(3, LOG);
    while (!state.frog.dying)
        hold(0, 1);
    assert_int_equal(state.frog.x, FIELD_WIDTH);
}

TEST(a_diving_turtle_drowns_its_rider_but_a_plain_one_does_not)
{
    for (Tile tile = TURTLE; tile <= (Tile)DIVER; tile++) {
        begin_play(1);
        put_frog_on(2, tile);
        state.tide = SINKING_TIDE;
        hold(0, SUNK_TIDE - SINKING_TIDE - 1);
        assert_int_equal(state.lives, LIVES);
        hold(0, 1);
        assert_int_equal(state.lives, LIVES - (tile == DIVER));
    }
}

TEST(a_home_pays_for_the_time_left_and_takes_one_frog)
{
    begin_play(1);
    state.frog.clock = 20;
    hop_home(3);
    assert_int_equal(score(), 1 + HOME_POINTS + 20);
    assert_int_equal(state.homes, 1);
    hop_home(20);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(idling_ends_the_game)
{
    begin_play(1);
    autoplay(sit, LIVES * (FULL_CLOCK * NOTCH_TICKS + DYING_TICKS));
    assert_false(in_play());
}

TEST(every_level_can_be_crossed_at_a_human_pace)
{
    for (uint32_t seed = 0; seed < 48; seed++) {
        begin_play(seed);
        const uint8_t level = (uint8_t)(1 + seed % 12);
        state.level = level;
        while (state.level == level) {
            hold(follow_plan(), 1);
            assert_int_equal(state.frog.dying, 0);
        }
        assert_int_equal(state.homes, 0);
    }
}

static const Bot BOT = {.play = follow_plan, .finished = past_top_level, .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(a_press_is_one_hop_and_only_a_new_row_scores),
           cmocka_unit_test(traffic_water_and_crocodiles_kill),
           cmocka_unit_test(a_log_carries_the_frog_until_it_leaves_the_screen),
           cmocka_unit_test(a_diving_turtle_drowns_its_rider_but_a_plain_one_does_not),
           cmocka_unit_test(a_home_pays_for_the_time_left_and_takes_one_frog),
           cmocka_unit_test(idling_ends_the_game),
           cmocka_unit_test(every_level_can_be_crossed_at_a_human_pace))
