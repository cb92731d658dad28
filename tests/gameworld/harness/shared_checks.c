/* The checks that every game gets. They leave scripts in build/runs for `tinyjoypad verify`, and a
 * contact sheet in build/sheets. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "host/media/picture.h"
#include "host/script_file.h"
#include "player/console/script.h"
#include "tests/gameworld/harness/subject.h"

enum {
    SECOND = 60,
    MINUTE = 60 * SECOND,
    TITLE_TICKS = 70,
    READY_TICKS = 50,
    EARLY_TICK = TITLE_TICKS + 8 * SECOND,
    DEMO_TICKS = TITLE_TICKS + 20 * SECOND,
    VERIFIED_TICKS = 5 * MINUTE,
    LONGEST_RUN = 60 * MINUTE,
    PAUSE_PERIOD = 11 * SECOND,
    RESULT_TICKS = 100,
    ENCORE_BOT_TICKS = 15 * SECOND,
    ENCORE_TICKS = 30 * SECOND,
    RANDOM_TICKS = 10000,
};
enum { SHEET_FRAMES = 12, SHEET_COLUMNS = 3, SHEET_SCALE = 3 };

static Error error;
#define assert_done(call)                                                                          \
    do {                                                                                           \
        if (!(call))                                                                               \
            fail_msg("%s", error.text);                                                            \
    } while (0)

/* The bot's whole game, from the title to the result. */
static struct {
    Script script;
    uint32_t ticks, ready_tick, showcase_tick, finished_tick;
    uint8_t eeprom[BOARD_EEPROM_BYTES];
} run;

static const char *path_of(const char *folder, const char *name, const char *ending)
{
    static char path[4096];
    snprintf(path, sizeof path, "%s/%s%s", folder, name, ending);
    return path;
}

static uint8_t random_buttons(void)
{
    static uint8_t buttons;
    if (!test_random(6))
        buttons = (uint8_t)(test_random(32) & (test_random(32) | BUTTON_FIRE));
    return buttons;
}

static uint8_t title_buttons(void)
{
    if (runtime.card != CARD_TITLE || runtime.ticks < TITLE_TICKS - 2)
        return 0;
    return subject.bot->title ? subject.bot->title() : BUTTON_FIRE;
}

static uint8_t bot_buttons(void)
{
    if (runtime.halt)
        return runtime.held ? 0 : BUTTON_FIRE;
    return runtime.card == CARD_PLAY ? subject.bot->play() : title_buttons();
}

static void record(Script *script, uint32_t *tick, uint8_t buttons)
{
    script_record(script, (*tick)++, buttons);
    subject_tick(buttons);
}

static void save_start_of_run(uint32_t ticks, const char *path)
{
    Script start = {0};
    for (uint32_t tick = 0; tick < ticks && tick < run.ticks; tick++)
        script_record(&start, tick, script_buttons(&run.script, tick));
    script_end(&start, ticks < run.ticks ? ticks : run.ticks);
    assert_done(script_save(&start, path, &error));
    script_free(&start);
}

static void play_to_the_finish(void)
{
    const Bot *bot = subject.bot;
    while (runtime.card != CARD_PLAY && run.ticks < MINUTE)
        record(&run.script, &run.ticks, title_buttons());
    if (runtime.halt) {
        for (uint32_t tick = 0; tick < READY_TICKS; tick++)
            record(&run.script, &run.ticks, 0);
        run.ready_tick = run.ticks;
        record(&run.script, &run.ticks, BUTTON_FIRE);
    }
    while (!bot->finished()) {
        if (runtime.card == CARD_OVER || run.ticks == LONGEST_RUN) {
            take_picture("bot-failed");
            fail_msg("the bot had not finished at tick %u, with a score of %u", run.ticks,
                     runtime.score);
        }
        if (!run.showcase_tick && bot->showcase && bot->showcase())
            run.showcase_tick = run.ticks;
        /* A puzzle may go back to its title between levels. */
        const bool between = runtime.card == CARD_TITLE || runtime.halt == HALT_READY;
        if (runtime.next_card == CARD_TITLE)
            record(&run.script, &run.ticks, 0);
        else
            record(&run.script, &run.ticks, between ? bot_buttons() : bot->play());
    }
    run.finished_tick = run.ticks;
    if (!bot->showcase)
        run.showcase_tick = run.ticks - 3 * SECOND;
    assert_in_range(run.showcase_tick, 1, run.ticks);
}

