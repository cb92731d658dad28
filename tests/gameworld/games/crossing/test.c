#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <string.h>

#include "tests/gameworld/harness/gesture.h"

/* The bot hops at a human's pace, and like a person it wants a few ticks to spare at each end. */
enum { PACE = 15, LONGEST_PLAN = 48, SPARE_TICKS = 4, MOST_STEPS = 1 << 16 };
static const uint8_t MOVES[] = {BUTTON_UP, 0, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_DOWN};
static uint8_t plan[LONGEST_PLAN];

/* How far a lane moves in this many ticks from now. */
static int travel_in(uint8_t row, int ticks)
{
    return speed_of(row) * ((state.tide % 2 + ticks) / 2);
}

static bool can_hop_later(uint8_t row, uint8_t x, int when)
{
    const uint8_t tide = state.tide, guarded = state.guarded;
    bool can = true;
    for (int tick = 1; row == HOME_ROW && tick < when + SPARE_TICKS; tick++) {
        turn_tide();
        can &= tick < when || can_hop_to(row, x);
    }
    state.tide = tide;
    state.guarded = guarded;
    return row == HOME_ROW ? can : can_hop_to(row, x);
}

static int drift(uint8_t row, int from, int to)
{
    if (row == HOME_ROW || !is_river(row))
        return 0;
    const int start = state.travel[row - 1] + 0x10000;
    const int pixels = (start + travel_in(row, to)) / 256 - (start + travel_in(row, from)) / 256;
    return runs_right(row) ? pixels : -pixels;
}

/* For a frog that arrives in `when` ticks, and stays until its next hop. */
static bool is_safe_stay(uint8_t row, uint8_t x, int when, int spare)
{
    if (row == HOME_ROW || row == BANK_ROW)
        return true;
    const Fine travel = state.travel[row - 1];
    const uint8_t tide = state.tide;
    bool safe = true;
    for (int tick = when; safe && tick <= when + PACE + spare; tick += 3) {
        state.tide = tide;
        const uint8_t there = x + drift(row, when, tick);
        state.travel[row - 1] = travel + travel_in(row, tick);
        state.tide = tide + tick;
        safe = !is_deadly(row, there);
        if (safe && spare && tick == when && is_river(row))
            safe = !is_deadly(row, there - spare) && !is_deadly(row, there + spare);
        state.travel[row - 1] = travel;
    }
    state.tide = tide;
    return safe;
}

/* The shortest way home, breadth first. Returns its length, or 0. */
static int plan_a_way(bool by_the_fly, int spare)
{
    static struct Step {
        uint8_t row, x, depth, move;
        bool hungry;
        int before;
    } steps[MOST_STEPS];
    static bool seen[LONGEST_PLAN][BANK_ROW + 1][2][FIELD_WIDTH];
    memset(seen, 0, sizeof seen);
    steps[0] = (struct Step){state.frog.row, state.frog.x, .hungry = by_the_fly};
    for (int next = 0, count = 1; next < count && steps[next].depth < LONGEST_PLAN; next++) {
        const struct Step from = steps[next];
        const int when = 1 + from.depth * PACE;
        const uint8_t here = from.x + drift(from.row, from.depth ? when - PACE : 0, when);
        for (size_t move = 0; move < sizeof MOVES; move++) {
            const uint8_t row = from.row + stick_y(MOVES[move]),
                          x = here + SIDE_HOP * stick_x(MOVES[move]);
            const bool hungry =
                from.hungry && (row != state.fly_row || distance(x, state.fly_x) > TONGUE);
            if (!can_hop_later(row, x, when) || seen[from.depth][row][hungry][x] ||
                (row == HOME_ROW && hungry))
                continue;
            seen[from.depth][row][hungry][x] = true;
            if (!is_safe_stay(row, x, when, spare))
                continue;
            steps[count++] = (struct Step){row, x, from.depth + 1, MOVES[move], hungry, next};
            if (row != HOME_ROW)
                continue;
            for (int step = count - 1; step; step = steps[step].before)
                plan[steps[step].depth - 1] = steps[step].move;
            return from.depth + 1;
        }
    }
    return 0;
}

