#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <string.h>

#include "tests/gameworld/harness/harness.h"
#include "tests/gameworld/harness/rest.h"

/* An exhaustive solver that shares nothing with the game's deductions. */
typedef struct Search {
    uint8_t grid[CELLS], solution[CELLS];
    unsigned rows[SIDE], columns[SIDE], boxes[SIDE], found;
} Search;

static unsigned *box_of(Search *search, int cell)
{
    return &search->boxes[cell / 27 * 3 + cell % 9 / 3];
}

static unsigned taken(Search *search, int cell)
{
    return search->rows[cell / 9] | search->columns[cell % 9] | *box_of(search, cell);
}

static void toggle(Search *search, int cell, uint8_t digit)
{
    search->grid[cell] ^= digit;
    search->rows[cell / 9] ^= 1U << digit;
    search->columns[cell % 9] ^= 1U << digit;
    *box_of(search, cell) ^= 1U << digit;
}

static void explore(Search *search)
{
    int tightest = -1, most = -1;
    for (int cell = 0; cell < CELLS && most < 8; cell++) {
        const int count = search->grid[cell] ? -1 : __builtin_popcount(taken(search, cell));
        if (count > most) {
            most = count;
            tightest = cell;
        }
    }
    if (tightest < 0) {
        search->found++;
        memcpy(search->solution, search->grid, CELLS);
        return;
    }
    for (uint8_t digit = 1; digit <= SIDE && search->found < 2; digit++) {
        if (taken(search, tightest) >> digit & 1)
            continue;
        toggle(search, tightest, digit);
        explore(search);
        toggle(search, tightest, digit);
    }
}

static Search solve_clues(void)
{
    Search search = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        const uint8_t digit = state.saved.cells[cell] & DIGIT;
        if (state.saved.cells[cell] & CLUE) {
            assert_false(taken(&search, cell) >> digit & 1);
            toggle(&search, cell, digit);
        }
    }
    explore(&search);
    return search;
}

static void open_puzzle(uint32_t seed, uint32_t level)
{
    power_on();
    while (level--)
        tap(BUTTON_RIGHT);
    press_start(seed);
    while (!state.saved.running) {
        hold(0, 1);
        assert_true(runtime.changed_pages);
    }
}

static uint8_t towards(int from, int to, int width)
{
    if (from / width != to / width)
        return from / width < to / width ? BUTTON_DOWN : BUTTON_UP;
    return from < to ? BUTTON_RIGHT : BUTTON_LEFT;
}

static uint8_t fill_in(void)
{
    const uint8_t holding = state.picking ? BUTTON_FIRE : 0;
    if (!state.saved.running || state.wave || long_ticks() % 16)
        return holding;
    /* It asks for one hint, so that the search runs on the chip too. */
    static bool hinted;
    if (!hinted && state.uses[0] == 30) {
        hinted = state.key == KEY_HINT;
        return hinted ? 0 : state.picking ? BUTTON_FIRE | BUTTON_DOWN : BUTTON_FIRE;
    }
    const Search search = solve_clues();
    for (int cell = 0; cell < CELLS; cell++) {
        const uint8_t digit = search.solution[cell];
        if ((state.saved.cells[cell] & DIGIT) == digit)
            continue;
        if (cell != cursor())
            return state.picking ? 0 : towards(cursor(), cell, SIDE);
        if (!state.picking)
            return BUTTON_FIRE;
        if (state.key > SIDE)
            return BUTTON_FIRE | BUTTON_UP;
        return state.key == digit ? 0 : BUTTON_FIRE | towards(state.key - 1, digit - 1, BOX);
    }
    return 0;
}

static uint8_t choose_expert(void)
{
    if (ticks() % 2)
        return 0;
    return state.choice == LEVELS - 1 ? BUTTON_FIRE : BUTTON_LEFT;
}

static bool solved(void)
{
    return game_was_won();
}

static bool nearly_solved(void)
{
    return state.saved.running && state.uses[0] == 9 && !state.flash;
}

/* Moves to the first cell that is, or is not, a clue. */
static uint8_t *visit(uint8_t clue)
{
    while ((state.saved.cells[cursor()] & CLUE) != clue)
        tap(state.column == SIDE - 1 ? BUTTON_RIGHT | BUTTON_DOWN : BUTTON_RIGHT);
    return &state.saved.cells[cursor()];
}

