#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

enum { UNREACHED = 99 };

static bool is_food(uint8_t cell)
{
    return state.cells[cell].thing == PEA || state.cells[cell].thing == CARROT;
}

static bool can_walk(uint8_t cell, uint8_t way)
{
    return state.cells[cell].exits & way && leads_to_floor(cell, way);
}

/* How many cells each is, on foot, from the nearest that `is_source`. */
static void measure(uint8_t steps[CELLS], bool (*is_source)(uint8_t))
{
    uint8_t queue[CELLS], count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        steps[cell] = is_source(cell) ? 0 : UNREACHED;
        if (!steps[cell])
            queue[count++] = cell;
    }
    for (int done = 0; done < count; done++) {
        FOR_EACH_WAY(way) {
            const uint8_t next = beyond(queue[done], way);
            if (can_walk(queue[done], way) && steps[next] == UNREACHED) {
                steps[next] = steps[queue[done]] + 1;
                queue[count++] = next;
            }
        }
    }
}

static bool is_dangerous(const Actor *spook)
{
    return spook->kind != NOBODY && !(spook->scared && state.fright > 30);
}

static bool is_haunted(uint8_t cell)
{
    FOR_EACH(const Actor, spook, state.spooks) {
        if (is_dangerous(spook) && beyond(spook->cell, spook->way) == cell)
            return true;
    }
    return false;
}

static uint8_t to_food[CELLS], to_spook[CELLS];

static int worth_of(uint8_t from, uint8_t way, int depth)
{
    const uint8_t cell = beyond(from, way);
    int best = -10 * to_food[cell];
    if (depth < 4) {
        best = -10000;
        FOR_EACH_WAY(next) {
            if (can_walk(cell, next) && next != opposite(way)) {
                const int worth = worth_of(cell, next, depth + 1);
                best = worth > best ? worth : best;
            }
        }
    }
    const int danger = to_spook[cell] * 3 <= depth * 2 + 2 ? (state.hops ? 60 : 500) : 0;
    return 60 * is_food(cell) - 12 * to_food[cell] - danger + best * 2 / 3;
}

static uint8_t best_way(uint8_t cell)
{
    measure(to_food, is_food);
    measure(to_spook, is_haunted);
    uint8_t best = 0;
    int most = INT32_MIN;
    FOR_EACH_WAY(way) {
        if (!can_walk(cell, way))
            continue;
        const int worth = worth_of(cell, way, 0) - 8 * (way == opposite(state.rabbit.way));
        if (worth > most) {
            most = worth;
            best = way;
        }
    }
    return best;
}

/* Chooses just before each cell, and leaves the stick alone in between. */
static uint8_t route(void)
{
    const Actor *rabbit = &state.rabbit;
    if (rabbit->step >= CELL_STEPS - 2 && !state.haste) {
        const uint8_t way = best_way(beyond(rabbit->cell, rabbit->way));
        return way == opposite(rabbit->way) ? rabbit->way : way;
    }
    return rabbit->step <= (state.haste > 0) ? best_way(rabbit->cell) : 0;
}

static int ticks_survived(uint8_t buttons, int most)
{
    Snapshot now;
    snapshot_take(&now);
    int survived = 0;
    for (; survived < most && state.scene.kind != SCENE_DYING; survived++)
        hold(survived < 2 ? buttons : 0, 1);
    snapshot_restore(&now);
    return survived;
}

static uint8_t forage(void)
{
    if (state.scene.kind)
        return 0;
    const uint8_t way = route();
    bool near = state.cells[beyond(state.rabbit.cell, state.rabbit.way)].thing == PIT;
    FOR_EACH(const Actor, spook, state.spooks)
        near |= is_dangerous(spook) && gap(spook->spot, state.rabbit.spot) < 34;
    if (!near || ticks_survived(way, 12) == 12)
        return way;
    const uint8_t escapes[] = {way | BUTTON_FIRE, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP,
                               BUTTON_DOWN};
    uint8_t best = way;
    int longest = 0;
    FOR_EACH(const uint8_t, escape, escapes) {
        const int survived = ticks_survived(*escape, 30);
        if (survived > longest) {
            longest = survived;
            best = *escape;
        }
    }
    return best;
}