/* It goes for one fly each trip, while there is time. */
static uint8_t follow_plan(void)
{
    static int length, played;
    const Frog *frog = &state.frog;
    const int age = (FULL_CLOCK - frog->clock) * NOTCH_TICKS + frog->notch;
    if (bot_was_surprised() || age < PACE - 1)
        length = 0;
    if (state.party || frog->dying || frog->row == HOME_ROW || age % PACE != PACE - 1)
        return 0;
    if (played >= length) {
        played = 0;
        length = !frog->flies && frog->clock > FULL_CLOCK - 6 ? plan_a_way(true, SPARE_TICKS) : 0;
        for (int spare = SPARE_TICKS; !length && spare >= 0; spare -= SPARE_TICKS)
            length = plan_a_way(false, spare);
    }
    return length ? plan[played++] : 0;
}

static uint8_t sit(void)
{
    return 0;
}

static bool won(void)
{
    return game_was_won();
}

static bool filled_the_homes(void)
{
    return state.level > 1;
}

static bool between_road_and_river(void)
{
    return state.level == 3 && state.frog.row == 4 && state.camera == ROW && !state.frog.hop &&
           state.homes;
}

static void begin_at(uint8_t level, uint32_t seed)
{
    power_on();
    state.first_level = level - 1;
    press_start(seed);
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
    state.frog.row = state.frog.furthest = HOME_ROW + 1;
    state.frog.x = x;
    hold(BUTTON_FIRE, 1);
    hold(0, 1);
}