static void hold_key(uint8_t key, uint32_t count)
{
    hold(BUTTON_FIRE, 1);
    while (state.key != key) {
        hold(BUTTON_FIRE | (key > SIDE || state.key > SIDE ? BUTTON_DOWN : BUTTON_RIGHT), 1);
        hold(BUTTON_FIRE, 1);
    }
    hold(BUTTON_FIRE, count);
    hold(0, 1);
}

/* In a plain shuffled pattern, the rows of neighbouring boxes hold the same three digits. */
static bool is_patterned(const uint8_t *grid)
{
    unsigned sets[2][3] = {0};
    for (int cell = 0; cell < 18; cell++)
        sets[cell / 9][cell / 3 % 3] |= 1U << grid[cell];
    return sets[0][0] == sets[1][1] || sets[0][0] == sets[1][2];
}

TEST(a_thousand_puzzles_each_have_one_solution_and_arrive_within_three_seconds)
{
    uint32_t slowest = 0, patterned = 0, expert_clues = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        const uint32_t level = seed % LEVELS;
        open_puzzle(seed, level);
        if (long_ticks() > slowest)
            slowest = long_ticks();
        const Search search = solve_clues();
        assert_int_equal(search.found, 1);
        patterned += is_patterned(search.solution);
        const uint32_t clues = CELLS - state.uses[0];
        if (level == LEVELS - 1)
            expert_clues += clues;
        assert_in_range(clues, CLUES[level], level == LEVELS - 1 ? 30 : CLUES[level]);
    }
    print_message("the slowest took %u ticks; experts had %.1f clues\n", slowest,
                  expert_clues / 250.0);
    assert_in_range(slowest, 1, 3 * TICKS_PER_SECOND);
    assert_in_range(patterned, 0, 150);
}

TEST(a_tap_writes_and_removes_but_clues_are_locked)
{
    open_puzzle(1, 0);
    uint8_t *cell = visit(CLUE);
    const uint8_t clue = *cell;
    hold_key(KEY_ERASE, 0);
    tap(BUTTON_FIRE);
    assert_int_equal(*cell, clue);
    cell = visit(0);
    tap(BUTTON_FIRE);
    assert_int_equal(*cell, clue & DIGIT);
    tap(BUTTON_FIRE);
    assert_int_equal(*cell, 0);
    hold_key((clue & DIGIT) % SIDE + 1, 400);
    assert_int_equal(*cell, (clue & DIGIT) % SIDE + 1);
    hold_key(KEY_ERASE, 0);
    assert_int_equal(*cell, 0);
}

TEST(the_cursor_wraps)
{
    open_puzzle(1, 0);
    put_cursor(CELLS / 2);
    for (int step = 0; step < 5; step++)
        tap(BUTTON_LEFT | BUTTON_DOWN);
    assert_int_equal(cursor(), SIDE - 1);
}

TEST(a_full_grid_with_a_clash_is_marked_and_does_not_win)
{
    open_puzzle(2, 0);
    const Search search = solve_clues();
    visit(0);
    for (int cell = 0; cell < CELLS; cell++)
        state.saved.cells[cell] |= cell == cursor() ? 0 : search.solution[cell];
    const uint8_t right = search.solution[cursor()];
    hold_key(right % SIDE + 1, 0);
    hold(0, 200);
    assert_true(in_play());
    assert_true(state.marks[cursor()] & CLASHING);
    take_picture("clash");
    /* Between its warnings, a clashing digit looks like any other. */
    hold(0, (uint8_t)(-BLINK_TICKS - ticks()) % (4 * BLINK_TICKS));
    Frame marked, plain, warning;
    take_frame(&marked);
    hold(0, BLINK_TICKS);
    take_frame(&warning);
    memset(state.marks, 0, sizeof state.marks);
    take_frame(&plain);
    for (size_t page = 0; page < FRAME_PAGES; page++)
        assert_memory_equal(marked.pages[page], plain.pages[page], PANEL_X);
    assert_memory_not_equal(&warning, &plain, sizeof plain);
    hold_key(right, 0);
    hold(0, 200);
    assert_true(game_was_won());
    assert_int_equal(score(), LEVEL_POINTS - state.seconds);
    power_cycle();
    assert_int_not_equal(state.choice, CONTINUE);
}

