#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <limits.h>

#include "tests/gameworld/harness/gesture.h"

enum { SOLID = 1, HOLLOW = 2, STRIPED = 3, BOTTOM = PLACES - COLUMNS };

/* Roughly, the halves that it would take to dig each column out, and the lack of room to do it. */
static int trouble(void)
{
    int total = fits(ENTRANCE, false) ? 0 : 100000;
    for (int column = 0; column < COLUMNS; column++) {
        int runs = 0, cost = 0;
        for (int row = 0; row < ROWS; row++) {
            const uint8_t cell = state.cells[row * COLUMNS + column];
            if (!cell)
                continue;
            int length = 0, viruses = 0;
            const int top = row;
            for (; row < ROWS; row++) {
                const uint8_t below = state.cells[row * COLUMNS + column];
                if (below && (below & PATTERN) != (cell & PATTERN))
                    break;
                length += below != 0;
                viruses += below > VIRUS;
            }
            row--;
            const int missing = length < MATCH ? MATCH - length : 1;
            cost += 6 + 4 * missing;
            if (!runs++ && top < missing)
                total += 50;
            if (top < 2 && !viruses)
                total += 15;
            if (!viruses)
                total += 4;
            else
                total += 40 * viruses + 2 * cost, cost = 0;
        }
        total += cost / 3;
        const int central = column >= 2 && column <= 5 ? 3 : 1;
        for (int row = 0; row < 3; row++)
            total += state.cells[row * COLUMNS + column] ? central * (12 >> row) : 0;
    }
    return total;
}

static bool is_reachable(uint8_t column, bool upright)
{
    for (uint8_t place = ENTRANCE; place != column;
         place = place < column ? place + 1 : place - 1) {
        if (!fits(place, upright))
            return false;
    }
    return fits(column, upright);
}

/* Tries every drop of `dose` with the game's own rules, and then, if there is one, of `after`. */
static int best_drop(Dose dose, const Dose *after, Capsule *best)
{
    const struct State before = state;
    int least = INT_MAX / 2;
    const int promising = after ? best_drop(dose, NULL, best) + 30 : 0;
    for (int way = 0; way < (dose.kind || dose.first == dose.second ? 2 : 4) * COLUMNS; way++) {
        Capsule drop = {way & 16 ? (Dose){dose.second, dose.first, dose.kind} : dose, way % COLUMNS,
                        way & 8};
        if (!is_reachable(drop.place, drop.upright))
            continue;
        while (fits(drop.place + COLUMNS, drop.upright))
            drop.place += COLUMNS;
        put_down(&drop);
        for (bool marked = dose.kind; marked || mark_matches(); marked = false) {
            state.viruses -= remove_marked();
            while (settle())
                continue;
        }
        int value = state.viruses ? trouble() : -1000;
        Capsule unused;
        if (after && state.viruses)
            value = value > promising ? INT_MAX : value / 8 + best_drop(*after, NULL, &unused);
        if (value < least)
            least = value, *best = drop;
        state = before;
    }
    return least;
}

static bool is_alike(Dose a, Dose b)
{
    return a.kind == b.kind && a.first + a.second == b.first + b.second &&
           (a.first == b.first || a.first == b.second);
}

static uint8_t treat(void)
{
    static Capsule target;
    if (state.phase != STEERING)
        return 0;
    const Capsule *capsule = &state.capsule;
    if (state.wait == ENTRY_TICKS || bot_was_surprised()) {
        const Dose in_hand = capsule->dose, next = state.next;
        Capsule swapped;
        if (best_drop(next, &in_hand, &swapped) + 8 < best_drop(in_hand, &next, &target))
            target = swapped;
    }
    const uint8_t column = capsule->place % COLUMNS, wanted = target.place % COLUMNS;
    const bool swapped = is_alike(capsule->dose, target.dose) || !is_alike(state.next, target.dose);
    const bool turned = capsule->upright == target.upright &&
                        (capsule->dose.kind || capsule->dose.first == target.dose.first);
    if (swapped && turned && column == wanted)
        return held(BUTTON_UP) ? 0 : BUTTON_DOWN;
    if (ticks() % 4)
        return 0;
    return !swapped          ? BUTTON_UP
           : !turned         ? BUTTON_FIRE
           : column < wanted ? BUTTON_RIGHT
                             : BUTTON_LEFT;
}

