/* Which save the next launch gets, and that no other is lost. */
#include <stdio.h>

#include "gameworld/runtime/game.h"
#include "player/console/bundle.h"
#include "player/native/native.h"
#include "player/store/record.h"
#include "tests/player/session/rig.h"

enum { SCORE_CELL = 7, OUTSIDE_TAG = 0x1234 };

typedef struct Eeprom {
    uint8_t bytes[BOARD_EEPROM_BYTES];
} Eeprom;

static void open_counter(void)
{
    const Image image = rig_counter();
    rig_open_image(&image);
}

static void press(uint32_t times)
{
    while (times--) {
        rig_hold(BOARD_SWITCH_FIRE, 8);
        rig_hold(0, 8);
    }
}

static uint8_t score_in(const void *eeprom)
{
    return (uint8_t) ~((const uint8_t *)eeprom)[SCORE_CELL];
}

static uint8_t score_at_next_launch(void)
{
    rig_close();
    open_counter();
    return score_in(console_eeprom(session->run.console));
}

/* The counter's scores in the history, oldest first. */
static const char *history(void)
{
    static char text[256];
    size_t length = text[0] = 0;
    for (const MemoryItem *item = shelf.items; item < shelf.items + shelf.count; item++) {
        if (strncmp(item->name, "history/", strlen("history/")) == 0) {
            length += snprintf(text + length, sizeof text - length, "%s%u", length ? " " : "",
                               score_in(item->contents.bytes));
        }
    }
    return text;
}

TEST(a_run_that_loads_a_state_goes_on_saving_and_what_it_displaced_is_kept)
{
    open_counter();
    for (uint8_t run = 1; run <= 2; run++) {
        press(2);
        assert_true(session_save_state(session, 0));
        press(1);
        assert_true(session_load_state(session, 0));
        press(6);
        assert_int_equal(score_at_next_launch(), 8 * run);
    }
    assert_string_equal(history(), "3 11");
}

TEST(a_run_rewound_to_its_start_keeps_its_first_score)
{
    open_counter();
    press(3);
    for (int32_t i = 0; i < 100; i++)
        session_rewind(session);
    assert_int_equal(session->run.ticks, 0);
    press(1);
    assert_int_equal(score_at_next_launch(), 1);
    assert_string_equal(history(), "3");
}

TEST(going_back_displaces_nothing_until_the_run_saves)
{
    open_counter();
    press(1);
    session_save_state(session, 0);
    press(4);
    session_load_state(session, 0);
    rig_hold(0, 60);
    assert_int_equal(score_at_next_launch(), 5);
    assert_string_equal(history(), "");
}

TEST(a_recording_never_displaces_the_save_even_through_a_state)
{
    open_counter();
    press(2);
    session_start_recording(session);
    press(5);
    assert_non_null(strstr(notice.message.text, "leaves your save alone"));
    session_save_state(session, 0);
    assert_int_equal(score_at_next_launch(), 2);
    assert_true(session_load_state(session, 0));
    press(1);
    assert_int_equal(score_at_next_launch(), 2);
    assert_string_equal(history(), "5 6");
}

TEST(a_first_run_that_is_recorded_keeps_its_save)
{
    open_counter();
    session_start_recording(session);
    press(2);
    assert_int_equal(score_at_next_launch(), 2);
}

TEST(of_two_windows_the_last_to_save_wins_and_the_other_is_kept)
{
    open_counter();
    Session *slower = session;
    open_counter();
    press(4);
    rig_close();
    session = slower;
    press(1);
    assert_int_equal(score_at_next_launch(), 1);
    assert_string_equal(history(), "4");
}

TEST(a_save_is_not_displaced_until_the_history_has_it)
{
    open_counter();
    session_save_state(session, 0);
    press(3);
    session_load_state(session, 0);
    shelf.full = true;
    press(1);
    assert_false(session_keep_save(session));
    shelf.full = false;
    assert_int_equal(score_at_next_launch(), 1);
    assert_string_equal(history(), "3");
    assert_false(notice.work_lost);
}