TEST(bot_finishes_and_its_best_is_saved)
{
    subject.random = 1;
    native_start(&subject.native, subject.game, NULL);
    play_to_the_finish();
    while (runtime.card == CARD_PLAY && run.ticks < run.finished_tick + LONGEST_RUN)
        record(&run.script, &run.ticks,
               subject.bot->give_up ? subject.bot->give_up() : random_buttons());
    for (uint32_t tick = 0; tick < RESULT_TICKS; tick++)
        record(&run.script, &run.ticks, 0);
    assert_int_not_equal(runtime.card, CARD_PLAY);
    print_message("the bot finished after %u s and scored %u\n", run.finished_tick / SECOND,
                  runtime.score);

    const uint16_t best = runtime.save.best;
    assert_true(best > 0 || subject.game->hides_best);
    power_cycle();
    assert_int_equal(runtime.save.best, best);
    memcpy(run.eeprom, saved_bytes(), sizeof run.eeprom);
}

static void pause_and_resume(Script *script, uint32_t *tick)
{
    record(script, tick, BUTTON_PAUSE);
    for (uint32_t left = SECOND / 2; left; left--) {
        script_record(script, (*tick)++, 0);
        assert_int_equal(subject_tick(0), 0);
        assert_int_equal(tone(), 0);
    }
    record(script, tick, BUTTON_FIRE);
}

/* The game must not be able to tell the fire that resumes from the bot's own buttons. */
static bool may_pause_before(uint8_t next)
{
    return in_play() && !runtime.halt &&
           (runtime.held == BUTTON_FIRE || (!runtime.held && !(next & BUTTON_FIRE)));
}

/* This is the run that goes to the chip. */
TEST(pauses_are_silent_and_still_and_change_nothing)
{
    static uint8_t unpaused[GAME_MAX_STATE_BYTES];
    const uint32_t length = run.ticks < VERIFIED_TICKS ? run.ticks : VERIFIED_TICKS;
    native_start(&subject.native, subject.game, NULL);
    for (uint32_t tick = 0; tick < length; tick++)
        subject_tick(script_buttons(&run.script, tick));
    memcpy(unpaused, subject.game->state, subject.game->state_size);
    const uint16_t score = runtime.score;

    Script script = {0};
    uint32_t ticks = 0, next_pause = 0;
    native_start(&subject.native, subject.game, NULL);
    for (uint32_t tick = 0; tick < length; tick++) {
        const uint8_t buttons = script_buttons(&run.script, tick);
        if (tick >= next_pause && may_pause_before(buttons)) {
            pause_and_resume(&script, &ticks);
            next_pause = tick + PAUSE_PERIOD;
        }
        record(&script, &ticks, buttons);
    }
    assert_true(next_pause > 0);
    assert_memory_equal(subject.game->state, unpaused, subject.game->state_size);
    assert_int_equal(runtime.score, score);
    script_end(&script, ticks);
    assert_done(
        script_save(&script, path_of(BUILD_FOLDER "/runs", subject.id, "-bot.txt"), &error));
    script_free(&script);
}

TEST(demo_is_the_start_of_the_bots_run)
{
    if (subject.recording)
        save_start_of_run(DEMO_TICKS, path_of(subject.game_folder, "demo", ".txt"));
    Script demo = {0};
    assert_done(script_load(&demo, path_of(subject.game_folder, "demo", ".txt"), &error));
    assert_int_equal(script_length(&demo), run.ticks < DEMO_TICKS ? run.ticks : DEMO_TICKS);
    for (uint32_t tick = 0; tick < script_length(&demo); tick++)
        assert_int_equal(script_buttons(&demo, tick), script_buttons(&run.script, tick));
    script_free(&demo);
}

static bool matches_golden(const Frame *frame, const char *name)
{
    const char *path = path_of(subject.golden_folder, name, ".png");
    if (subject.recording) {
        mkdir(subject.golden_folder, 0777);
        assert_done(picture_save(frame, path, &error));
    }
    Frame golden;
    assert_done(picture_load(&golden, path, &error));
    if (memcmp(frame, &golden, sizeof golden) == 0)
        return true;
    char *difference =
        memory_format("%s/sheets/%s-%s-difference.png", BUILD_FOLDER, subject.id, name);
    print_error("the %s frame changed; see %s\n", name, difference);
    assert_done(picture_save_difference(&golden, frame, difference, &error));
    free(difference);
    return false;
}

