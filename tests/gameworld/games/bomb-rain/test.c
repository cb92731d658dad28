#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <stdlib.h>

#include "tests/gameworld/harness/harness.h"

enum { MARGIN = 3, HIT = 20000, LAST_LEVEL = RAIDS * LEVELS_PER_RAID - 1 };

/* How far the bot thinks of running. */
static const int WAYS[] = {0, -5, 5, -10, 10, -15, 15, -21, 21, -28, 28, -38, 38, -52, 52};
enum { TARGETS = LENGTH_OF(WAYS) };

static void mark_the_deadly(bool alive[SCREEN_WIDTH])
{
    FOR_EACH(const Bomb, bomb, state.bombs) {
        for (int x = LEFT_X; hurts(bomb, bomb->x) && x <= RIGHT_X; x++)
            alive[x] &= !hurts(bomb, (uint8_t)x);
    }
}

/* Runs a tick with the runner out of harm's way. Returns how far he could have run in it. */
static int watch_a_tick(void)
{
    uint8_t fraction = state.run_fraction;
    const int step = step_of(&fraction);
    state.x = 192;
    state.coin_wait = state.dart_wait = 0;
    hold(0, 1);
    assert_true(in_play());
    return step;
}

static int moved(int x, int by)
{
    return x + by < LEFT_X ? LEFT_X : x + by > RIGHT_X ? RIGHT_X : x + by;
}

/* Time is counted in the rows that a plain bomb falls, in each of which the runner covers two. */
static int rows_until(const Bomb *bomb, int y)
{
    int rows = y - bomb->y;
    if (bomb->kind == AIMED && bomb->y < STREET_Y)
        rows = rows / 2 + (bomb->y < DART_FALLS_FROM ? DART_FALLS_FROM - bomb->y : 0) +
               (y > STREET_Y ? 2 : 0);
    return rows < 0 ? 0 : rows;
}

/* Adds the danger of running straight to each target and staying there. Sooner is worse. */
static void weigh(const Bomb *bomb, int costs[TARGETS])
{
    const int soon = rows_until(bomb, HARMFUL_FROM - 2),
              late = rows_until(bomb, STREET_Y + HARMFUL_BLAST + 2);
    const int reach = bomb->kind >= WIDE ? HEAVY_BLAST : BOMB_REACH, offset = state.x - bomb->x;
    for (int target = 0; target < TARGETS; target++) {
        const int way = WAYS[target], side = way < 0 ? -1 : 1, trip = way * side;
        const int from = side * offset + (trip < 2 * soon ? trip : 2 * soon);
        const int to = side * offset + (trip < 2 * late ? trip : 2 * late);
        const int gap = from > 0 ? from : to < 0 ? -to : 0;
        if (gap < reach + MARGIN)
            costs[target] += (gap < reach ? HIT : HIT / 10) / (1 + soon * soon / 16);
    }
}

/* Heads for the coin or the middle, and opens the umbrella when there is no way out. It changes its
 * buttons only twenty times a second. */
static uint8_t dodge(void)
{
    if (long_ticks() % 3)
        return held(BUTTON_STICK);
    int costs[TARGETS] = {0}, best = 0;
    FOR_EACH(const Bomb, bomb, state.bombs) {
        if (bomb->y && bomb->y < STREET_Y + HARMFUL_BLAST)
            weigh(bomb, costs);
    }
    for (int target = 0; target < TARGETS; target++) {
        const int x = state.x + WAYS[target];
        costs[target] += abs(WAYS[target]) +
                         (state.coin_life ? 4 * abs(x - state.coin_x) : abs(x - SCREEN_WIDTH / 2));
        if (costs[target] < costs[best] && x >= LEFT_X && x <= RIGHT_X)
            best = target;
    }
    const uint8_t run = WAYS[best] < 0 ? BUTTON_LEFT : WAYS[best] ? BUTTON_RIGHT : 0;
    return costs[best] > HIT / 4 ? run | BUTTON_FIRE : run;
}

static bool all_is_clear(void)
{
    return game_was_won();
}

static bool reached_raid_two(void)
{
    return state.level >= LEVELS_PER_RAID;
}

static bool runs_in_a_late_raid(void)
{
    return state.level >= 4 * LEVELS_PER_RAID && state.coin_life == COIN_LIFE - 10;
}

static int falling_bombs(void)
{
    int count = 0;
    FOR_EACH(Bomb, bomb, state.bombs)
        count += bomb->y && bomb->y < STREET_Y;
    return count;
}

TEST(bombs_fall_at_half_the_runners_speed_and_he_stops_at_the_edge)
{
    begin_play(1);
    state.bombs[10] = (Bomb){10, 10, PLAIN};
    hold(BUTTON_RIGHT, 32);
    assert_int_equal(state.x, SCREEN_WIDTH / 2 + 40);
    assert_int_equal(state.bombs[10].y, 10 + 20);
    hold(BUTTON_RIGHT, 20);
    assert_int_equal(state.x, RIGHT_X);
}

static uint8_t lives_after(uint8_t kind, uint8_t away, uint8_t buttons)
{
    begin_play(1);
    state.bombs[10] = (Bomb){state.x + away, 36, kind};
    hold(buttons, 50);
    return state.lives;
}

