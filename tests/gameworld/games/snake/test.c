#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <limits.h>
#include <string.h>

#include "tests/gameworld/harness/gesture.h"
#include "tests/gameworld/harness/harness.h"

static const uint8_t BUTTON_OF[] = {BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT, BUTTON_UP};

/* Floods the lawn from a first step, minding when each segment will have left its cell. */
static int cost_of(uint8_t first_way, Place goal)
{
    int free_at[ROWS][COLUMNS] = {0}, steps[ROWS][COLUMNS] = {0};
    Place part = state.tail, queue[ROWS * COLUMNS] = {neighbour(state.head, first_way)};
    if (is_deadly(queue[0]))
        return INT_MAX;
    for (int wait = state.to_grow + 2;; wait++, part = neighbour(part, way_out(part))) {
        free_at[part.y][part.x] = wait;
        if (same(part, state.head))
            break;
    }
    int count = steps[queue[0].y][queue[0].x] = 1;
    for (int done = 0; done < count; done++) {
        const int next = steps[queue[done].y][queue[done].x] + 1;
        for (uint8_t way = 0; way < 4; way++) {
            const Place to = neighbour(queue[done], way);
            if (!steps[to.y][to.x] && next >= free_at[to.y][to.x] &&
                (*cell_at(to) & BODY || !is_deadly(to))) {
                steps[to.y][to.x] = next;
                queue[count++] = to;
            }
        }
    }
    const int away = steps[goal.y][goal.x] ? steps[goal.y][goal.x] : 200;
    return 2 * away + (first_way != next_way()) + (count < 40 ? 40 - count : 0) * 20;
}

static Place quarry(void)
{
    FOR_EACH(const Thing, creature, state.creatures) {
        if (creature->kind == FOX ? state.hot > 0
                                  : creature->kind == MOUSE && gap(creature->at, state.head) < 3)
            return creature->at;
    }
    if (state.chilli.kind && (state.fox_lives || gap(state.chilli.at, state.head) < 4))
        return state.chilli.at;
    return state.door.kind && state.meals > MEALS_TO_LEAVE ? state.door.at : state.apple.at;
}

static uint8_t hunt(void)
{
    if (state.scene.kind || state.turn_count || state.progress % 96 < 48 ||
        state.progress % 96 >= 48 + speed())
        return 0;
    uint8_t best = next_way();
    int least = INT_MAX;
    const Place goal = quarry();
    /* A flame that is going out is not to be trusted. */
    const uint8_t hot = state.hot;
    if (hot < COOLING_TICKS / 2)
        state.hot = 0;
    for (uint8_t way = 0; way < 4; way++) {
        const int cost = cost_of(way, goal);
        if (cost < least)
            least = cost, best = way;
    }
    state.hot = hot;
    return best == next_way() ? 0 : BUTTON_OF[best];
}

static bool won(void)
{
    return game_was_won();
}

static bool in_the_second_garden(void)
{
    return state.garden > 0;
}

static bool chasing_the_fox(void)
{
    return state.fox_lives && state.hot > COOLING_TICKS && state.hot < HOT_TICKS - 20 &&
           state.head.y % (ROWS - 1) && gap(state.head, state.creatures[0].at) == 4;
}

static int cells_covered(void)
{
    int count = 0;
    for (int cell = 0; cell < ROWS * COLUMNS; cell++)
        count += (state.cells[cell / COLUMNS][cell % COLUMNS] & BODY) != 0;
    return count;
}

static void crawl_cells(int count)
{
    while (count-- && !state.scene.kind) {
        const Place before = state.head;
        while (same(before, state.head) && !state.scene.kind)
            hold(0, 1);
    }
}

static void empty_the_garden(void)
{
    FOR_EACH(Thing, thing, state.things)
        thing->kind = ABSENT;
}

static void run_into(Thing *thing, uint8_t kind)
{
    *thing = (Thing){.kind = kind, .at = neighbour(state.head, next_way())};
    state.hop = 3 * CELL;
    crawl_cells(1);
}

static void feed(int meals)
{
    for (empty_the_garden(); meals--; empty_the_garden())
        run_into(&state.apple, APPLE);
}

static void assert_head_at(int x, int y)
{
    assert_int_equal(state.head.x, x);
    assert_int_equal(state.head.y, y);
}

TEST(all_four_edges_of_the_first_garden_wrap)
{
    begin_play(1);
    feed(0);

    for (int way = 0; way < 4; way++) {
        tap(BUTTON_OF[way]);
        crawl_cells(way % 2 ? ROWS : COLUMNS);
        assert_head_at(FIRST_LENGTH, ROWS / 2);
    }
}

TEST(the_gaps_in_every_gardens_wall_lead_round_to_the_other_side)
{
    for (uint8_t garden = 0; garden < GARDENS_LEVELS; garden++) {
        begin_play(1);
        state.garden = garden;
        enter_garden();
        hold(0, SCENE_TICKS);
        feed(0);
        crawl_cells(COLUMNS - FIRST_LENGTH);
        assert_head_at(0, ROWS / 2);
        assert_int_equal(state.lives, LIVES);
    }
}

