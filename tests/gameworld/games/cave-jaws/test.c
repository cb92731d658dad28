#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "host/image/eeprom_file.h"
#include "tests/gameworld/harness/harness.h"
#include "tests/gameworld/harness/subject.h"

enum { MARGIN_TICKS = 24 };

static int ticks_to_walk(void)
{
    return (LAST_STEP_PHASE * 256 - run->phase) * 2 / pace();
}

/* Columns to the next gap. Beyond the screen it knows only the rule on spacing. */
static int way_to_next_gap(void)
{
    for (uint8_t number = run->here + 1; number != (uint8_t)(run->left + 8); number++) {
        if (is_gap(number))
            return (uint8_t)(number - run->here);
    }
    return spacing();
}

/* Whether the next column's thing is in a walker's way, on a step that starts when this one ends.
 */
static bool next_is_low(void)
{
    for (int tick = COLUMN_WIDTH - REACH - 2; tick <= COLUMN_WIDTH + REACH + 2; tick++) {
        const int lift = lift_of(run->here + 1, run->clock + run->stride + tick);
        if (lift < TALL - 1 && lift >= -DODGING_LIFT)
            return true;
    }
    return false;
}

/* Runs from gap to gap, jumping crabs and low bats, and giving way to drips. It hides when the next
 * gap is too far. */
static uint8_t run_between_gaps(void)
{
    const int spare = ticks_to_walk() - run->stride - way_to_next_gap() * COLUMN_WIDTH;
    const bool can_hide = is_gap(run->here) && run->here != run->shelter;
    if (can_hide && spare < MARGIN_TICKS)
        return 0;
    const Content next = *column_at(run->here + 1);
    const int bat_way = run->bat_x ? run->bat_x - caver_x() : 0;
    bool jumps = run->stride < 4 && (next == HOLDS_CRAB || next == HOLDS_GEM);
    if (bat_way > 0 && bat_way < 70 && !run->bat_is_low && jumps)
        return next == HOLDS_GEM ? BUTTON_RIGHT : 0;
    if (bat_way > 20 && bat_way < 46 && run->bat_is_low)
        jumps = true;
    const uint8_t fire = jumps && !run->jump && !held(BUTTON_FIRE) ? BUTTON_FIRE : 0;
    if ((next == DRIPS || next == HOLDS_HOPPER) && run->stride < 4 && next_is_low())
        return fire;
    return BUTTON_RIGHT | fire;
}

static bool won(void)
{
    return game_was_won();
}

static bool in_second_cave(void)
{
    return cave() > 0;
}

static bool among_bats(void)
{
    return run->bat_x > 90 && run->bat_x < 110 && !run->bat_is_low && run->lift > 4 &&
           *column_at(run->here) == HOLDS_CRAB;
}

static void wait_for_bite(void)
{
    hold(0, 4);
    do {
        hold(0, 1);
    } while (run->shake < SHAKE_TICKS - 2);
}

static void begin_with(Content content, uint8_t ahead)
{
    begin_play(1);
    FOR_EACH(Content, column, run->columns)
        *column = BARE;
    run->phase = FINE(50);
    hold(0, 2);
    *column_at(run->here + ahead) = content;
}

TEST(a_tap_of_up_to_a_fifth_of_a_second_moves_one_column)
{
    for (uint32_t length = 1; length <= 12; length++) {
        begin_play(1);
        hold(BUTTON_RIGHT, length);
        hold(0, 30);
        assert_int_equal(run->here, MIDDLE + 1);
    }
    tap(BUTTON_RIGHT);
    tap(BUTTON_RIGHT);
    hold(0, 40);
    assert_int_equal(run->here, MIDDLE + 3);
}

TEST(each_column_scores_once_and_retreat_stops_at_the_edge)
{
    begin_with(BARE, 0);
    hold(BUTTON_RIGHT, 4 * COLUMN_WIDTH - 2);
    assert_int_equal(score(), 4);
    hold(BUTTON_LEFT, 80);
    assert_int_equal(run->here, run->left);
    hold(BUTTON_RIGHT, MIDDLE * COLUMN_WIDTH - 2);
    assert_int_equal(score(), 4);
}

TEST(a_gap_shelters_once_and_the_bite_takes_a_life_elsewhere)
{
    begin_with(GAP, 0);
    wait_for_bite();
    take_picture("sheltered");
    assert_true(run->banner && run->banner_counts_steps);
    assert_int_equal(run->lives, LIVES);
    for (int lives = LIVES - 1; lives >= 0; lives--) {
        wait_for_bite();
        assert_int_equal(run->lives, lives);
    }
    hold(0, DYING_TICKS + 50);
    assert_false(in_play());
    take_picture("lost");
}

TEST(a_run_checks_in_a_gap)
{
    begin_with(GAP, 3);
    while (!is_gap(run->here))
        hold(BUTTON_RIGHT, 1);
    hold(BUTTON_RIGHT, COLUMN_WIDTH + 12);
    hold(0, 20);
    assert_true(is_gap(run->here));
}

TEST(a_crab_trips_a_runner_and_is_cleared_or_stamped_on_by_a_jumper)
{
    begin_with(HOLDS_CRAB, 2);
    hold(BUTTON_RIGHT, 30);
    assert_true(run->tripped);
    assert_int_equal(run->lives, LIVES);
    for (uint8_t ahead = 1; ahead <= 2; ahead++) {
        begin_with(HOLDS_CRAB, ahead);
        hold(BUTTON_RIGHT | BUTTON_FIRE, 44);
        assert_false(run->tripped);
        assert_int_equal(run->chain, ahead == 2 ? GEM_POINTS : 0);
    }
}

