/* The parity check passes on a true pair, and fails on each kind of difference. */
#include <stdio.h>
#include <string.h>

#include "gameworld/runtime/game.h"
#include "player/console/parity.h"
#include "tests/support/check.h"

enum { FAULTY_TICK = 30 };

static const GameEntry *genuine;
static void (*fault)(void);
static ParityRun run;
static Error error;

static void faulty_update(void)
{
    genuine->native->play.update();
    if (long_ticks() == FAULTY_TICK)
        fault();
}

static bool passes_with(void (*planted)(void))
{
    static const char PRESSES[] = "10 fire\n12 left\n400 -\n";
    Game game = *genuine->native;
    GameEntry entry = *genuine;
    game.play.update = faulty_update;
    entry.native = &game;
    fault = planted;
    Script script = {0};
    assert_true(script_parse(&script, "presses", PRESSES, strlen(PRESSES), &error));
    const bool passed = parity_run(&run, &entry, &script, NULL, &error);
    script_free(&script);
    return passed;
}

static void no_fault(void)
{
}

static void extra_point(void)
{
    score_add(1);
}

static void extra_note(void)
{
    sound_note(NOTE_C4, 1);
}

static void extra_save(void)
{
    runtime.save_wait = 1;
}

TEST(a_true_pair_is_identical_and_within_budget)
{
    assert_true(passes_with(no_fault));
    assert_int_equal(run.frames, 401);
    assert_true(parity_check_budgets(&run, &error));
}

TEST(each_difference_is_named_with_its_tick)
{
    assert_false(passes_with(extra_point));
    assert_string_equal(error.text, "tick 42: the pictures differ, first on page 0");
    assert_true(run.pictures_differ);
    assert_false(passes_with(extra_note));
    assert_non_null(strstr(error.text, "tick 42: the notes differ"));
    assert_false(passes_with(extra_save));
    assert_string_equal(error.text, "tick 42: the saved bytes differ at offset 8, the record's "
                                    "header: 0x00 natively, 0xff on the chip");
}

TEST(each_budget_can_fail)
{
    assert_true(passes_with(no_fault));
    ParityRun broken[3] = {run, run, run};
    broken[0].missed_ticks = 1;
    broken[1].stats.spare_ram = 15;
    broken[2].stats.scl_period = 12;
    for (size_t i = 0; i < 3; i++)
        assert_false(parity_check_budgets(&broken[i], &error));
}

TEST(games_have_names_and_save_tags_of_their_own)
{
    for (const GameEntry *game = CATALOGUE; game < CATALOGUE + CATALOGUE_SIZE; game++) {
        assert_ptr_equal(catalogue_find(game->id, &error), game);
        assert_ptr_equal(catalogue_find(game->title, &error), game);
        char classics[512];
        snprintf(classics, sizeof classics, "%s", game->classics);
        for (const char *title = strtok(classics, ";"); title; title = strtok(NULL, ";"))
            assert_ptr_equal(catalogue_find(title, &error), game);
        for (const GameEntry *other = CATALOGUE; other < game; other++)
            assert_int_not_equal(game->native->tag, other->native->tag);
    }
    assert_null(catalogue_find("skyfal", &error));
    assert_non_null(strstr(error.text, "the nearest: skyfall"));
}

TEST(every_game_is_dark_before_its_first_tick)
{
    static const Frame DARK;
    for (const GameEntry *game = CATALOGUE; game < CATALOGUE + CATALOGUE_SIZE; game++) {
        Console *console = console_open_native(game, &(ConsoleOptions){0});
        Frame frame;
        console_frame(console, &frame);
        assert_memory_equal(&frame, &DARK, sizeof frame);
        console_close(console);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_true_pair_is_identical_and_within_budget),
        cmocka_unit_test(each_difference_is_named_with_its_tick),
        cmocka_unit_test(each_budget_can_fail),
        cmocka_unit_test(every_game_is_dark_before_its_first_tick),
        cmocka_unit_test(games_have_names_and_save_tags_of_their_own),
    };
    genuine = catalogue_find("skyfall", &error);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