TEST(an_imported_save_displaces_the_last_into_the_history)
{
    Eeprom brought;
    memset(&brought, 0xff, sizeof brought);
    brought.bytes[SCORE_CELL] = (uint8_t)~40;
    open_counter();
    press(2);
    assert_true(session_import_save(session, brought.bytes));
    press(1);
    assert_int_equal(score_at_next_launch(), 41);
    assert_string_equal(history(), "2");
    rig_close();
    rig_open_game(rig_game("skyfall"), false);
    assert_false(session_import_save(session, brought.bytes));
    assert_non_null(strstr(notice.message.text, "no save of Skyfall"));
}

/* Whatever the player does, the save is the last that a run wrote, and any that it replaced out
 * of turn is in the history. */
TEST(seeded_play_loses_no_save)
{
    uint16_t seed = 5;
    uint8_t last_saved = 0;
    open_counter();
    for (int32_t step = 0; step < 150; step++) {
        const uint32_t choice = (seed = scramble(seed)) % 8;
        if (choice == 0) {
            session_save_state(session, seed >> 8 & 1);
        } else if (choice == 1) {
            session_load_state(session, seed >> 8 & 1);
        } else if (choice == 2) {
            for (int32_t i = 0; i < 8; i++)
                session_rewind(session);
        } else if (choice == 3) {
            assert_int_equal(score_at_next_launch(), last_saved);
        } else {
            press(1);
            session_keep_save(session);
            const uint8_t saved = score_in(console_eeprom(session->run.console));
            char wanted[8], kept[260];
            snprintf(wanted, sizeof wanted, " %u ", last_saved);
            snprintf(kept, sizeof kept, " %s ", history());
            if (last_saved && saved != last_saved && saved != last_saved + 1)
                assert_non_null(strstr(kept, wanted));
            last_saved = saved;
        }
    }
    assert_true(strlen(history()) > 4);
}

static void put(const char *name, const Eeprom *eeprom)
{
    Error error;
    store = memory_store(&shelf);
    assert_true(save_write(&store, name, eeprom->bytes, &error));
}

TEST(the_losers_that_the_release_kept_join_the_history)
{
    Eeprom loser;
    memset(&loser, 0xff, sizeof loser);
    loser.bytes[SCORE_CELL] = (uint8_t)~8;
    put("image-0123456789abcdef.other", &loser);
    put("skyfall.other", &loser);
    open_counter();
    assert_int_equal(shelf.count, 2);
    assert_non_null(memory_item(&store, "history/image-0123456789abcdef.eeprom"));
    assert_non_null(memory_item(&store, "history/skyfall.eeprom"));
    assert_string_equal(history(), "8 8");
}

static uint8_t progress[4];

static void score_progress(void)
{
    if (pressed(BUTTON_UP)) {
        progress[0]++;
        save_changed();
    }
    if (pressed(BUTTON_LEFT))
        score_add(1);
}

static void draw_nothing(void)
{
}

/* Up adds to its progress, and left to its score. */
static Game ladder(uint16_t tag, uint8_t progress_size)
{
    return (Game){.play = {.update = score_progress, .draw = draw_nothing},
                  .state = progress,
                  .state_size = sizeof progress,
                  .progress = progress,
                  .progress_size = progress_size,
                  .tag = tag};
}

static void tap(uint8_t buttons, uint32_t times)
{
    while (times--) {
        rig_hold(buttons, 2);
        rig_hold(0, 2);
    }
}

/* Whatever a game shows first, a few presses of fire begin play. */
static void begin_play(void)
{
    for (int32_t i = 0; i < 3; i++) {
        tap(BOARD_SWITCH_FIRE, 1);
        rig_hold(0, 60);
    }
}