static bool won(void)
{
    return game_was_won();
}

static bool in_second_maze(void)
{
    return state.maze > 0;
}

static bool being_stalked(void)
{
    int kinds = 0;
    bool alone = true;
    FOR_EACH(const Actor, spook, state.spooks) {
        if (is_dangerous(spook) && distance(spook->spot.x, MIDDLE) < 46)
            kinds |= 1 << spook->kind;
        alone &= spook->kind == NOBODY || gap(spook->spot, state.rabbit.spot) > 22;
    }
    return state.maze >= 4 && !state.fright && kinds & (kinds - 1) && alone &&
           state.rabbit.spot.y >= CELL_DEPTH && state.crumbs < 30 && !state.air;
}

/* The rabbit's row is an empty corridor all the way round, and there are no spooks. */
static void begin_in_corridor(void)
{
    begin_play(1);
    for (int cell = BURROW; cell < CELLS; cell += ROWS)
        state.cells[cell] = (Cell){SIDEWAYS, NOTHING};
    FOR_EACH(Actor, spook, state.spooks)
        spook->kind = NOBODY;
}

static Actor *send(int index, uint8_t kind, int columns)
{
    state.spooks[index] =
        (Actor){.cell = BURROW + ROWS * columns, .way = BUTTON_LEFT, .kind = kind};
    return &state.spooks[index];
}

static bool is_burrow(uint8_t cell)
{
    return cell == BURROW;
}

TEST(every_generated_maze_can_be_cleared_without_a_hop_and_has_no_dead_end)
{
    begin_play(1);
    for (int trial = 1; trial <= 5000; trial++) {
        random_seed(trial);
        state.maze = trial % MAZES;
        begin_maze();
        uint8_t steps[CELLS];
        measure(steps, is_burrow);
        int food = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            if (state.cells[cell].thing == PIT)
                continue;
            int exits = 0;
            FOR_EACH_WAY(way)
                exits += can_walk(cell, way);
            assert_true(exits >= 2);
            assert_true(steps[cell] < UNREACHED);
            if (state.cells[cell].thing == SPRINGBOARD)
                assert_int_equal(ways_within(cell), BUTTON_STICK);
            food += is_food(cell);
        }
        assert_true(food - 2 > SUPPER); /* each treat may take the place of a pea */
    }
}

TEST(a_hop_clears_any_spook_but_the_toad)
{
    for (int trial = 0; trial < 8; trial++) {
        const bool hops = trial & 1;
        const uint8_t kind = trial / 2;
        begin_in_corridor();
        const Actor *spook = send(0, kind, 1);
        state.spooks[0].step = 1;
        hold(BUTTON_RIGHT | (hops ? BUTTON_FIRE : 0), 30);
        const bool clears = hops && kind != TOAD;
        assert_int_equal(state.lives, LIVES - !clears);
        assert_int_equal(score(), clears ? CHAIN_POINTS : 0);
        assert_int_equal(spook->dazed > 0, clears);
    }
}

TEST(vaults_in_a_chain_pay_more_and_more)
{
    begin_in_corridor();
    send(0, GHOST, 1);
    send(1, GHOST, 2);
    hold(BUTTON_RIGHT | BUTTON_FIRE, 40);
    assert_int_equal(score(), 3 * CHAIN_POINTS);
}

TEST(hops_run_out_and_peas_eaten_on_foot_bring_them_back)
{
    begin_in_corridor();
    for (int column = 1; column < COLUMNS; column++)
        state.cells[BURROW + ROWS * column].thing = PEA;
    state.hops = 1;
    hold(BUTTON_RIGHT | BUTTON_FIRE, 2 * AIR_BEATS + 4);
    assert_int_equal(score(), 0);
    tap(BUTTON_FIRE);
    assert_int_equal(state.air, 0);
    hold(0, 2 * CELL_STEPS * PEAS_A_HOP);
    assert_int_equal(state.hops, 1);
}