TEST(golden_frames_match)
{
    enum { TITLE, READY, EARLY, LATE = SHEET_FRAMES - 2, OVER };
    assert_true(run.finished_tick > 0);
    uint32_t ticks[SHEET_FRAMES] = {[TITLE] = TITLE_TICKS - 2,
                                    [READY] = run.ready_tick ? run.ready_tick : TITLE_TICKS + 1,
                                    [EARLY] = EARLY_TICK};
    for (uint32_t i = EARLY + 1; i < LATE; i++)
        ticks[i] = run.finished_tick * (i - EARLY) / (LATE - EARLY);
    ticks[LATE] = run.showcase_tick;
    ticks[OVER] = run.ticks;

    static Frame frames[SHEET_FRAMES];
    native_start(&subject.native, subject.game, NULL);
    for (uint32_t tick = 1; tick <= run.ticks; tick++) {
        subject_tick(script_buttons(&run.script, tick - 1));
        for (size_t i = 0; i < SHEET_FRAMES; i++) {
            if (ticks[i] == tick)
                take_frame(&frames[i]);
        }
    }
    assert_done(picture_save_sheet(frames, SHEET_FRAMES, SHEET_COLUMNS, SHEET_SCALE,
                                   path_of(BUILD_FOLDER "/sheets", subject.id, ".png"), &error));
    bool same = matches_golden(&frames[TITLE], "title");
    if (run.ready_tick)
        same &= matches_golden(&frames[READY], "ready");
    same &= matches_golden(&frames[EARLY], "early");
    same &= matches_golden(&frames[LATE], "late");
    same &= matches_golden(&frames[OVER], "over");
    assert_true(same);
}

/* Draws the tick just run, and checks that drawing is pure and that no change went unannounced. */
static void check_drawing(Frame *shown, uint8_t changed_pages, uint32_t tick)
{
    static uint8_t before[GAME_MAX_STATE_BYTES];
    const uint16_t random = runtime.random;
    memcpy(before, subject.game->state, subject.game->state_size);
    Frame frame;
    take_frame(&frame);
    if (memcmp(before, subject.game->state, subject.game->state_size) != 0 ||
        random != runtime.random)
        fail_msg("tick %u: drawing changed the state", tick);
    for (uint32_t page = 0; page < FRAME_PAGES; page++) {
        if (!(changed_pages >> page & 1) &&
            memcmp(frame.pages[page], shown->pages[page], FRAME_WIDTH) != 0) {
            take_picture("stale-page");
            fail_msg("tick %u: page %u changed, but the update did not say so", tick, page);
        }
    }
    *shown = frame;
}

/* From the bot's save, so that resuming and the late levels reach the chip too. */
TEST(saved_game_survives_random_input)
{
    Script script = {0};
    Frame shown;
    subject.random = 2;
    native_start(&subject.native, subject.game, run.eeprom);
    for (uint32_t tick = 0; tick < RANDOM_TICKS; tick++) {
        const bool bots_turn = tick < ENCORE_BOT_TICKS && runtime.card != CARD_OVER;
        uint8_t buttons = bots_turn ? bot_buttons() : random_buttons();
        if (tick % PAUSE_PERIOD == PAUSE_PERIOD - 1)
            buttons = BUTTON_PAUSE;
        if (tick < ENCORE_TICKS)
            script_record(&script, tick, buttons);
        check_drawing(&shown, subject_tick(buttons), tick);
    }
    script_end(&script, ENCORE_TICKS);
    assert_done(
        script_save(&script, path_of(BUILD_FOLDER "/runs", subject.id, "-encore.txt"), &error));
    assert_done(file_replace(path_of(BUILD_FOLDER "/runs", subject.id, ".eeprom"), run.eeprom,
                             sizeof run.eeprom, &error));
    script_free(&script);
}

TEST(progress_fits_a_record)
{
    assert_in_range(subject.game->progress_size, 0, PROGRESS_MAX_BYTES);
}

/* So that a check can be run alone, by name. */
static int after_the_bots_run(void **context)
{
    if (!run.ticks)
        bot_finishes_and_its_best_is_saved(context);
    return 0;
}

int harness_run_shared_checks(void)
{
    const struct CMUnitTest shared[] = {
        cmocka_unit_test(progress_fits_a_record),
        cmocka_unit_test(bot_finishes_and_its_best_is_saved),
        cmocka_unit_test_setup(pauses_are_silent_and_still_and_change_nothing, after_the_bots_run),
        cmocka_unit_test_setup(demo_is_the_start_of_the_bots_run, after_the_bots_run),
        cmocka_unit_test_setup(golden_frames_match, after_the_bots_run),
        cmocka_unit_test_setup(saved_game_survives_random_input, after_the_bots_run),
    };
    subject_note_tests(shared, COUNT_OF(shared));
    return cmocka_run_group_tests(shared, NULL, NULL);
}