TEST(a_miss_scores_and_a_hit_costs_a_life)
{
    assert_int_equal(lives_after(PLAIN, BOMB_REACH, 0), LIVES);
    assert_int_equal(score(), 1);
    assert_int_equal(lives_after(PLAIN, BOMB_REACH - 1, 0), LIVES - 1);
    assert_int_equal(score(), 0);
    assert_int_equal(lives_after(WIDE, HEAVY_BLAST, 0), LIVES);
    assert_int_equal(lives_after(WIDE, HEAVY_BLAST - 1, 0), LIVES - 1);
}

TEST(an_umbrella_pops_a_bomb_and_a_coin_buys_another)
{
    assert_int_equal(lives_after(WIDE, 0, BUTTON_FIRE), LIVES);
    assert_int_equal(score(), POP_POINTS);
    assert_int_equal(state.umbrellas, 0);
    state.umbrella = 0;
    hold(0, 1);
    tap(BUTTON_FIRE);
    assert_int_equal(state.umbrella, 0);
    place_coin();
    state.x = state.coin_x;
    hold(0, 2);
    assert_int_equal(state.umbrellas, 1);
}

TEST(twins_part_and_leave_room_between_them)
{
    begin_play(1);
    state.bombs[10] = (Bomb){state.x, TWINS_PART_Y, PAIRED};
    hold(0, 60);
    assert_int_equal(state.lives, LIVES);
    assert_int_equal(score(), 2);
    assert_int_equal(lives_after(PAIRED, TWINS_SPREAD, 0), LIVES - 1);
}

TEST(a_dart_finds_a_runner_who_stands_in_the_gap)
{
    begin_play(1);
    state.level = 1;
    for (int tick = 0; tick < 2 * DART_PERIOD + 70; tick++) {
        state.gap_x = state.x;
        hold(0, 1);
    }
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(the_rain_grows_to_a_handful_and_then_to_twelve)
{
    begin_play(1);
    while (score() < 15)
        watch_a_tick();
    assert_in_range(falling_bombs(), HANDFUL - 1, HANDFUL);
    while (state.level < LAST_LEVEL)
        watch_a_tick();
    assert_in_range(falling_bombs(), 11, 15);
}

TEST(coins_in_a_row_are_worth_more_until_one_fades)
{
    begin_play(1);
    for (int coin = 1; coin <= 6; coin++) {
        const uint16_t before = score();
        place_coin();
        assert_in_range(state.coin_x, LEFT_X, RIGHT_X);
        assert_true(distance(state.coin_x, state.x) >= COIN_NEAREST);
        state.x = state.coin_x;
        hold(0, 2);
        assert_int_equal(score() - before, coin < 5 ? 5 * coin : 25);
    }
    place_coin();
    state.coin_life = 1;
    hold(0, 2);
    assert_int_equal(state.coin_points, 0);
}

/* Follows every place that a runner could have reached alive, if he ran only every other tick.
 * Darts are left out, since each follows his own place. */
TEST(the_thickest_rain_always_leaves_a_way_through)
{
    for (uint32_t seed = 0; seed < 8; seed++) {
        begin_play(seed);
        state.level = LAST_LEVEL;
        state.first_bombs = 2 * (HANDFUL - 1);
        bool alive[2][SCREEN_WIDTH] = {{[SCREEN_WIDTH / 2] = true}};
        for (int tick = 0; tick < 1500; tick++) {
            state.level_bombs = 0;
            const int step = watch_a_tick() * (tick % 2);
            const bool *before = alive[tick % 2];
            bool *after = alive[!(tick % 2)];
            for (int x = LEFT_X; x <= RIGHT_X; x++)
                after[x] = before[x] || before[moved(x, step)] || before[moved(x, -step)];
            mark_the_deadly(after);
            int room = 0;
            for (int x = LEFT_X; x <= RIGHT_X; x++)
                room += after[x];
            assert_true(room >= (tick < 60 ? 1 : 5));
        }
    }
}

TEST(a_raid_begins_with_a_lull_and_late_darts_cut_off_the_runner)
{
    begin_play(1);
    state.level = AMBUSH_LEVEL - 1;
    state.level_bombs = BOMBS_PER_LEVEL - 1;
    land_bomb();
    hold(0, 2 * LULL_TICKS - 2);
    assert_int_equal(falling_bombs(), 0);
    tap(BUTTON_LEFT);
    state.next_slot = 0;
    throw_darts();
    assert_int_equal(state.bombs[0].x, state.x);
    assert_int_equal(state.bombs[1].x, state.x - AMBUSH_LEAD);
}

static const Bot BOT = {.play = dodge,
                        .finished = all_is_clear,
                        .showcase = runs_in_a_late_raid,
                        .first_goal = reached_raid_two,
                        .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(a_raid_begins_with_a_lull_and_late_darts_cut_off_the_runner),
           cmocka_unit_test(bombs_fall_at_half_the_runners_speed_and_he_stops_at_the_edge),
           cmocka_unit_test(a_miss_scores_and_a_hit_costs_a_life),
           cmocka_unit_test(an_umbrella_pops_a_bomb_and_a_coin_buys_another),
           cmocka_unit_test(twins_part_and_leave_room_between_them),
           cmocka_unit_test(a_dart_finds_a_runner_who_stands_in_the_gap),
           cmocka_unit_test(the_rain_grows_to_a_handful_and_then_to_twelve),
           cmocka_unit_test(coins_in_a_row_are_worth_more_until_one_fades),
           cmocka_unit_test(the_thickest_rain_always_leaves_a_way_through))
