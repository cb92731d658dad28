#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "host/image/eeprom_file.h"
#include "tests/gameworld/harness/harness.h"
#include "tests/gameworld/harness/rest.h"
#include "tests/gameworld/harness/subject.h"

static uint8_t *cell_at(int place)
{
    return &state.field.cells[place];
}

static int steps_between(int a, int b)
{
    return distance(column_of((uint8_t)a), column_of((uint8_t)b)) +
           distance(row_of((uint8_t)a), row_of((uint8_t)b));
}

static int steps_to_a_prize(int from)
{
    int least = COLUMNS + ROWS;
    for (int place = FIRST; place < END; place++) {
        if ((*cell_at(place) & (SHOWN | OPEN | MINE)) == SHOWN &&
            steps_between(from, place) < least)
            least = steps_between(from, place);
    }
    return least;
}

/* The nearest cell to dig or flag, judged only by what the screen shows; 0 if it needs a guess. */
static int next_certainty(bool *is_mine)
{
    int nearest = 0, least = 99;
    for (int place = FIRST; place < END; place++) {
        if (!is_inside((uint8_t)place) || !(*cell_at(place) & OPEN))
            continue;
        int missing = *cell_at(place) & COUNT, covered = 0, target = 0;
        for (int i = 0; i < 8; i++) {
            const int shown = *cell_at(place + AROUND[i]) & (OPEN | FLAG);
            missing -= shown == FLAG;
            if (!shown) {
                covered++;
                target = place + AROUND[i];
            }
        }
        const int way =
            covered ? steps_between(target, state.round.cursor) + 2 * steps_to_a_prize(target) : 0;
        if (covered && (!missing || missing == covered) && way < least) {
            least = way;
            nearest = target;
            *is_mine = missing;
        }
    }
    return nearest;
}

/* It stays for the last gems only while it has oil to spare. */
static bool takes_ladder(void)
{
    return is_open_ladder(state.round.ladder) &&
           (state.round.gems == GEMS || state.oil < FIRST_OIL);
}

/* The first step of the shortest way there. */
static uint8_t way_to(int goal)
{
    static const int STEPS[] = {-1, 1, -STRIDE, STRIDE};
    static const uint8_t BACK[] = {BUTTON_RIGHT, BUTTON_LEFT, BUTTON_DOWN, BUTTON_UP};
    uint8_t ways[PLACES] = {0}, queue[PLACES] = {(uint8_t)goal};
    for (int done = 0, count = 1; goal && done < count; done++) {
        for (int way = 0; way < 4; way++) {
            const uint8_t place = (uint8_t)(queue[done] + STEPS[way]);
            if (is_inside(place) && is_in_reach(place) && !ways[place] && place != goal) {
                ways[place] = BACK[way];
                queue[count++] = place;
            }
        }
    }
    return ways[state.round.cursor];
}

static uint8_t sweep(void)
{
    bool is_mine = false;
    if (state.round.phase == PRESSING)
        return !takes_ladder() && next_certainty(&is_mine) && is_mine ? BUTTON_FIRE : 0;
    if (state.round.phase != SWEEPING || state.round.rippling || long_ticks() % 16)
        return 0;
    const int place = takes_ladder()        ? state.round.ladder
                      : state.round.seconds ? next_certainty(&is_mine)
                                            : state.round.cursor;
    if (place == state.round.cursor)
        return BUTTON_FIRE;
    return way_to(place);
}

static bool cleared(void)
{
    return game_was_won();
}

static bool among_the_gems(void)
{
    return state.depth >= 1 && state.round.gems == 1 && state.round.flags >= 3 &&
           !state.round.cheer;
}

static bool went_down(void)
{
    return state.depth > 0;
}

static void tap_at(int place)
{
    state.round.cursor = (uint8_t)place;
    tap(BUTTON_FIRE);
    while (state.round.phase == LAYING || (state.round.rippling && state.round.phase == SWEEPING))
        hold(0, 1);
}

static void flag_at(int place)
{
    state.round.cursor = (uint8_t)place;
    hold(BUTTON_FIRE, FLAG_TICKS + 5);
    hold(0, 1);
}

static void open_field(uint32_t seed, uint8_t level, int place)
{
    power_on();
    state.saved.level = level + LEVELS;
    press_start(seed);
    tap_at(place);
}

/* An open 1 that has a safe covered neighbour as well as its mine. */
static int find_one(int *mine, int *safe)
{
    for (int place = FIRST; place < END; place++) {
        const uint8_t *cell = cell_at(place);
        if (!is_inside((uint8_t)place) || (*cell & (OPEN | COUNT)) != (OPEN | 1) ||
            count_around(cell, 0) < 2)
            continue;
        for (int i = 0; i < 8; i++) {
            if (!(cell[AROUND[i]] & OPEN))
                *(cell[AROUND[i]] & MINE ? mine : safe) = place + AROUND[i];
        }
        return place;
    }
    fail();
    return 0;
}

