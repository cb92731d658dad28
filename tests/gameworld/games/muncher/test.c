#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <string.h>

#include "tests/gameworld/harness/gesture.h"
#include "tests/gameworld/harness/harness.h"

enum { FAR = 250, FORESIGHT = 9, PATIENCE = 400 };

static uint8_t food_at(int column, int row)
{
    return row >= 1 && row < ROWS - 1 ? state.food[(row - 1) * FOOD_COLUMNS + column - 1] : NO_FOOD;
}

static bool round_is_over(void)
{
    return state.scene.kind == SCENE_DYING || state.scene.kind == SCENE_CLEAR;
}

/* Steps from each cell to the nearest food. */
static void map_food(uint8_t steps[ROWS + 1][COLUMNS])
{
    Spot queue[(ROWS + 1) * COLUMNS];
    size_t count = 0;
    memset(steps, FAR, (size_t)(ROWS + 1) * COLUMNS);
    for (uint8_t row = 1; row != ROWS - 1; row++) {
        for (uint8_t column = 1; column != COLUMNS - 1; column++) {
            if (food_at(column, row)) {
                steps[row][column] = 0;
                queue[count++] = (Spot){column, row};
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        FOR_EACH_WAY(way) {
            Spot next = ahead(queue[i], way, 1);
            next.y = (uint8_t)(((int8_t)next.y + ROWS + 1) % (ROWS + 1));
            if (steps[next.y][next.x] == FAR && !is_wall(maze(), next.x, next.y)) {
                steps[next.y][next.x] = steps[queue[i].y][queue[i].x] + 1;
                queue[count++] = next;
            }
        }
    }
}

static bool at_junction(void)
{
    return !gap(nearest_junction(state.muncher.at), state.muncher.at);
}

/* Pushes one way as far as the next junction, and returns the ticks that it took. */
static int walk(uint8_t way)
{
    const Spot from = state.muncher.at;
    int ticks = 0;
    do {
        hold(way, 1);
        ticks++;
    } while (!round_is_over() && (!at_junction() || !gap(from, state.muncher.at)));
    return ticks;
}

static int searched;

/* How many junctions ahead the muncher can stay alive, trying the way to the nearest food first. */
static int search(int depth, uint8_t *best_way)
{
    if (!depth || state.scene.kind == SCENE_CLEAR)
        return depth;
    uint8_t steps[ROWS + 1][COLUMNS];
    map_food(steps);
    const Spot cell = {cell_of(state.muncher.at.x), cell_of(state.muncher.at.y)};
    Snapshot before;
    snapshot_take(&before);
    int best = -1;
    for (uint8_t open = exits(maze(), state.muncher.at); open && best < depth;) {
        uint8_t way = 0, ignored;
        int least = FAR + 1;
        FOR_EACH_WAY(trial) {
            const Spot next = ahead(cell, trial, 1);
            if (open & trial && steps[next.y % (ROWS + 1)][next.x] < least) {
                least = steps[next.y % (ROWS + 1)][next.x];
                way = trial;
            }
        }
        open &= (uint8_t)~way;
        walk(way);
        const int lived = state.scene.kind == SCENE_DYING ? 0 : 1 + search(depth - 1, &ignored);
        snapshot_restore(&before);
        if (lived > best) {
            best = lived;
            *best_way = way;
        }
        if (++searched > PATIENCE)
            break;
    }
    return best;
}

static uint8_t forage(void)
{
    static uint8_t way;
    static Spot decided;
    if (state.scene.kind == SCENE_READY || round_is_over()) {
        decided = (Spot){0, 0};
        return 0;
    }
    if (at_junction() && gap(decided, state.muncher.at)) {
        decided = state.muncher.at;
        searched = 0;
        search(FORESIGHT, &way);
    } else if (!at_junction()) {
        decided = (Spot){0, 0};
    }
    return way;
}

static bool won(void)
{
    return game_was_won();
}

static bool all_four_hunt(void)
{
    return state.level > 9 && !state.fright && state.beats > 240 && !state.scene.kind;
}

static void begin_level(uint8_t level)
{
    begin_play(1);
    while (state.level < level)
        next_level();
    hold(0, state.scene.left);
}

static void lock_ghosts_up(void)
{
    FOR_EACH(Actor, ghost, state.ghosts)
        *ghost = (Actor){.at = PEN, .way = BUTTON_UP, .mood = PENNED, .wait = UINT8_MAX};
}

static void assert_target(uint8_t name, int x, int y)
{
    assert_int_equal(target_of(name).x, x);
    assert_int_equal(target_of(name).y, y);
}

TEST(each_ghost_has_its_own_target_and_its_own_corner)
{
    begin_level(1);
    assert_target(HOUND, RIGHT_EDGE, NEAR_EDGE);
    assert_target(TRAP, NEAR_EDGE, NEAR_EDGE);
    assert_target(SLY, RIGHT_EDGE, BOTTOM_EDGE);
    assert_target(SHY, NEAR_EDGE, BOTTOM_EDGE);
    state.beats = SCATTER_BEATS;
    state.muncher = (Actor){.at = {42, 42}, .way = BUTTON_RIGHT};
    state.ghosts[HOUND].at = (Spot){30, 30};
    state.ghosts[SHY].at = (Spot){102, 6};
    assert_target(HOUND, 42, 42);
    assert_target(TRAP, 66, 42);
    assert_target(SLY, 66, 48);
    assert_target(SHY, 42, 42);
    state.ghosts[SHY].at = (Spot){54, 42};
    assert_target(SHY, NEAR_EDGE, BOTTOM_EDGE);
}

TEST(a_muncher_that_stands_still_is_caught_but_not_at_once)
{
    for (uint8_t level = 1; level != LAST_LEVEL + 1; level++) {
        begin_level(level);
        hold(0, 2 * TICKS_PER_SECOND);
        assert_int_equal(state.lives, LIVES);
        for (int tick = 0; tick < 15 * TICKS_PER_SECOND && !state.scene.kind; tick++)
            hold(0, 1);
        assert_int_equal(state.lives, LIVES - 1);
    }
}

TEST(every_maze_is_connected_with_four_pellets_and_no_dead_end)
{
    for (int level = 1; level <= MAZES_FRAMES; level++) {
        begin_play(1);
        while (state.level < level)
            next_level();
        uint8_t food[ROWS - 2][COLUMNS - 2], steps[ROWS + 1][COLUMNS], pellets = 0;
        memcpy(food, state.food, sizeof food);
        memset(state.food, NO_FOOD, sizeof food);
        state.food[0] = DOT;
        map_food(steps);
        for (uint8_t row = 1; row != ROWS - 1; row++) {
            for (uint8_t column = 1; column != COLUMNS - 1; column++) {
                if (!food[row - 1][column - 1])
                    continue;
                pellets += food[row - 1][column - 1] == BIG_DOT;
                assert_true(steps[row][column] < FAR);
                assert_true(__builtin_popcount(exits(maze(), (Spot){column * CELL, row * CELL})) >
                            1);
            }
        }
        assert_int_equal(pellets, 4);
        assert_true(state.dots > 56);
    }
}

TEST(an_early_push_turns_at_the_next_opening_and_the_tunnel_wraps)
{
    begin_level(1);
    lock_ghosts_up();
    hold(0, 6);
    tap(BUTTON_DOWN);
    hold(0, 60);
    assert_int_equal(gap(state.muncher.at, (Spot){42, BOTTOM_EDGE}), 0);
    walk(BUTTON_RIGHT);
    hold(BUTTON_DOWN, 60);
    assert_int_equal(gap(state.muncher.at, (Spot){MIDDLE_X, NEAR_EDGE}), 0);
}

TEST(nobody_enters_a_wall_whatever_the_stick_does)
{
    for (uint8_t level = 1; level <= 6; level++) {
        begin_level(level);
        uint8_t buttons = 0;
        for (int tick = 0; tick < 20000; tick++) {
            state.lives = LIVES;
            if (!test_random(5))
                buttons = (uint8_t)test_random(16);
            hold(buttons, 1);
            assert_false(is_wall(maze(), cell_of(state.muncher.at.x),
                                 cell_of(state.muncher.at.y) % (ROWS + 1)));
            FOR_EACH(Actor, ghost, state.ghosts) {
                if (ghost->mood == HUNTING)
                    assert_false(
                        is_wall(maze(), cell_of(ghost->at.x), cell_of(ghost->at.y) % (ROWS + 1)));
            }
        }
    }
}

TEST(a_pellet_starts_a_doubling_chain_and_the_eaten_go_home)
{
    begin_level(1);
    memset(state.food, NO_FOOD, sizeof state.food);
    state.food[(START_Y / CELL - 1) * FOOD_COLUMNS + MIDDLE_COLUMN - 1] = BIG_DOT;
    hold(0, 2);
    assert_int_equal(score(), PELLET_POINTS);
    FOR_EACH(Actor, ghost, state.ghosts) {
        *ghost = (Actor){.at = state.muncher.at, .way = BUTTON_LEFT, .afraid = ghost->afraid};
        hold(0, 2 + FEAST_TICKS);
        assert_int_equal(ghost->mood, EATEN);
    }
    assert_int_equal(score(), PELLET_POINTS + 20 + 40 + 80 + 160);
    hold(0, 60);
    FOR_EACH(Actor, ghost, state.ghosts)
        assert_true(ghost->mood == PENNED && !ghost->afraid);
}

TEST(ghosts_go_from_three_quarter_speed_to_full_and_pellets_weaken)
{
    begin_level(1);
    state.ghosts[HOUND].mood = HUNTING;
    assert_int_equal(4 * pace_of(state.ghosts), 3 * FULL_PACE);
    assert_true(fright_beats() * 256 / BEAT >= 4 * TICKS_PER_SECOND);
    state.level = 5;
    assert_int_equal(pace_of(state.ghosts), FULL_PACE);
    state.level = LAST_LEVEL;
    assert_in_range(fright_beats() * 256 / BEAT, 1, TICKS_PER_SECOND / 2);
}

TEST(every_fourth_level_restores_a_life_and_fruit_scores)
{
    begin_level(2);
    state.lives = 1;
    next_level();
    assert_int_equal(state.lives, 1);
    next_level();
    assert_int_equal(state.lives, 2);
    hold(0, state.scene.left);
    state.fruit = FRUIT_BEATS;
    hold(0, 2);
    assert_int_equal(score(), 4 * FRUIT_POINTS + DOT_POINTS);
}

TEST(the_fifth_digit_of_the_score_shows_on_the_plate)
{
    begin_level(1);
    Frame small, large;
    take_frame(&small);
    score_set(60000);
    take_frame(&large);
    assert_memory_equal(small.pages[0], large.pages[0], PLATE_X + 1);
    assert_memory_not_equal(small.pages[0], large.pages[0], PLATE_X + TEXT_ADVANCE);
}

TEST(fire_dashes_until_the_gauge_is_empty)
{
    for (int dash = 0; dash < 2; dash++) {
        begin_level(1);
        memset(state.food, NO_FOOD, sizeof state.food);
        state.muncher.at = (Spot){RIGHT_EDGE, NEAR_EDGE};
        state.dash = dash ? 3 : 0;
        hold(BUTTON_LEFT | BUTTON_FIRE, 16);
        assert_int_equal(RIGHT_EDGE - state.muncher.at.x, 16 * BEAT / 256 + 3 * dash);
        assert_int_equal(state.dash, 0);
    }
}

TEST(a_level_once_reached_can_be_picked)
{
    begin_level(2);
    power_cycle();
    tap(BUTTON_RIGHT);
    tap(BUTTON_RIGHT);
    press_start(1);
    assert_int_equal(state.level, 2);
    assert_int_equal(state.maze, 1);
}

TEST(a_clumsy_pause_asks_for_no_turn)
{
    begin_level(1);
    pause_clumsily(BUTTON_DOWN, LONGEST_LEAD, true);
    assert_int_equal(state.wish, BUTTON_LEFT);
}

static bool on_level_two(void)
{
    return state.level > 1;
}

static const Bot BOT = {.first_goal = on_level_two,

                        .play = forage,
                        .finished = won,
                        .showcase = all_four_hunt,
                        .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(each_ghost_has_its_own_target_and_its_own_corner),
           cmocka_unit_test(a_muncher_that_stands_still_is_caught_but_not_at_once),
           cmocka_unit_test(every_maze_is_connected_with_four_pellets_and_no_dead_end),
           cmocka_unit_test(an_early_push_turns_at_the_next_opening_and_the_tunnel_wraps),
           cmocka_unit_test(nobody_enters_a_wall_whatever_the_stick_does),
           cmocka_unit_test(a_pellet_starts_a_doubling_chain_and_the_eaten_go_home),
           cmocka_unit_test(ghosts_go_from_three_quarter_speed_to_full_and_pellets_weaken),
           cmocka_unit_test(every_fourth_level_restores_a_life_and_fruit_scores),
           cmocka_unit_test(the_fifth_digit_of_the_score_shows_on_the_plate),
           cmocka_unit_test(fire_dashes_until_the_gauge_is_empty),
           cmocka_unit_test(a_level_once_reached_can_be_picked),
           cmocka_unit_test(a_clumsy_pause_asks_for_no_turn))