static Eeprom record_of(const Game *game, uint8_t steps, uint16_t best)
{
    Eeprom eeprom;
    rig_open_game(&(GameEntry){.id = "ladder", .native = game}, false);
    begin_play();
    tap(BOARD_SWITCH_UP, steps);
    tap(BOARD_SWITCH_LEFT, best);
    console_finished_eeprom(session->run.console, eeprom.bytes);
    rig_clear(NULL);
    assert_int_equal(record_best(eeprom.bytes, game->tag), best);
    return eeprom;
}

/* What the game itself makes of the session's EEPROM. */
static void assert_loads(const Game *game, uint8_t steps, uint16_t best)
{
    Native native;
    assert_true(native_start(&native, game, console_eeprom(session->run.console)));
    assert_int_equal(progress[0], steps);
    assert_int_equal(best_score(), best);
    native_stop(&native);
}

TEST(our_games_keep_the_last_progress_and_the_higher_best)
{
    const Game game = ladder(OUTSIDE_TAG, 2);
    const GameEntry entry = {.id = "ladder", .native = &game};
    rig_open_game(&entry, false);
    begin_play();
    tap(BOARD_SWITCH_LEFT, 1);
    session_save_state(session, 0);
    tap(BOARD_SWITCH_LEFT, 8);
    tap(BOARD_SWITCH_UP, 5);
    /* A save is pending in that state, but the run did not make it anew. */
    assert_true(session_load_state(session, 0));
    rig_hold(0, 400);
    session_restart(session);
    assert_loads(&game, 5, 9);
    assert_true(session_load_state(session, 0));
    tap(BOARD_SWITCH_UP, 2);
    session_restart(session);
    assert_loads(&game, 2, 9);
    assert_non_null(memory_item(&store, "history/ladder.eeprom"));
    assert_null(memory_item(&store, "history/ladder-2.eeprom"));
    rig_close();
}

TEST(a_recording_of_ours_replaces_the_save_only_by_beating_it)
{
    const Game game = ladder(OUTSIDE_TAG, 2);
    const GameEntry entry = {.id = "ladder", .native = &game};
    const Eeprom saved = record_of(&game, 7, 3);
    put("ladder", &saved);
    for (uint16_t score = 3; score <= 4; score++) {
        rig_open_game(&entry, false);
        session_start_recording(session);
        begin_play();
        tap(BOARD_SWITCH_LEFT, score);
        session->recording = false;
        session_restart(session);
        assert_loads(&game, score == 3 ? 7 : 0, score);
        rig_close();
    }
}

TEST(a_save_of_another_layout_is_kept_before_it_is_overwritten)
{
    const Game newer = ladder(OUTSIDE_TAG, 4), older = ladder(OUTSIDE_TAG, 2);
    const Eeprom saved = record_of(&newer, 7, 3);
    put("ladder", &saved);
    const GameEntry entry = {.id = "ladder", .native = &older};
    rig_open_game(&entry, false);
    begin_play();
    tap(BOARD_SWITCH_LEFT, 20);
    rig_close();
    const MemoryItem *kept = memory_item(&store, "history/ladder.eeprom");
    assert_non_null(kept);
    assert_memory_equal(kept->contents.bytes, &saved, sizeof saved);
    assert_null(memory_item(&store, "history/ladder-2.eeprom"));
}

TEST(our_game_as_a_file_keeps_a_best_that_is_still_pending)
{
    const GameEntry *game = rig_game("skyfall");
    Image other_build = *bundle_image(game);
    other_build.flash[BOARD_FLASH_BYTES - 1] = 0;
    rig_open_image(&other_build);
    begin_play();
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    for (uint32_t tick = 0; !save_peek(&store, "skyfall", eeprom); tick++) {
        assert_true(tick < 20000);
        rig_hold(tick % 64 < 2 ? BOARD_SWITCH_FIRE
                 : tick & 32   ? BOARD_SWITCH_LEFT
                               : BOARD_SWITCH_RIGHT,
                 1);
    }
    assert_true(catalogue_best(game, eeprom) > 0);
    assert_true(bytes_are_blank(console_eeprom(session->run.console), BOARD_EEPROM_BYTES));
}