static void assert_numbers_are_true(int mines)
{
    for (int place = FIRST; place < END; place++) {
        if (!is_inside((uint8_t)place))
            continue;
        int around = 0;
        for (int i = 0; i < 8; i++)
            around += (*cell_at(place + AROUND[i]) & MINE) != 0;
        assert_int_equal(*cell_at(place) & COUNT, around);
        mines -= (*cell_at(place) & MINE) != 0;
    }
    assert_int_equal(mines, 0);
}

TEST(the_first_dig_anywhere_opens_a_region_and_no_guess_is_ever_needed)
{
    uint32_t slowest = 0, total = 0;
    for (uint32_t seed = 0; seed < 3 * CELLS * LEVELS; seed++) {
        const int first = (int)(FIRST + seed % COLUMNS + seed / COLUMNS % ROWS * STRIDE);
        const uint8_t level = seed / CELLS % LEVELS;
        open_field(seed, level, first);
        slowest = long_ticks() > slowest ? long_ticks() : slowest;
        total += long_ticks();
        assert_int_equal(*cell_at(first) & (OPEN | MINE | COUNT), OPEN);
        assert_int_equal(count_around(cell_at(first), OPEN), 8);
        assert_numbers_are_true(5 * (level + 1));
        while (state.round.phase == SWEEPING) {
            bool is_mine = false;
            const int place = next_certainty(&is_mine);
            assert_int_not_equal(place, 0);
            is_mine ? flag_at(place) : tap_at(place);
        }
        assert_int_equal(state.round.phase, CLEARED);
    }
    print_message("opening took %u ticks in the mean and %u at most\n",
                  total / (3 * CELLS * LEVELS), slowest);
    assert_in_range(slowest, 1, 3 * TICKS_PER_SECOND);
}

TEST(a_flag_guards_its_cell_until_it_is_pulled)
{
    int mine = 0, safe = 0;
    open_field(2, 2, FIRST + 3 * STRIDE + 5);
    find_one(&mine, &safe);
    flag_at(mine);
    tap_at(mine);
    assert_int_equal(state.round.phase, SWEEPING);
    assert_int_equal(state.round.flags, 1);
    flag_at(mine);
    assert_int_equal(state.round.flags, 0);
    tap_at(mine);
    hold(0, 10);
    take_picture("blast");
    hold(0, ENDING_TICKS);
    assert_int_equal(runtime.card, CARD_OVER);
    assert_false(game_was_won());
    take_picture("lost");
}

TEST(a_tap_on_a_number_digs_round_it_only_when_fully_flagged)
{
    int mine = 0, safe = 0;
    open_field(2, 2, FIRST + 3 * STRIDE + 5);
    const int one = find_one(&mine, &safe);
    tap_at(one);
    assert_false(*cell_at(safe) & OPEN);
    Snapshot unflagged;
    snapshot_take(&unflagged);
    flag_at(mine);
    tap_at(one);
    assert_int_equal(count_around(cell_at(one), OPEN), 7);

    snapshot_restore(&unflagged);
    flag_at(safe);
    tap_at(one);
    assert_int_equal(state.round.phase, BLOWN_UP);
    hold(0, 100);
    assert_int_equal(cell_frame((uint8_t)safe), WRONG_FRAME);
    assert_int_equal(cell_frame((uint8_t)mine), MINE_FRAME);
    take_picture("revealed");
}

TEST(flags_are_optional_and_the_best_time_is_saved)
{
    open_field(5, 1, FIRST);
    hold(0, 600);
    for (int place = FIRST; place < END; place++) {
        if (!(*cell_at(place) & (OPEN | MINE)))
            tap_at(place);
    }
    const uint16_t seconds = state.round.seconds;
    hold(0, ENDING_TICKS + 1);
    assert_true(game_was_won());
    assert_int_equal(score(), 86 * 10 + 2 * (PAR_SECONDS - seconds));
    power_cycle();
    assert_int_equal(word_get(state.saved.best_seconds[1]), seconds);
}

TEST(a_newcomer_gets_the_gem_hunt_and_can_keep_five_mines)
{
    power_on();
    assert_true(hunts_gems());
    tap(BUTTON_RIGHT);
    power_cycle();
    assert_int_equal(mines_chosen(), 5);
}

TEST(the_released_save_keeps_its_level_and_time)
{
    EepromFile save;
    Error error;
    assert_true(
        eeprom_file_load(&save, SOURCE_FOLDER "/tests/gameworld/saves/mines.eeprom", &error));
    native_start(&subject.native, subject.game, save.bytes);
    assert_int_equal(mines_chosen(), 20);
    assert_true(word_get(state.saved.best_seconds[level_chosen()]) > 0);
}