static uint8_t pile_up(void)
{
    return state.phase == STEERING ? BUTTON_DOWN : 0;
}

static uint8_t choose_a_late_level(void)
{
    if (ticks() % 2)
        return 0;
    return state.first_level < TOP_LEVEL - 2 ? BUTTON_RIGHT : BUTTON_FIRE;
}

static bool cured_the_top_level(void)
{
    return game_was_won();
}

static bool cured_a_bottle(void)
{
    return state.phase == CLEARED;
}

static bool bottle_is_crowded(void)
{
    return state.level == TOP_LEVEL && state.phase == STEERING && !state.capsule.dose.kind &&
           state.capsule.place > COLUMNS;
}

static void begin_at(uint8_t level, uint32_t seed)
{
    power_on();
    state.first_level = level;
    press_start(seed);
    for (int tick = 0; state.phase == INFECTING; tick++) {
        assert_true(tick < 900);
        hold(0, 1);
    }
}

/* One virus in the corner keeps the level going. */
static void set_up(uint8_t first, uint8_t second)
{
    begin_at(0, 1);
    memset(state.cells, 0, sizeof state.cells);
    state.cells[PLACES - 1] = VIRUS | STRIPED;
    state.viruses = 1;
    state.capsule.dose.first = first;
    state.capsule.dose.second = second;
}

static void add_viruses(int place, int step, int count, uint8_t pattern)
{
    for (; count--; place += step, state.viruses++)
        state.cells[place] = VIRUS | pattern;
}

static void drop_and_wait(void)
{
    find_landing();
    while (state.phase == STEERING)
        hold(BUTTON_DOWN, 1);
    while (state.phase != STEERING)
        hold(0, 1);
}

TEST(levels_have_their_viruses_with_no_three_in_line_and_room_to_enter)
{
    for (uint32_t seed = 0; seed < 420; seed++) {
        const uint8_t level = seed % 21;
        begin_at(level, seed);
        int viruses = 0;
        for (uint8_t place = 0; place != PLACES; place++) {
            viruses += state.cells[place] > VIRUS;
            assert_true(run_length(place, 1) < 3 && run_length(place, COLUMNS) < 3);
            if (place / COLUMNS < 5 - level / 8)
                assert_int_equal(state.cells[place], 0);
        }
        assert_int_equal(viruses, 4 + level + level / 4);
        assert_true(fits(ENTRANCE + 3 * COLUMNS, false));
    }
}

TEST(four_alike_vanish_and_the_other_half_falls_but_viruses_do_not)
{
    set_up(SOLID, HOLLOW);
    add_viruses(BOTTOM + ENTRANCE, -COLUMNS, 3, SOLID);
    add_viruses(3 * COLUMNS, 1, 1, HOLLOW);
    drop_and_wait();
    assert_int_equal(score(), 60);
    assert_int_equal(state.cells[BOTTOM + ENTRANCE], 0);
    assert_int_equal(state.cells[BOTTOM + ENTRANCE + 1], LOOSE | HOLLOW);
    assert_int_equal(state.cells[3 * COLUMNS], VIRUS | HOLLOW);
}

TEST(three_alike_stay_and_a_whole_capsule_hangs_by_one_half)
{
    set_up(SOLID, HOLLOW);
    add_viruses(BOTTOM + ENTRANCE, -COLUMNS, 2, SOLID);
    drop_and_wait();
    assert_int_equal(score(), 0);
    assert_int_equal(state.cells[5 * COLUMNS + ENTRANCE + 1], JOINED_LEFT | HOLLOW);
}