TEST(a_meal_stays_as_a_bulge_until_the_tail_has_passed)
{
    begin_play(1);
    feed(1);
    const uint8_t *meal = cell_at(state.head);
    crawl_cells(FIRST_LENGTH + GROWTH - 1);
    assert_true(*meal & MEAL);
    crawl_cells(1);
    assert_int_equal(*meal, 0);
}

TEST(two_turns_are_kept_and_a_reversal_is_ignored)
{
    begin_play(1);
    feed(0);
    tap(BUTTON_LEFT);
    tap(BUTTON_UP);
    tap(BUTTON_LEFT);
    tap(BUTTON_DOWN);
    crawl_cells(3);
    assert_head_at(FIRST_LENGTH - 2, ROWS / 2 - 1);
}

TEST(a_meal_adds_to_the_streak_the_length_and_the_speed)
{
    begin_play(1);
    feed(4);
    assert_int_equal(score(), 1 + 2 + 3 + 4);
    assert_int_equal(cells_covered() + state.to_grow, FIRST_LENGTH + 4 * GROWTH);
    assert_int_not_equal(tone(), 0);
    assert_int_equal(speed(), SLOWEST + 2);
}

static void turn_back_on_itself(int extra)
{
    begin_play(1);
    feed(0);
    state.to_grow = extra;
    crawl_cells(6);
    tap(BUTTON_UP);
    tap(BUTTON_LEFT);
    crawl_cells(3);
    tap(BUTTON_DOWN);
}