static void ask_for_hint(int open_place)
{
    state.round.cursor = (uint8_t)open_place;
    hold(BUTTON_FIRE, HINT_TICKS + 5);
    hold(0, 1);
}

TEST(a_hint_costs_time_and_shows_a_wrong_flag_or_a_telling_number)
{
    int mine = 0, safe = 0;
    const int first = FIRST + 3 * STRIDE + 5;
    open_field(2, 2, first);
    ask_for_hint(first);
    take_picture("hint");
    assert_true(is_telling(cell_at(state.round.cursor)));
    assert_in_range(state.round.seconds, HINT_SECONDS + 1, HINT_SECONDS + 3);
    find_one(&mine, &safe);
    flag_at(safe);
    ask_for_hint(first);
    assert_int_equal(state.round.cursor, safe);
}

TEST(a_fatal_mine_in_the_top_row_shows_under_the_result)
{
    open_field(2, 3, END - 1);
    int mine = FIRST;
    while (!(*cell_at(mine) & MINE))
        mine++;
    assert_int_equal(row_of((uint8_t)mine), 0);
    tap_at(mine);
    hold(0, PLACES / 2 + 1);
    Frame lost, result;
    take_frame(&lost);
    tap(BUTTON_FIRE);
    assert_true(result_is_shown());
    take_frame(&result);
    assert_memory_equal(result.pages[1], lost.pages[0], COLUMNS * CELL_SIZE);
}

TEST(the_cursor_repeats_and_stops_at_the_edges)
{
    open_field(1, 3, FIRST);
    hold(BUTTON_RIGHT | BUTTON_DOWN, 100);
    assert_int_equal(state.round.cursor, END - 1);
    hold(BUTTON_LEFT | BUTTON_UP, 100);
    assert_int_equal(state.round.cursor, FIRST);
}

TEST(only_the_clock_is_redrawn_at_rest)
{
    open_field(1, 3, FIRST);
    assert_int_equal(pages_redrawn_in(10), 10);
}

TEST(a_refused_tap_is_explained_until_the_next_press)
{
    open_field(2, 2, FIRST + 3 * STRIDE + 5);
    int number = FIRST;
    while (!is_inside((uint8_t)number) || !(*cell_at(number) & OPEN) || !(*cell_at(number) & COUNT))
        number++;
    tap_at(number);
    assert_true(state.round.advice);
    take_picture("advice");
    tap(BUTTON_RIGHT);
    assert_false(state.round.advice);
}

static void await_opening(void)
{
    while (!state.round.gems_are_laid && state.round.phase != CLEARED)
        hold(0, 1);
}

static void begin_hunt(uint32_t seed)
{
    begin_play(seed);
    await_opening();
}

/* The first cell that is drawn so; 0 if there is none. */
static int find_frame(uint8_t frame)
{
    for (uint8_t place = FIRST; place < END; place++) {
        if (is_inside(place) && cell_frame(place) == frame)
            return place;
    }
    return 0;
}

static int find_hidden_mine(void)
{
    int place = FIRST;
    while ((*cell_at(place) & (MINE | FLAG)) != MINE)
        place++;
    return place;
}

TEST(three_gems_open_a_ladder_at_every_depth_and_the_sixth_wins)
{
    for (uint32_t seed = 0; seed < 30; seed++) {
        begin_play(seed);
        for (int depth = 0; depth < DEPTHS; depth++) {
            assert_int_equal(state.depth, depth);
            await_opening();
            assert_numbers_are_true(FIRST_MINES + 3 * depth / 2);
            while (state.round.gems < GEMS_TO_LEAVE && find_frame(GEM_FRAME)) {
                assert_false(find_frame(LADDER_FRAME));
                tap_at(find_frame(GEM_FRAME));
            }
            if (state.round.phase == CLEARED)
                hold(0, ENDING_TICKS);
            else
                tap_at(find_frame(LADDER_FRAME));
        }
        assert_true(game_was_won());
    }
}

TEST(the_mole_never_walks_into_deep_rock_and_the_gems_lie_there)
{
    begin_hunt(2);
    assert_false(is_in_reach((uint8_t)find_frame(GEM_FRAME)));
    for (int move = 0; move < 300; move++) {
        hold((uint8_t)(BUTTON_LEFT << test_random(4)), 20);
        assert_int_not_equal(cell_frame(state.round.cursor), ROCK_FRAME);
    }
}

TEST(each_gem_pays_more_and_the_fifth_is_a_heart)
{
    begin_hunt(2);
    while (find_frame(GEM_FRAME))
        tap_at(find_frame(GEM_FRAME));
    assert_int_equal(state.hearts, FIRST_HEARTS + 1);
    assert_int_equal(score(), (1 + 2 + 3 + 4 + 5) * GEM_POINTS + CELLS - state.round.covered);
}

