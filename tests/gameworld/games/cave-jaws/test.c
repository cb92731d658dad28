#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "host/image/eeprom_file.h"
#include "tests/gameworld/harness/harness.h"
#include "tests/gameworld/harness/subject.h"

/* The last phase at which there is room to walk. */
enum { LAST_STEP_PHASE = 234, MARGIN_TICKS = 30 };

static int ticks_to_walk(void)
{
    return (LAST_STEP_PHASE * 256 - run->phase) * 2 / (FIRST_PACE + PACE_PER_CAVE * cave());
}

/* Columns to the next gap. Beyond the screen it knows only the rule on spacing. */
static int way_to_next_gap(void)
{
    for (uint8_t number = run->here + 1; number != (uint8_t)(run->made - 1); number++) {
        if (is_gap(number))
            return (uint8_t)(number - run->here);
    }
    return spacing();
}

static bool should_jump(void)
{
    const int bat_way = run->bat_x - caver_x();
    if (run->bat_x && bat_way > 0 && bat_way < 60)
        return run->bat_is_low && bat_way < 30;
    const Content next = column_at(run->here + 1)->content;
    return run->stride < 6 && (next == HOLDS_CRAB || next == HOLDS_GEM);
}

/* Runs from gap to gap, jumping at crabs and gems, and turns back if the next is too far. */
static uint8_t run_between_gaps(void)
{
    const int spare = ticks_to_walk() - way_to_next_gap() * COLUMN_WIDTH;
    if (is_gap(run->here) && spare < MARGIN_TICKS + (cave() ? TRIP_TICKS / 2 : 0))
        return 0;
    for (uint8_t back = 1; spare < 0 && back <= (uint8_t)(run->here - run->left); back++) {
        if (is_gap(run->here - back))
            return BUTTON_LEFT;
    }
    return should_jump() && !run->jump && !held(BUTTON_FIRE) ? BUTTON_RIGHT | BUTTON_FIRE
                                                             : BUTTON_RIGHT;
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
    return run->bat_x > 80 && run->bat_x < 100;
}

static void wait_for_bite(void)
{
    do {
        hold(0, 1);
    } while (run->shake != SHAKE_TICKS - 1);
}

static void begin_with(Content content, uint8_t ahead)
{
    begin_play(1);
    FOR_EACH(Column, column, run->columns)
        column->content = BARE;
    run->phase = FINE(100);
    hold(0, 2);
    column_at(run->here + ahead)->content = content;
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
    hold(0, 30);
    assert_int_equal(run->here, MIDDLE + 3);
}

TEST(each_column_scores_once_and_retreat_stops_at_the_edge)
{
    begin_with(BARE, 0);
    hold(BUTTON_RIGHT, TAP_TICKS + 3 * COLUMN_WIDTH);
    assert_int_equal(score(), 4);
    hold(BUTTON_LEFT, 80);
    assert_int_equal(run->here, run->left);
    hold(BUTTON_RIGHT, MIDDLE * COLUMN_WIDTH);
    assert_int_equal(score(), 4);
}

TEST(a_gap_shelters_once_and_the_bite_takes_a_life_elsewhere)
{
    begin_with(GAP, 0);
    wait_for_bite();
    take_picture("sheltered");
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
    hold(BUTTON_RIGHT, 15);
    hold(0, 20);
    assert_true(is_gap(run->here));
}

TEST(a_crab_trips_a_runner_but_not_a_jumper)
{
    begin_with(HOLDS_CRAB, 2);
    hold(BUTTON_RIGHT, 30);
    assert_true(run->tripped);
    assert_int_equal(run->lives, LIVES);
    begin_with(HOLDS_CRAB, 2);
    hold(BUTTON_RIGHT | BUTTON_FIRE, 40);
    assert_false(run->tripped);
    assert_true(run->here > MIDDLE + 2);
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
        column_at(run->here)->content = HOLDS_GEM;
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
        assert_in_range(spacing() * COLUMN_WIDTH + TAP_TICKS + TRIP_TICKS, 0, ticks_to_walk());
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

TEST(the_caver_says_when_to_hide_stay_and_go_on)
{
    begin_with(GAP, 1);
    assert_string_equal(advice_for_caver(), "");
    run->phase = FINE(RUMBLE_PHASE);
    assert_string_equal(advice_for_caver(), "HIDE!");
    tap(BUTTON_RIGHT);
    assert_string_equal(advice_for_caver(), "SAFE!");
    wait_for_bite();
    assert_string_equal(advice_for_caver(), "GO ON");
}

static const Bot BOT = {.play = run_between_gaps,
                        .finished = won,
                        .showcase = among_bats,
                        .first_goal = in_second_cave};

GAME_TESTS(BOT, cmocka_unit_test(a_tap_of_up_to_a_fifth_of_a_second_moves_one_column),
           cmocka_unit_test(each_column_scores_once_and_retreat_stops_at_the_edge),
           cmocka_unit_test(a_gap_shelters_once_and_the_bite_takes_a_life_elsewhere),
           cmocka_unit_test(a_run_checks_in_a_gap),
           cmocka_unit_test(a_crab_trips_a_runner_but_not_a_jumper),
           cmocka_unit_test(a_low_bat_must_be_jumped_and_a_high_one_must_not),
           cmocka_unit_test(gems_need_a_jump_and_grow_in_worth_until_the_bite),
           cmocka_unit_test(the_next_gap_is_within_one_breath_and_a_trip_in_every_cave),
           cmocka_unit_test(the_released_best_places_the_pennant),
           cmocka_unit_test(the_caver_says_when_to_hide_stay_and_go_on))