TEST(the_body_kills_but_the_leaving_tail_does_not)
{
    turn_back_on_itself(2);
    hold(0, 40);
    assert_int_equal(state.lives, LIVES);
    turn_back_on_itself(3);
    hold(0, 40);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(a_late_turn_saves_a_balking_snake)
{
    turn_back_on_itself(3);
    while (!state.grace)
        hold(0, 1);
    hold(0, GRACE_TICKS - 3);
    tap(BUTTON_UP);
    hold(0, 40);
    assert_int_equal(state.lives, LIVES);
}

TEST(taking_back_a_turn_while_balking_wipes_the_tongue)
{
    begin_play(1);
    feed(0);
    *cell_at(neighbour(state.head, UP)) = WALL;
    tap(BUTTON_UP);
    while (!state.grace)
        hold(0, 1);
    hold(BUTTON_LEFT, 1);
    assert_int_equal(state.turn_count, 0);
    assert_true(runtime.changed_pages & 1 << (row_y(state.head) - TONGUE_REACH + 1) / 8);
}

TEST(a_thief_breaks_the_streak_and_only_a_crow_crosses_a_wall)
{
    for (int kind = MOUSE; kind <= CROW; kind++) {
        for (int walled = 0; walled < 2; walled++) {
            begin_play(1);
            feed(2);
            state.apple = (Thing){.kind = APPLE, .at = {9, 1}};
            state.creatures[0] = (Thing){.kind = kind, .at = {6, 1}};
            for (int row = 0; row < ROWS * walled; row++)
                state.cells[row][8] = WALL;
            for (int hops = 0; hops < 12 && state.streak > 1; hops++)
                hop(state.creatures);
            assert_int_equal(state.streak, walled && kind == MOUSE ? 3 : 1);
            assert_int_equal(state.apple.kind, APPLE);
        }
    }
}

TEST(a_mouse_pays_by_the_streak)
{
    begin_play(1);
    feed(2);
    run_into(state.creatures, MOUSE);
    assert_int_equal(score(), 1 + 2 + 3 * PREY_POINTS);
}

TEST(a_chilli_hurries_the_snake_and_burns_walls_and_hedgehogs)
{
    begin_play(1);
    feed(0);
    run_into(&state.chilli, CHILLI);
    assert_int_equal(speed(), SLOWEST + HURRY);
    *cell_at(neighbour(state.head, RIGHT)) = WALL;
    crawl_cells(1);
    run_into(state.creatures, HEDGEHOG);
    assert_int_equal(score(), 1 + PREY_POINTS);
    hold(0, HOT_TICKS);
    assert_int_equal(state.lives, LIVES);
    run_into(state.creatures, HEDGEHOG);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(the_foxs_garden_has_no_door_and_ends_with_its_third_burn)
{
    begin_play(1);
    state.garden = GARDENS_PER_FOX - 1;
    enter_garden();
    hold(0, SCENE_TICKS);
    state.meals = MOST_MEALS;
    for (int burn = 0; burn < FOX_LIVES; burn++) {
        assert_false(state.scene.kind);
        feed(0);
        crawl_cells(1);
        assert_true(state.chilli.kind && !state.door.kind);
        feed(0);
        run_into(&state.chilli, CHILLI);
        run_into(state.creatures, FOX);
    }
    assert_int_equal(state.scene.kind, SCENE_CLEAR);
}

TEST(eight_apples_open_the_door_and_four_richer_ones_follow)
{
    begin_play(1);
    for (int meal = 0; meal < MOST_MEALS; meal++) {
        assert_int_equal(state.door.kind == DOOR, meal >= MEALS_TO_LEAVE);
        meet(&state.apple);
        offer_a_way_out();
        state.to_grow = 0;
    }
    assert_int_equal(score(), 1 + 2 + 3 + 4 + MOST_STREAK * (4 + 4 * RICH_POINTS));
    assert_false(state.apple.kind);
    feed(0);
    run_into(&state.door, DOOR);
    hold(0, SCENE_TICKS);
    assert_int_equal(state.garden, 1);
    power_cycle();
    tap(BUTTON_RIGHT);
    press_start(1);
    assert_int_equal(state.garden, 1);
}

TEST(walls_hedgehogs_and_hunger_each_cost_a_life)
{
    for (int cause = 0; cause < 3; cause++) {
        begin_play(1);
        feed(0);
        if (cause == 0)
            *cell_at(neighbour(state.head, RIGHT)) = WALL;
        else if (cause == 1)
            state.door = (Thing){.kind = HEDGEHOG, .at = neighbour(state.head, RIGHT)};
        else
            hold(0, (WELL_FED - 1) * HUNGER_TICKS);
        assert_int_equal(state.lives, LIVES);
        hold(0, HUNGER_TICKS + 2);
        assert_int_equal(state.lives, LIVES - 1);
    }
}

TEST(no_garden_has_a_dead_end_or_a_wall_ahead_of_the_start)
{
    begin_play(1);
    for (; state.garden < GARDENS_LEVELS; state.garden++) {
        take_places();
        for (int cell = 0; cell < ROWS * COLUMNS; cell++) {
            const Place place = {cell % COLUMNS, cell / COLUMNS};
            int walls = 0;
            for (int way = 0; way < WAYS; way++)
                walls += *cell_at(neighbour(place, way)) == WALL;
            if (*cell_at(place) == WALL)
                assert_true(place.y != ROWS / 2 || place.x % (COLUMNS - 1) == 0);
            else
                assert_true(walls <= 2);
        }
    }
}

TEST(nothing_is_ever_put_on_the_snake_or_a_wall)
{
    begin_play(9);
    while (in_play()) {
        hold(hunt(), 1);
        FOR_EACH(Thing, thing, state.things)
            assert_true(!thing->kind || thing->kind == CROW || !*cell_at(thing->at));
    }
    assert_true(state.garden > 2);
}

TEST(a_clumsy_pause_beside_a_wall_is_not_a_turn)
{
    for (uint32_t trial = 0; trial < 4 * LONGEST_LEAD; trial++) {
        begin_play(1);
        feed(0);
        memset(state.cells[ROWS / 2 - 1], WALL, COLUMNS);
        hold(0, 12);
        pause_clumsily(trial % 2 ? BUTTON_UP : BUTTON_DOWN, 1 + trial / 4, trial & 2);
        hold(0, 2 * SCENE_TICKS);
        assert_int_equal(state.lives, LIVES);
        assert_int_equal(state.way, RIGHT);
    }
}

static const Bot BOT = {
    .play = hunt, .finished = won, .showcase = chasing_the_fox, .first_goal = in_the_second_garden};

GAME_TESTS(BOT, cmocka_unit_test(all_four_edges_of_the_first_garden_wrap),
           cmocka_unit_test(the_gaps_in_every_gardens_wall_lead_round_to_the_other_side),
           cmocka_unit_test(a_meal_stays_as_a_bulge_until_the_tail_has_passed),
           cmocka_unit_test(two_turns_are_kept_and_a_reversal_is_ignored),
           cmocka_unit_test(a_meal_adds_to_the_streak_the_length_and_the_speed),
           cmocka_unit_test(the_body_kills_but_the_leaving_tail_does_not),
           cmocka_unit_test(a_late_turn_saves_a_balking_snake),
           cmocka_unit_test(taking_back_a_turn_while_balking_wipes_the_tongue),
           cmocka_unit_test(a_thief_breaks_the_streak_and_only_a_crow_crosses_a_wall),
           cmocka_unit_test(a_mouse_pays_by_the_streak),
           cmocka_unit_test(a_chilli_hurries_the_snake_and_burns_walls_and_hedgehogs),
           cmocka_unit_test(the_foxs_garden_has_no_door_and_ends_with_its_third_burn),
           cmocka_unit_test(eight_apples_open_the_door_and_four_richer_ones_follow),
           cmocka_unit_test(walls_hedgehogs_and_hunger_each_cost_a_life),
           cmocka_unit_test(no_garden_has_a_dead_end_or_a_wall_ahead_of_the_start),
           cmocka_unit_test(nothing_is_ever_put_on_the_snake_or_a_wall),
           cmocka_unit_test(a_clumsy_pause_beside_a_wall_is_not_a_turn))