TEST(hints_lead_through_any_expert_puzzle_at_a_price)
{
    for (uint32_t seed = 0; seed < 10; seed++) {
        open_puzzle(seed, LEVELS - 1);
        const Search search = solve_clues();
        const int empty = state.uses[0];
        for (int hint = 0; hint < empty; hint++) {
            hold_key(KEY_HINT, 0);
            hold(0, UNITS);
            assert_false(state.stuck);
            assert_int_equal(state.saved.cells[cursor()], 0);
            hold_key(search.solution[cursor()], 0);
        }
        hold(0, WAVE_TICKS);
        assert_true(game_was_won());
        assert_true(state.seconds >= empty * HINT_SECONDS);
    }
}

TEST(with_no_hint_to_give_it_tells_of_a_mistake)
{
    open_puzzle(1, 0);
    FOR_EACH(uint8_t, cell, state.saved.cells)
        *cell = *cell ? *cell : 1;
    hold_key(KEY_HINT, 0);
    hold(0, UNITS);
    assert_true(state.stuck);
    assert_true(state.seconds < HINT_SECONDS);
}

TEST(a_retry_makes_a_new_puzzle_of_the_same_level)
{
    open_puzzle(1, 2);
    power_cycle();
    press_start(1);
    hold_key(KEY_GIVE_UP, DWELL_TICKS);
    hold(0, TICKS_PER_SECOND);
    tap(BUTTON_FIRE);
    hold(0, TICKS_PER_SECOND + MAKING_TICKS);
    assert_int_equal(CELLS - state.uses[0], CLUES[2]);
}

TEST(restarting_and_giving_up_need_two_seconds)
{
    open_puzzle(3, 0);
    const uint8_t *cell = visit(0);
    tap(BUTTON_FIRE);
    hold_key(KEY_RESTART, DWELL_TICKS - 5);
    hold_key(KEY_GIVE_UP, DWELL_TICKS - 5);
    assert_int_equal(*cell, 5);
    hold_key(KEY_RESTART, DWELL_TICKS);
    assert_int_equal(state.uses[0], CELLS - CLUES[0]);
    hold_key(KEY_GIVE_UP, DWELL_TICKS);
    assert_int_equal(runtime.card, CARD_OVER);
    assert_int_equal(score(), 0);
}

TEST(the_puzzle_survives_power_off)
{
    open_puzzle(4, 2);
    autoplay(fill_in, 1500);
    uint8_t left[sizeof state.saved];
    memcpy(left, &state.saved, sizeof left);
    power_cycle();
    take_picture("continue");
    press_start(9);
    assert_memory_equal(&state.saved, left, sizeof left);
    assert_in_range(state.seconds, 20, 25);
}

TEST(only_the_clock_is_redrawn_at_rest)
{
    begin_play(1);
    hold(0, 20);
    take_picture("making");
    hold(0, MAKING_TICKS);
    assert_int_equal(pages_redrawn_in(10), 10);
}

TEST(play_starts_on_an_empty_cell_and_a_hint_points_at_a_clash_for_nothing)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        open_puzzle(seed, 0);
        const uint8_t first = cursor();
        assert_int_equal(state.saved.cells[first], 0);
        for (uint8_t digit = 1; !state.clash; digit++)
            hold_key(digit, 0);
        visit(CLUE);
        hold_key(KEY_HINT, 0);
        hold(0, UNITS);
        assert_int_equal(cursor(), first);
        assert_true(state.seconds < HINT_SECONDS);
    }
}

static const Bot BOT = {.play = fill_in,
                        .finished = solved,
                        .title = choose_expert,
                        .showcase = nearly_solved,
                        .first_goal = solved,
                        .takes_turns = true};

GAME_TESTS(
    BOT,
    cmocka_unit_test(a_thousand_puzzles_each_have_one_solution_and_arrive_within_three_seconds),
    cmocka_unit_test(a_tap_writes_and_removes_but_clues_are_locked),
    cmocka_unit_test(the_cursor_wraps),
    cmocka_unit_test(a_full_grid_with_a_clash_is_marked_and_does_not_win),
    cmocka_unit_test(hints_lead_through_any_expert_puzzle_at_a_price),
    cmocka_unit_test(with_no_hint_to_give_it_tells_of_a_mistake),
    cmocka_unit_test(a_retry_makes_a_new_puzzle_of_the_same_level),
    cmocka_unit_test(restarting_and_giving_up_need_two_seconds),
    cmocka_unit_test(the_puzzle_survives_power_off),
    cmocka_unit_test(only_the_clock_is_redrawn_at_rest),
    cmocka_unit_test(play_starts_on_an_empty_cell_and_a_hint_points_at_a_clash_for_nothing))
