#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <limits.h>

#include "tests/gameworld/harness/harness.h"

static const uint8_t BUTTON_OF[] = {BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT, BUTTON_UP};

/* Floods the lawn from a first step, minding when each segment will have left its cell. */
static int cost_of(uint8_t first_way, Place goal)
{
    int free_at[ROWS][COLUMNS] = {0}, steps[ROWS][COLUMNS] = {0};
    Place part = state.tail, queue[ROWS * COLUMNS] = {neighbour(state.head, first_way)};
    if (is_deadly(queue[0]))
        return INT_MAX;
    for (int segment = 0; segment < state.length; segment++) {
        free_at[part.y][part.x] = segment + 2;
        part = neighbour(part, way_out(part));
    }
    int count = steps[queue[0].y][queue[0].x] = 1;
    for (int done = 0; done < count; done++) {
        const int next = steps[queue[done].y][queue[done].x] + 1;
        for (uint8_t way = 0; way < 4; way++) {
            const Place to = neighbour(queue[done], way);
            if (!steps[to.y][to.x] && next >= free_at[to.y][to.x]) {
                steps[to.y][to.x] = next;
                queue[count++] = to;
            }
        }
    }
    const int away = steps[goal.y][goal.x] ? steps[goal.y][goal.x] : 200;
    return 2 * away + (first_way != next_way()) + (ROWS * COLUMNS - count) * 10;
}

/* It hurries while it is short, since that is the demo. */
static uint8_t hunt(void)
{
    const uint8_t hurry = state.meals < 30 ? BUTTON_FIRE : 0;
    if (state.turn_count || state.progress < 64 || state.progress >= 64 + speed())
        return hurry;
    uint8_t best = next_way();
    int least = INT_MAX;
    for (uint8_t way = 0; way < 4; way++) {
        const int cost = cost_of(way, state.mouse_stay ? state.mouse : state.apple);
        if (cost < least)
            least = cost, best = way;
    }
    return best == next_way() ? hurry : hurry | BUTTON_OF[best];
}

static uint8_t coil(void)
{
    return ticks() % 2 || state.grace ? 0 : BUTTON_OF[(last_way() + 1) & WAY];
}

static bool long_at_full_length(void)
{
    return state.meals >= 110;
}

static void crawl_cells(int count)
{
    while (count-- && !state.dying) {
        const Place before = state.head;
        while (same(before, state.head) && !state.dying)
            hold(0, 1);
    }
}

static void feed(int meals)
{
    while (meals--) {
        state.apple = neighbour(state.head, next_way());
        crawl_cells(1);
    }
    state.apple = (Place){0, 0};
}

static void assert_head_at(int x, int y)
{
    assert_int_equal(state.head.x, x);
    assert_int_equal(state.head.y, y);
}

TEST(all_four_edges_wrap)
{
    begin_play(1);
    feed(0);
    for (int way = 0; way < 4; way++) {
        tap(BUTTON_OF[way]);
        crawl_cells(way % 2 ? ROWS : COLUMNS);
        assert_head_at(FIRST_COLUMN, ROWS / 2);
    }
}

TEST(two_turns_are_kept_and_a_reversal_is_ignored)
{
    begin_play(1);
    tap(BUTTON_LEFT);
    tap(BUTTON_UP);
    tap(BUTTON_LEFT);
    tap(BUTTON_DOWN);
    crawl_cells(3);
    assert_head_at(FIRST_COLUMN - 2, ROWS / 2 - 1);
}

TEST(a_meal_adds_a_point_a_segment_and_speed)
{
    begin_play(1);
    feed(4);
    assert_int_equal(score(), 4);
    assert_int_equal(state.length, FIRST_LENGTH + 4);
    assert_int_not_equal(tone(), 0);
    assert_int_equal(speed(), SLOWEST + 1);
}

static void turn_back_on_itself(int meals)
{
    begin_play(1);
    feed(meals);
    tap(BUTTON_UP);
    tap(BUTTON_LEFT);
    crawl_cells(3);
    tap(BUTTON_DOWN);
}

TEST(the_body_kills_but_the_leaving_tail_does_not)
{
    turn_back_on_itself(1);
    hold(0, 100);
    assert_true(in_play());
    turn_back_on_itself(2);
    hold(0, 100);
    assert_false(in_play());
}

TEST(a_late_turn_saves_a_balking_snake)
{
    turn_back_on_itself(2);
    while (!state.grace)
        hold(0, 1);
    hold(0, GRACE_TICKS - 3);
    tap(BUTTON_UP);
    hold(0, 100);
    assert_true(in_play());
}

TEST(the_fifth_apple_brings_a_mouse_that_pays_for_haste_or_leaves)
{
    begin_play(1);
    feed(5);
    state.mouse = neighbour(state.head, RIGHT);
    crawl_cells(1);
    assert_int_equal(score(), 5 + 12);
    feed(5);
    state.mouse = (Place){1, 1};
    assert_true(state.mouse_stay > 0);
    crawl_cells(LONGEST_STAY);
    assert_int_equal(state.mouse_stay, 0);
    assert_int_equal(score(), 10 + 12);
}

static int cells_covered(void)
{
    int count = 0;
    for (int cell = 0; cell < ROWS * COLUMNS; cell++)
        count += state.cells[cell / COLUMNS][cell % COLUMNS] != 0;
    return count;
}

TEST(food_is_never_on_the_snake_and_length_and_speed_have_limits)
{
    begin_play(9);
    while (!long_at_full_length()) {
        hold(hunt(), 1);
        assert_true(in_play());
        assert_false(*cell_at(state.apple));
        assert_false(state.mouse_stay && *cell_at(state.mouse));
        assert_int_equal(cells_covered(), state.length);
    }
    assert_int_equal(state.length, 100);
    assert_int_equal(speed(), FASTEST);
}

static const Bot BOT = {.play = hunt, .finished = long_at_full_length, .give_up = coil};

GAME_TESTS(BOT, cmocka_unit_test(all_four_edges_wrap),
           cmocka_unit_test(two_turns_are_kept_and_a_reversal_is_ignored),
           cmocka_unit_test(a_meal_adds_a_point_a_segment_and_speed),
           cmocka_unit_test(the_body_kills_but_the_leaving_tail_does_not),
           cmocka_unit_test(a_late_turn_saves_a_balking_snake),
           cmocka_unit_test(the_fifth_apple_brings_a_mouse_that_pays_for_haste_or_leaves),
           cmocka_unit_test(food_is_never_on_the_snake_and_length_and_speed_have_limits))
