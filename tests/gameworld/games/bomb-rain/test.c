#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

enum { HORIZON = 56, SAFE_REACH = BOMB_REACH + 2 };

static bool is_deadly(int x)
{
    FOR_EACH(Bomb, bomb, state.bombs) {
        if (hurts(bomb, (uint8_t)x))
            return true;
    }
    return false;
}

/* Runs a tick with the runner out of harm's way. Returns how far he could have run in it. */
static int watch_a_tick(void)
{
    uint8_t fraction = state.run_fraction;
    const int step = step_of(&fraction);
    state.x = 192;
    hold(0, 1);
    return step;
}

static int moved(int x, int by)
{
    return x + by < LEFT_X ? LEFT_X : x + by > RIGHT_X ? RIGHT_X : x + by;
}

/* Works back from the horizon for the path that stays alive and nearest to the coin or the gap. */
static uint8_t dodge(void)
{
    enum { DEATH = 100000, CLOSE_SHAVE = 200 };
    static int costs[HORIZON][SCREEN_WIDTH];
    int steps[HORIZON];
    const int goal = state.coin_life ? state.coin_x : state.gap_x;
    Snapshot now;
    snapshot_take(&now);
    for (int tick = 0; tick < HORIZON; tick++) {
        steps[tick] = watch_a_tick();
        for (int x = 0; x < SCREEN_WIDTH; x++)
            costs[tick][x] = distance(x, goal) / 6;
        FOR_EACH(Bomb, bomb, state.bombs) {
            for (int x = moved(bomb->x, -SAFE_REACH);
                 hurts(bomb, bomb->x) && x <= moved(bomb->x, SAFE_REACH); x++)
                costs[tick][x] += hurts(bomb, (uint8_t)x) ? DEATH : CLOSE_SHAVE;
        }
    }
    snapshot_restore(&now);
    for (int tick = HORIZON - 1; tick > 0; tick--) {
        for (int x = LEFT_X; x <= RIGHT_X; x++) {
            const int *next = costs[tick];
            const int left = next[moved(x, -steps[tick])], right = next[moved(x, steps[tick])];
            const int run = left < right ? left : right;
            costs[tick - 1][x] += run < next[x] ? run : next[x];
        }
    }
    const int left = costs[0][moved(state.x, -steps[0])];
    const int right = costs[0][moved(state.x, steps[0])];
    if (costs[0][state.x] <= left && costs[0][state.x] <= right)
        return 0;
    return left < right ? BUTTON_LEFT : BUTTON_RIGHT;
}

static uint8_t stand(void)
{
    return 0;
}

static bool long_in_the_thickest_rain(void)
{
    return state.level == TOP_LEVEL && score() >= 1900;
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
    state.bombs[10] = (Bomb){10, 10};
    hold(BUTTON_RIGHT, 32);
    assert_int_equal(state.x, SCREEN_WIDTH / 2 + 40);
    assert_int_equal(state.bombs[10].y, 10 + 20);
    hold(BUTTON_RIGHT, 20);
    assert_int_equal(state.x, RIGHT_X);
}

TEST(a_miss_scores_and_a_hit_ends_the_game)
{
    begin_play(1);
    state.bombs[10] = (Bomb){state.x + BOMB_REACH, 45};
    hold(0, 40);
    assert_false(state.dead);
    assert_int_equal(score(), 1);
    state.bombs[10] = (Bomb){state.x + BOMB_REACH - 1, 45};
    hold(0, 20 + DYING_TICKS);
    assert_false(in_play());
    assert_int_equal(score(), 1);
}

TEST(the_rain_grows_to_a_handful_and_then_to_sixteen)
{
    begin_play(1);
    while (score() < 15)
        watch_a_tick();
    assert_in_range(falling_bombs(), HANDFUL - 1, HANDFUL);
    while (score() < 1030)
        watch_a_tick();
    assert_in_range(falling_bombs(), MOST_BOMBS - 1, MOST_BOMBS);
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

/* Follows every place that a runner could have reached alive, if he ran only every other tick. */
TEST(the_thickest_rain_always_leaves_a_way_through)
{
    for (uint32_t seed = 0; seed < 40; seed++) {
        begin_play(seed);
        state.level = TOP_LEVEL;
        state.first_bombs = 2 * (HANDFUL - 1);
        bool alive[2][SCREEN_WIDTH] = {{[SCREEN_WIDTH / 2] = true}};
        for (int tick = 0; tick < 1500; tick++) {
            const int step = watch_a_tick() * (tick % 2);
            const bool *before = alive[tick % 2];
            int room = 0;
            for (int x = LEFT_X; x <= RIGHT_X; x++) {
                const bool reached = before[x] || before[moved(x, step)] || before[moved(x, -step)];
                room += alive[!(tick % 2)][x] = reached && !is_deadly(x);
            }
            assert_true(room >= (tick < 60 ? 1 : 5));
        }
    }
}

static const Bot BOT = {
    .play = dodge, .finished = long_in_the_thickest_rain, .give_up = stand, .whole_runs = 3};

GAME_TESTS(BOT, cmocka_unit_test(bombs_fall_at_half_the_runners_speed_and_he_stops_at_the_edge),
           cmocka_unit_test(a_miss_scores_and_a_hit_ends_the_game),
           cmocka_unit_test(the_rain_grows_to_a_handful_and_then_to_sixteen),
           cmocka_unit_test(coins_in_a_row_are_worth_more_until_one_fades),
           cmocka_unit_test(the_thickest_rain_always_leaves_a_way_through))