static Image outside_game(uint8_t version)
{
    Image image = *bundle_image(rig_game("skyfall"));
    image.flash[BOARD_STAMP_TAG_ADDRESS] = OUTSIDE_TAG & 0xff;
    image.flash[BOARD_STAMP_TAG_ADDRESS + 1] = OUTSIDE_TAG >> 8;
    image.flash[BOARD_FLASH_BYTES - 1] = version;
    return image;
}

TEST(a_game_that_is_not_bundled_keeps_its_save_across_updates)
{
    const Game game = ladder(OUTSIDE_TAG, 2);
    const Image builds[] = {outside_game(1), outside_game(2), outside_game(3)};
    const Eeprom first = record_of(&game, 1, 30), second = record_of(&game, 6, 10);
    put(owner_of_image(&builds[0]).image_name, &first);
    put(owner_of_image(&builds[1]).image_name, &second);
    static const size_t ORDER[] = {1, 2, 0};
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        rig_open_image(&builds[ORDER[i]]);
        assert_loads(&game, 6, 30);
        rig_close();
    }
    assert_non_null(memory_item(&store, "saves/stamp-1234.eeprom"));
    assert_non_null(memory_item(&store, "history/stamp-1234-2.eeprom"));
    assert_int_equal(shelf.count, 3);
}

TEST(an_update_finds_the_save_that_the_release_kept_for_an_earlier_build)
{
    const Game game = ladder(OUTSIDE_TAG, 2);
    const Image earlier = outside_game(1), update = outside_game(2);
    const Eeprom saved = record_of(&game, 4, 12);
    put(owner_of_image(&earlier).image_name, &saved);
    rig_open_image(&update);
    assert_loads(&game, 4, 12);
}

TEST(leaving_promises_only_what_is_kept)
{
    open_counter();
    assert_non_null(strstr(session_leaving_advice(session), "has saved nothing"));
    press(1);
    assert_string_equal(session_leaving_advice(session), "What the game has saved is kept.");
    shelf.full = true;
    press(1);
    assert_non_null(strstr(session_leaving_advice(session), "cannot be written"));
    rig_close();
    assert_true(notice.work_lost);
    rig_open_game(rig_game("skyfall"), false);
    assert_string_equal(session_leaving_advice(session), "Your best score is kept.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_run_that_loads_a_state_goes_on_saving_and_what_it_displaced_is_kept),
        RIG_TEST(a_run_rewound_to_its_start_keeps_its_first_score),
        RIG_TEST(going_back_displaces_nothing_until_the_run_saves),
        RIG_TEST(a_recording_never_displaces_the_save_even_through_a_state),
        RIG_TEST(a_first_run_that_is_recorded_keeps_its_save),
        RIG_TEST(of_two_windows_the_last_to_save_wins_and_the_other_is_kept),
        RIG_TEST(a_save_is_not_displaced_until_the_history_has_it),
        RIG_TEST(an_imported_save_displaces_the_last_into_the_history),
        RIG_TEST(seeded_play_loses_no_save),
        RIG_TEST(the_losers_that_the_release_kept_join_the_history),
        RIG_TEST(our_games_keep_the_last_progress_and_the_higher_best),
        RIG_TEST(a_recording_of_ours_replaces_the_save_only_by_beating_it),
        RIG_TEST(a_save_of_another_layout_is_kept_before_it_is_overwritten),
        RIG_TEST(our_game_as_a_file_keeps_a_best_that_is_still_pending),
        RIG_TEST(a_game_that_is_not_bundled_keeps_its_save_across_updates),
        RIG_TEST(an_update_finds_the_save_that_the_release_kept_for_an_earlier_build),
        RIG_TEST(leaving_promises_only_what_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