TEST(a_pit_takes_a_walker_and_stops_a_spook_but_not_a_hop)
{
    for (int hops = 0; hops < 2; hops++) {
        begin_in_corridor();
        state.cells[BURROW + ROWS].thing = PIT;
        send(0, GHOST, 2);
        hold(0, 120);
        assert_int_equal(state.lives, LIVES);
        hold(BUTTON_RIGHT | (hops ? BUTTON_FIRE : 0), 50);
        assert_int_equal(state.lives, LIVES - !hops);
    }
}

TEST(a_spring_throws_the_rabbit_over_a_wall_for_free)
{
    begin_in_corridor();
    state.cells[BURROW + ROWS].thing = SPRINGBOARD;
    hold(BUTTON_RIGHT, 10);
    hold(BUTTON_UP, 50);
    assert_int_equal(state.rabbit.cell, ROWS);
    assert_int_equal(state.hops, MOST_HOPS);
}

TEST(a_carrot_makes_spooks_edible)
{
    begin_in_corridor();
    state.cells[BURROW + ROWS].thing = CARROT;
    const Actor *spook = send(0, GHOST, 3);
    hold(BUTTON_RIGHT, 60);
    assert_int_equal(score(), PEA_POINTS + CHAIN_POINTS);
    assert_int_equal(spook->spot.x, FAR_AWAY);
}

TEST(a_full_supper_opens_the_next_maze_for_good)
{
    begin_in_corridor();
    state.cells[BURROW + ROWS].thing = PEA;
    state.crumbs = SUPPER - 1;
    hold(BUTTON_RIGHT, 30 + CLEAR_TICKS);
    power_cycle();
    tap(BUTTON_RIGHT);
    tap(BUTTON_RIGHT);
    press_start(1);
    assert_int_equal(state.maze, 1);
}

TEST(a_treat_turns_up_in_sight_but_never_over_a_pit)
{
    for (int pits = 0; pits < 2; pits++) {
        begin_in_corridor();
        state.cells[BURROW + ROWS].thing = PEA;
        state.cells[BURROW + 3 * ROWS].thing = pits ? PIT : NOTHING;
        state.crumbs = CHERRY_CRUMBS - 1;
        hold(BUTTON_RIGHT, 24);
        assert_int_equal(state.cells[BURROW + 3 * ROWS].thing, pits ? PIT : CHERRIES);
    }
}

TEST(a_hop_clears_an_inner_hedge_but_never_the_outer_one)
{
    begin_in_corridor();
    hold(BUTTON_DOWN, 30);
    assert_int_equal(state.rabbit.cell, BURROW);
    state.cells[BURROW + 1] = (Cell){SIDEWAYS, NOTHING};
    hold(BUTTON_DOWN | BUTTON_FIRE, 2 * AIR_BEATS + 4);
    assert_true(state.rabbit.cell == BURROW + 1 && !state.rabbit.step);
    assert_int_equal(state.hops, MOST_HOPS - 1);
}

static const Bot BOT = {
    .play = forage,
    .finished = won,
    .showcase = being_stalked,
    .first_goal = in_second_maze,
};

GAME_TESTS(BOT,
           cmocka_unit_test(every_generated_maze_can_be_cleared_without_a_hop_and_has_no_dead_end),
           cmocka_unit_test(a_hop_clears_any_spook_but_the_toad),
           cmocka_unit_test(vaults_in_a_chain_pay_more_and_more),
           cmocka_unit_test(hops_run_out_and_peas_eaten_on_foot_bring_them_back),
           cmocka_unit_test(a_pit_takes_a_walker_and_stops_a_spook_but_not_a_hop),
           cmocka_unit_test(a_spring_throws_the_rabbit_over_a_wall_for_free),
           cmocka_unit_test(a_carrot_makes_spooks_edible),
           cmocka_unit_test(a_full_supper_opens_the_next_maze_for_good),
           cmocka_unit_test(a_treat_turns_up_in_sight_but_never_over_a_pit),
           cmocka_unit_test(a_hop_clears_an_inner_hedge_but_never_the_outer_one))