TEST(the_second_link_of_a_chain_scores_double_and_the_level_is_saved)
{
    set_up(SOLID, STRIPED);
    add_viruses(BOTTOM + ENTRANCE, -COLUMNS, 3, SOLID);
    add_viruses(PLACES - 3, 1, 2, STRIPED);
    drop_and_wait();
    assert_int_equal(score(), 3 * 20 + 3 * 40);
    assert_int_equal(state.viruses, 5);
    power_cycle();
    assert_int_equal(state.saved.level, 1);
}

TEST(a_turn_at_the_wall_nudges_the_capsule_left)
{
    set_up(SOLID, HOLLOW);
    tap(BUTTON_FIRE);
    for (int taps = 0; taps < 6; taps++)
        tap(BUTTON_RIGHT);
    assert_int_equal(state.capsule.place, 7);
    tap(BUTTON_FIRE);
    assert_int_equal(state.capsule.place, 6);
    assert_int_equal(state.capsule.dose.first, HOLLOW);
}

TEST(a_blocked_entrance_ends_the_game)
{
    set_up(SOLID, HOLLOW);
    add_viruses(COLUMNS + ENTRANCE, 1, 1, STRIPED);
    find_landing();
    autoplay(pile_up, 60);
    assert_false(in_play());
}

TEST(a_bottle_of_each_level_can_be_cured)
{
    for (uint8_t level = 0; level != TOP_LEVEL + 1; level++) {
        begin_at(level, level);
        for (int tick = 0; tick < 30000 && in_play() && state.phase != CLEARED; tick++)
            hold(treat(), 1);
        assert_int_equal(state.phase, CLEARED);
    }
}

TEST(a_chain_earns_a_bomb_which_takes_all_that_it_touches)
{
    set_up(SOLID, STRIPED);
    add_viruses(BOTTOM + ENTRANCE, -COLUMNS, 3, SOLID);
    add_viruses(PLACES - 3, 1, 2, STRIPED);
    add_viruses(BOTTOM, 1, 2, HOLLOW);
    drop_and_wait();
    assert_true(state.next.kind == BOMB && !state.capsule.dose.kind);
    drop_and_wait();
    assert_true(state.capsule.dose.kind == BOMB && !state.next.kind);
    memset(state.cells, 0, sizeof state.cells);
    state.viruses = 0;
    for (int column = 0; column < COLUMNS; column++)
        add_viruses(BOTTOM + column, 1, 1, 1 + column % PATTERNS);
    drop_and_wait();
    for (int column = 0; column < COLUMNS; column++)
        assert_int_equal(!state.cells[BOTTOM + column], column >= 2 && column <= 5);
    assert_int_equal(state.viruses, 4);
}

TEST(up_swaps_the_capsule_with_the_next_where_it_is)
{
    set_up(SOLID, HOLLOW);
    state.next = (Dose){STRIPED, STRIPED, BOMB};
    tap(BUTTON_LEFT);
    tap(BUTTON_UP);
    assert_int_equal(state.capsule.dose.kind, BOMB);
    assert_int_equal(state.capsule.place, ENTRANCE - 1);
    drop_and_wait();
    assert_int_equal(state.capsule.dose.first, SOLID);
    assert_int_equal(state.capsule.dose.second, HOLLOW);
}

TEST(serum_takes_every_cell_like_the_one_that_it_lands_on)
{
    begin_at(SERUM_LEVEL, 1);
    assert_int_equal(state.next.kind, SERUM);
    set_up(SOLID, SOLID);
    state.capsule.dose.kind = SERUM;
    add_viruses(BOTTOM, 2, 3, HOLLOW);
    state.cells[BOTTOM + 1] = LOOSE | SOLID;
    drop_and_wait();
    assert_int_equal(state.viruses, 1);
    assert_int_equal(score(), 3 * 20);
    assert_int_equal(state.cells[BOTTOM + 1], LOOSE | SOLID);
}

static int count_cells(void)
{
    int count = 0;
    FOR_EACH(const uint8_t, cell, state.cells)
        count += *cell != 0;
    return count;
}