TEST(a_low_bat_must_be_jumped_and_a_high_one_must_not)
{
    for (int trial = 0; trial < 4; trial++) {
        begin_with(BARE, 0);
        run->bat_is_low = trial & 1;
        run->bat_x = caver_x() + 28;
        hold(trial & 2 ? BUTTON_FIRE : 0, 30);
        assert_int_equal(run->tripped != 0, trial == 1 || trial == 2);
    }
}

TEST(gems_need_a_jump_and_grow_in_worth_until_the_bite)
{
    begin_with(HOLDS_GEM, 0);
    hold(0, 10);
    assert_int_equal(score(), 0);
    for (int gem = 0; gem < 3; gem++) {
        *column_at(run->here) = HOLDS_GEM;
        tap(BUTTON_FIRE);
        hold(0, JUMP_TICKS);
    }
    assert_int_equal(score(), (1 + 2 + 3) * GEM_POINTS);
    wait_for_bite();
    assert_int_equal(run->chain, 0);
}

TEST(the_next_gap_is_within_one_breath_and_a_trip_in_every_cave)
{
    begin_play(1);
    for (run->depth = 0; run->depth < EXIT_DEPTH; run->depth += CAVE_COLUMNS) {
        run->phase = FINE(256 - LAST_STEP_PHASE);
        run->bites = MOST_BITES;
        /* The step into the gap need only begin. */
        assert_in_range((spacing() - 1) * COLUMN_WIDTH + TRIP_TICKS + MARGIN_TICKS, 0,
                        ticks_to_walk());
        for (int made = 0, since = 0; made < 2000; made++) {
            make_column();
            since = is_gap(run->made - 1) ? 0 : since + 1;
            assert_true(since < spacing());
        }
    }
}

TEST(the_released_best_places_the_pennant)
{
    EepromFile save;
    Error error;
    assert_true(
        eeprom_file_load(&save, SOURCE_FOLDER "/tests/gameworld/saves/cave-jaws.eeprom", &error));
    native_start(&subject.native, subject.game, save.bytes);
    hold(0, 1);
    press_start(1);
    assert_true(best_score() > 0);
    assert_int_equal(run->record, best_score());
}

static uint32_t ticks_to_next_bite(void)
{
    const uint16_t before = long_ticks();
    wait_for_bite();
    return (uint16_t)(long_ticks() - before);
}

TEST(a_settled_caver_is_not_kept_waiting_and_bites_quicken_the_cave)
{
    begin_with(GAP, 0);
    assert_in_range(ticks_to_next_bite(), SETTLING_TICKS, 2 * TICKS_PER_SECOND);
    begin_with(BARE, 0);
    const uint32_t calm = ticks_to_next_bite();
    assert_true(calm > 5 * TICKS_PER_SECOND);
    begin_with(BARE, 0);
    run->bites = 40;
    assert_true(ticks_to_next_bite() < calm * 3 / 4);
}

TEST(a_prize_puts_off_the_bite)
{
    Fine phases[2];
    for (int gems = 0; gems < 2; gems++) {
        begin_with(gems ? HOLDS_GEM : BARE, 0);
        run->phase = FINE(RUMBLE_PHASE);
        tap(BUTTON_FIRE);
        hold(0, JUMP_TICKS);
        phases[gems] = run->phase;
    }
    assert_int_equal(phases[0] - phases[1], FINE(PRIZE_PHASES));
}

TEST(a_gap_is_marked_only_while_a_run_can_reach_it)
{
    int marked = 0, unmarked = 0;
    for (uint8_t phase = 190; phase < 250; phase += 10) {
        begin_with(GAP, 5);
        run->phase = FINE(phase);
        const uint8_t gap = run->here + 5;
        const bool is_marked = is_in_reach(gap);
        while (!run->shake)
            hold(run->here == gap ? 0 : BUTTON_RIGHT, 1);
        assert_int_equal(run->lives, is_marked ? LIVES : LIVES - 1);
        is_marked ? marked++ : unmarked++;
    }
    assert_true(marked && unmarked);
}

static const Bot BOT = {.play = run_between_gaps,
                        .finished = won,
                        .showcase = among_bats,
                        .first_goal = in_second_cave};

GAME_TESTS(BOT, cmocka_unit_test(a_tap_of_up_to_a_fifth_of_a_second_moves_one_column),
           cmocka_unit_test(each_column_scores_once_and_retreat_stops_at_the_edge),
           cmocka_unit_test(a_gap_shelters_once_and_the_bite_takes_a_life_elsewhere),
           cmocka_unit_test(a_run_checks_in_a_gap),
           cmocka_unit_test(a_crab_trips_a_runner_and_is_cleared_or_stamped_on_by_a_jumper),
           cmocka_unit_test(a_low_bat_must_be_jumped_and_a_high_one_must_not),
           cmocka_unit_test(gems_need_a_jump_and_grow_in_worth_until_the_bite),
           cmocka_unit_test(the_next_gap_is_within_one_breath_and_a_trip_in_every_cave),
           cmocka_unit_test(the_released_best_places_the_pennant),
           cmocka_unit_test(a_settled_caver_is_not_kept_waiting_and_bites_quicken_the_cave),
           cmocka_unit_test(a_prize_puts_off_the_bite),
           cmocka_unit_test(a_gap_is_marked_only_while_a_run_can_reach_it))