TEST(a_press_is_one_hop_and_only_a_new_row_scores)
{
    begin_at(2, 1);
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

TEST(traffic_water_and_jaws_kill)
{
    const struct {
        uint8_t row;
        Tile tile;
    } dangers[] = {{5, LORRY}, {2, EMPTY}, {1, CROCODILE_HEAD}};
    for (size_t i = 0; i < LENGTH_OF(dangers); i++) {
        begin_at(3, 1);
        put_frog_on(dangers[i].row, dangers[i].tile);
        hold(0, 1 + DYING_TICKS);
        assert_int_equal(state.lives, LIVES - 1);
    }
}

TEST(a_log_carries_the_frog_until_it_leaves_the_screen)
{
    begin_play(1);
    put_frog_on(1, LOG);
    while (!state.frog.dying)
        hold(0, 1);
    assert_int_equal(state.frog.x, FIELD_WIDTH);
}

TEST(a_diving_turtle_drowns_its_rider_but_a_plain_one_does_not)
{
    for (Tile tile = TURTLE; tile <= (Tile)DIVER; tile++) {
        begin_at(2, 1);
        put_frog_on(2, tile);
        state.tide = SINKING_TIDE;
        hold(0, SUNK_TIDE - SINKING_TIDE - 1);
        assert_int_equal(state.frog.dying, 0);
        hold(0, 1);
        assert_int_equal(state.frog.dying > 0, tile == DIVER);
    }
}

TEST(a_home_pays_for_the_time_left_and_takes_one_frog)
{
    begin_play(1);
    state.frog.clock = 20;
    hop_home(FIRST_BAY_X - 10);
    assert_int_equal(score(), 1 + HOME_POINTS + 20);
    assert_int_equal(state.homes, 1);
    assert_false(can_hop_to(HOME_ROW, FIRST_BAY_X));
    assert_false(can_hop_to(HOME_ROW, FIRST_BAY_X + BAY / 2));
    assert_true(can_hop_to(HOME_ROW, FIRST_BAY_X + BAY));
}

TEST(from_level_five_a_crocodile_shuts_each_home_in_turn)
{
    begin_at(FIRST_GUARDED_LEVEL - 1, 1);
    assert_int_equal(state.guarded, 0);
    begin_at(FIRST_GUARDED_LEVEL, 1);
    for (int turn = 0; turn < 2 * HOMES; turn++) {
        for (int home = 0; home < HOMES; home++)
            assert_int_equal(can_hop_to(HOME_ROW, FIRST_BAY_X + home * BAY), home != turn % HOMES);
        hold(0, 128);
    }
}

TEST(a_snake_makes_the_verge_deadly)
{
    begin_at(4, 1);
    put_frog_on(state.verge_row, SNAKE_HEAD);
    hold(0, 1);
    assert_true(state.frog.dying);
}

TEST(idling_ends_the_game)
{
    begin_play(1);
    autoplay(sit, LIVES * (FULL_CLOCK * NOTCH_TICKS + DYING_TICKS));
    assert_false(in_play());
}

TEST(every_level_can_be_crossed_at_a_human_pace)
{
    for (uint32_t seed = 0; seed < 24; seed++) {
        const uint8_t level = (uint8_t)(1 + seed % LAST_LEVEL);
        begin_at(level, seed);
        while (state.level == level && in_play()) {
            hold(follow_plan(), 1);
            assert_int_equal(state.frog.dying, 0);
        }
        assert_int_equal(game_was_won(), level == LAST_LEVEL);
        power_cycle();
        assert_int_equal(state.levels_done, level % LAST_LEVEL);
    }
}

TEST(flies_pay_more_each_but_only_at_home)
{
    static const int PAY[] = {0, 20, 60, 120, 120};
    for (int flies = 0; flies < 5; flies++) {
        begin_play(1);
        state.frog.row = state.verge_row;
        for (int eaten = 0; eaten < flies; eaten++) {
            state.fly_row = state.frog.row;
            state.fly_x = state.frog.x;
            hold(0, 1);
        }
        assert_int_equal(score(), 0);
        hop_home(FIRST_BAY_X);
        assert_int_equal(state.lives, LIVES + (flies >= MOST_FLIES));
        assert_int_equal(score(), 1 + HOME_POINTS + FULL_CLOCK + PAY[flies]);
        assert_int_equal(state.frog.flies, 0);
    }
}

TEST(a_crocodiles_back_can_be_ridden)
{
    begin_at(3, 1);
    put_frog_on(1, CROCODILE);
    hold(0, 60);
    assert_int_equal(state.frog.dying, 0);
}

TEST(the_push_that_begins_a_pause_is_taken_back)
{
    for (uint32_t i = 0; i < 12 * LONGEST_LEAD; i++) {
        const uint8_t row = 1 + i / 4 % 3;
        begin_at(2, i);
        put_frog_on(row, row == 2 ? TURTLE : LOG);
        pause_clumsily(i & 1 ? BUTTON_UP : BUTTON_DOWN, 1 + i / 12, i & 2);
        hold(0, 10);
        assert_int_equal(state.frog.row, row);
        assert_true(!state.frog.dying && !state.homes && state.lives == LIVES);
    }
}

TEST(the_push_that_begins_play_is_safe)
{
    for (uint32_t seed = 0; seed < 20 * LAST_LEVEL; seed++) {
        begin_at(1 + seed % LAST_LEVEL, seed);
        hold(BUTTON_UP, 20);
        assert_int_equal(state.frog.dying, 0);
    }
}

static const Bot BOT = {.play = follow_plan,
                        .finished = won,
                        .showcase = between_road_and_river,
                        .first_goal = filled_the_homes};

GAME_TESTS(BOT, cmocka_unit_test(a_press_is_one_hop_and_only_a_new_row_scores),
           cmocka_unit_test(traffic_water_and_jaws_kill),
           cmocka_unit_test(a_log_carries_the_frog_until_it_leaves_the_screen),
           cmocka_unit_test(a_diving_turtle_drowns_its_rider_but_a_plain_one_does_not),
           cmocka_unit_test(a_home_pays_for_the_time_left_and_takes_one_frog),
           cmocka_unit_test(from_level_five_a_crocodile_shuts_each_home_in_turn),
           cmocka_unit_test(a_snake_makes_the_verge_deadly), cmocka_unit_test(idling_ends_the_game),
           cmocka_unit_test(every_level_can_be_crossed_at_a_human_pace),
           cmocka_unit_test(flies_pay_more_each_but_only_at_home),
           cmocka_unit_test(a_crocodiles_back_can_be_ridden),
           cmocka_unit_test(the_push_that_begins_a_pause_is_taken_back),
           cmocka_unit_test(the_push_that_begins_play_is_safe))