TEST(the_germ_sneezes_a_half_and_later_a_virus_unless_a_cure_calms_it)
{
    for (int breeds = 0; breeds < 2; breeds++) {
        set_up(SOLID, HOLLOW);
        state.level = breeds ? BREEDING_LEVEL : SNEEZE_LEVEL;
        state.patience = 1;
        find_landing();
        while (state.phase != SNEEZING)
            hold(BUTTON_DOWN, 1);
        hold(0, 20);
        take_picture("sneeze");
        drop_and_wait();
        assert_int_equal(count_cells(), 1 + 2 + 1);
        assert_int_equal(state.viruses, 1 + breeds);
        assert_int_equal(state.patience, PATIENCE);
    }
    set_up(SOLID, HOLLOW);
    state.level = SNEEZE_LEVEL;
    state.patience = 1;
    add_viruses(BOTTOM + ENTRANCE, -COLUMNS, 3, SOLID);
    drop_and_wait();
    assert_int_equal(count_cells(), 2);
}

TEST(the_push_that_begins_a_pause_neither_swaps_nor_lands)
{
    for (uint32_t i = 0; i < 8 * LONGEST_LEAD; i++) {
        const uint8_t place = i & 4 ? BOTTOM - COLUMNS + ENTRANCE : ENTRANCE;
        set_up(SOLID, HOLLOW);
        state.next.first = STRIPED;
        assert_true(try_place(place, false));
        pause_clumsily(i & 1 ? BUTTON_UP : BUTTON_DOWN, 1 + i / 8, i & 2);
        hold(0, 5);
        assert_int_equal(state.capsule.place, place);
        assert_int_equal(state.capsule.dose.first, SOLID);
        assert_int_equal(state.cells[BOTTOM + ENTRANCE], 0);
    }
}

TEST(the_last_cure_wins_and_pays_more_than_its_viruses)
{
    set_up(STRIPED, STRIPED);
    state.level = TOP_LEVEL;
    add_viruses(PLACES - 3, 1, 2, STRIPED);
    find_landing();
    hold(BUTTON_DOWN, 40);
    hold(0, 2 * CURED_TICKS);
    assert_true(game_was_won());
    assert_int_equal(score(), 3 * 60 + CURE_POINTS);
}

TEST(a_retry_starts_on_the_level_that_was_picked)
{
    begin_at(2, 1);
    finish_level();
    autoplay(pile_up, 60 * TICKS_PER_SECOND);
    game_over();
    hold(0, TICKS_PER_SECOND);
    tap(BUTTON_FIRE);
    assert_int_equal(state.level, 2);
    assert_int_equal(state.saved.level, 3);
}

static const Bot BOT = {.play = treat,
                        .finished = cured_the_top_level,
                        .title = choose_a_late_level,
                        .showcase = bottle_is_crowded,
                        .first_goal = cured_a_bottle,
                        .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(levels_have_their_viruses_with_no_three_in_line_and_room_to_enter),
           cmocka_unit_test(four_alike_vanish_and_the_other_half_falls_but_viruses_do_not),
           cmocka_unit_test(three_alike_stay_and_a_whole_capsule_hangs_by_one_half),
           cmocka_unit_test(the_second_link_of_a_chain_scores_double_and_the_level_is_saved),
           cmocka_unit_test(a_turn_at_the_wall_nudges_the_capsule_left),
           cmocka_unit_test(a_blocked_entrance_ends_the_game),
           cmocka_unit_test(a_bottle_of_each_level_can_be_cured),
           cmocka_unit_test(a_chain_earns_a_bomb_which_takes_all_that_it_touches),
           cmocka_unit_test(up_swaps_the_capsule_with_the_next_where_it_is),
           cmocka_unit_test(serum_takes_every_cell_like_the_one_that_it_lands_on),
           cmocka_unit_test(the_germ_sneezes_a_half_and_later_a_virus_unless_a_cure_calms_it),
           cmocka_unit_test(the_push_that_begins_a_pause_neither_swaps_nor_lands),
           cmocka_unit_test(the_last_cure_wins_and_pays_more_than_its_viruses),
           cmocka_unit_test(a_retry_starts_on_the_level_that_was_picked))