TEST(a_pick_clears_all_round_it_and_bares_the_mines_there)
{
    int bared = 0;
    for (uint32_t seed = 0; seed < 20; seed++) {
        begin_hunt(seed);
        assert_false(find_frame(PICK_FRAME));
        go_deeper();
        await_opening();
        const int pick = find_frame(PICK_FRAME);
        tap_at(pick);
        assert_int_equal(count_around(cell_at(pick), 0), 0);
        assert_true(state.hearts >= FIRST_HEARTS);
        bared += count_around(cell_at(pick), FLAG);
    }
    assert_true(bared > 0);
}

TEST(a_mine_with_no_rock_round_it_is_bared_and_cannot_go_off)
{
    begin_hunt(2);
    const int mine = find_hidden_mine();
    FOR_AROUND(step) {
        if (!(*cell_at(mine + *step) & (OPEN | MINE)))
            tap_at(mine + *step);
    }
    flag_at(mine);
    tap_at(mine);
    assert_int_equal(cell_frame((uint8_t)mine), MINE_FRAME);
    assert_int_equal(state.round.phase, SWEEPING);
}

TEST(a_mine_costs_a_heart_and_the_last_heart_ends_the_hunt)
{
    begin_hunt(2);
    state.hearts = 2;
    const int mine = find_hidden_mine();
    tap_at(mine);
    hold(0, 2 * BLAST_TICKS);
    assert_true(state.hearts == 1 && state.round.phase == SWEEPING && is_bare_mine(*cell_at(mine)));
    tap_at(find_hidden_mine());
    hold(0, ENDING_TICKS);
    assert_false(in_play() || game_was_won());
}

TEST(clearing_a_whole_field_goes_deeper_and_sets_no_best_time)
{
    begin_hunt(2);
    for (int place = FIRST; place < END; place++) {
        if (!(*cell_at(place) & (OPEN | MINE)))
            tap_at(place);
    }
    hold(0, ENDING_TICKS);
    assert_int_equal(state.depth, 1);
    for (int level = 0; level < LEVELS; level++)
        assert_int_equal(word_get(state.saved.best_seconds[level]), 0);
}

TEST(the_oil_ends_a_hunt_but_not_a_single_field)
{
    begin_hunt(2);
    hold(0, (2 * FIRST_OIL - 3) * TICKS_PER_SECOND);
    assert_true(in_play());
    hold(0, 3 * TICKS_PER_SECOND);
    assert_false(in_play());
    open_field(2, 2, FIRST);
    hold(0, 2 * MOST_OIL * TICKS_PER_SECOND);
    assert_true(in_play());
}

static const Bot BOT = {.play = sweep,
                        .finished = cleared,
                        .showcase = among_the_gems,
                        .first_goal = went_down,
                        .takes_turns = true};

GAME_TESTS(BOT, cmocka_unit_test(the_first_dig_anywhere_opens_a_region_and_no_guess_is_ever_needed),
           cmocka_unit_test(a_flag_guards_its_cell_until_it_is_pulled),
           cmocka_unit_test(a_tap_on_a_number_digs_round_it_only_when_fully_flagged),
           cmocka_unit_test(flags_are_optional_and_the_best_time_is_saved),
           cmocka_unit_test(a_newcomer_gets_the_gem_hunt_and_can_keep_five_mines),
           cmocka_unit_test(the_released_save_keeps_its_level_and_time),
           cmocka_unit_test(a_hint_costs_time_and_shows_a_wrong_flag_or_a_telling_number),
           cmocka_unit_test(a_fatal_mine_in_the_top_row_shows_under_the_result),
           cmocka_unit_test(the_cursor_repeats_and_stops_at_the_edges),
           cmocka_unit_test(only_the_clock_is_redrawn_at_rest),
           cmocka_unit_test(a_refused_tap_is_explained_until_the_next_press),
           cmocka_unit_test(three_gems_open_a_ladder_at_every_depth_and_the_sixth_wins),
           cmocka_unit_test(the_mole_never_walks_into_deep_rock_and_the_gems_lie_there),
           cmocka_unit_test(each_gem_pays_more_and_the_fifth_is_a_heart),
           cmocka_unit_test(a_pick_clears_all_round_it_and_bares_the_mines_there),
           cmocka_unit_test(a_mine_with_no_rock_round_it_is_bared_and_cannot_go_off),
           cmocka_unit_test(a_mine_costs_a_heart_and_the_last_heart_ends_the_hunt),
           cmocka_unit_test(clearing_a_whole_field_goes_deeper_and_sets_no_best_time),
           cmocka_unit_test(the_oil_ends_a_hunt_but_not_a_single_field))
