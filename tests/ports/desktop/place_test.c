/* No run and no save is lost: to a stray key, to continuing, or to starting afresh. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "host/files/folder_store.h"
#include "player/session/state_file.h"
#include "tests/ports/desktop/hands.h"

#define FIXTURES SOURCE_FOLDER "/tests/player/session/states/"

enum { SOME_PLAY = 120 };

static uint32_t ticks(void)
{
    return app->session->run.ticks;
}

static uint32_t ticks_in(size_t slot)
{
    SlotSummary summary;
    session_read_slot(app->session, slot, &summary);
    return summary.ticks;
}

static void leave_a_place(void)
{
    rig_launch_skyfall(false);
    rig_play_demo(SOME_PLAY);
    hands_come_back();
}

TEST(no_single_key_ends_a_run_even_among_the_games_own)
{
    rig_launch_skyfall(false);
    rig_tap(KEY_F(5));
    rig_play_demo(SOME_PLAY);
    for (Key key = KEY_NONE; key < KEY_COUNT; key++) {
        if (key == KEY_F(5) || key == KEY_F(6))
            continue;
        rig_tap(key);
        if (app->dialog == DIALOG_ASK_AGAIN) {
            rig_tap(KEY_LEFT);
            rig_tap('x');
            assert_int_equal(app->dialog, DIALOG_NONE);
        }
        assert_int_equal(ticks(), SOME_PLAY);
        assert_false(app->done);
        app_show_dialog(app, DIALOG_NONE);
    }
    rig_confirm(KEY_F(7));
    assert_int_equal(ticks(), 0);
    assert_int_equal(ticks_in(SLOT_UNDO), SOME_PLAY);
}

TEST(a_state_that_is_saved_over_can_be_had_back)
{
    rig_launch_skyfall(false);
    rig_play_demo(SOME_PLAY);
    rig_tap(KEY_F(5));
    rig_play_demo(2 * SOME_PLAY);
    rig_tap(KEY_F(5));
    assert_int_equal(ticks_in(SLOT_UNDO), SOME_PLAY);
}

TEST(a_game_named_on_the_command_line_starts_at_once_and_esc_quits)
{
    leave_a_place();
    app->direct = true;
    rig_launch_skyfall(false);
    rig_run(5);
    assert_int_equal(ticks(), 5);
    assert_non_null(strstr(app->notice.message.text, "continue"));
    rig_tap(PAD_START);
    rig_tap(PAD_A);
    assert_int_equal(ticks(), SOME_PLAY);
    assert_false(app->done);
    rig_tap(KEY_ESCAPE);
    assert_true(app->done);
}

TEST(a_place_that_was_passed_over_becomes_the_undo)
{
    leave_a_place();
    rig_launch_skyfall(false);
    hands_choose("Start afresh");
    rig_play_demo(2 * SOME_PLAY);
    hands_come_back();
    rig_launch_skyfall(false);
    hands_choose("Continue");
    rig_play_demo(3 * SOME_PLAY);
    hands_come_back();
    rig_launch_skyfall(false);
    assert_int_equal(ticks_in(SLOT_PLACE), 3 * SOME_PLAY);
    assert_int_equal(ticks_in(SLOT_UNDO), SOME_PLAY);
}

static uint8_t *eeprom(void)
{
    return machine_eeprom(emulated_machine(app->session->run.console));
}

TEST(a_save_that_is_newer_than_the_place_is_preferred_and_never_lost)
{
    Error error;
    const uint8_t newer[BOARD_EEPROM_BYTES] = {99};
    rig_launch_image("game.hex");
    rig_tap('x');
    rig_run(3);
    eeprom()[0] = 1;
    const Owner owner = app->session->keeper.owner;
    hands_come_back();
    assert_true(save_write(&desktop->store, owner.name, newer, &error));
    app->preferences.continuing = CONTINUE_ALWAYS;
    rig_launch_image("game.hex");
    assert_string_equal(choices_selected(&app->choices)->label, "Start afresh");
    hands_choose("Continue");
    assert_int_equal(eeprom()[0], 1);
    assert_memory_equal(app->session->keeper.kept, newer, sizeof newer);
    eeprom()[0] = 2;
    hands_come_back();
    char *kept = history_find(&desktop->store, owner.name, newer);
    assert_non_null(kept);
    free(kept);
    app->preferences.continuing = CONTINUE_ALWAYS;
    rig_launch_image("game.hex");
    assert_int_equal(app->dialog, DIALOG_NONE);
    assert_int_equal(ticks(), 3);
}

TEST(firmware_is_not_offered_a_native_place_and_a_recording_leaves_none)
{
    rig_launch_skyfall(false);
    rig_play_demo(900);
    hands_come_back();
    assert_true(rig_best_on_disk() > 0);
    rig_launch_skyfall(true);
    assert_int_equal(app->dialog, DIALOG_NONE);
    rig_tap(KEY_F(8));
    rig_tap('x');
    rig_run(3);
    hands_come_back();
    rig_launch_skyfall(false);
    assert_int_equal(ticks_in(SLOT_PLACE), 900);
}

TEST(after_an_update_the_game_starts_afresh_unless_told)
{
    static const char PLACE[] = "states/skyfall-place.state";
    Error error;
    StateFile file = {0};
    Buffer older = {0};
    size_t size = 0;
    leave_a_place();
    char *bytes = file_read(PLACE, STATE_MAX_BYTES, &size, &error);
    assert_true(bytes && state_file_read(&file, PLACE, bytes, size, &error));
    file.image.flash[100] ^= 1;
    state_file_write(&file, &older);
    assert_true(file_replace_from(PLACE, &older, &error));
    script_free(&file.presses);
    free(bytes);
    app->preferences.continuing = CONTINUE_ALWAYS;
    rig_launch_skyfall(false);
    assert_string_equal(choices_selected(&app->choices)->label, "Start afresh");
    hands_choose("Continue");
    assert_int_equal(ticks(), SOME_PLAY);
}

TEST(an_author_leaves_no_place)
{
    app->options.runs_unfocused = true;
    leave_a_place();
    assert_int_not_equal(access("states", F_OK), 0);
}

TEST(a_damaged_place_is_not_offered_and_says_so_when_asked_for)
{
    Error error;
    leave_a_place();
    assert_true(file_replace("states/skyfall-place.state", "TinyJoypad state", 16, &error));
    rig_launch_skyfall(false);
    hands_open("Load state");
    hands_choose("Left off");
    assert_non_null(strstr(app->notice.message.text, "Left off: the state is damaged"));
}

static StateLabel label_of(const char *path)
{
    Error error;
    StateFile file = {0};
    size_t size = 0;
    char *bytes = file_read(path, STATE_MAX_BYTES, &size, &error);
    assert_true(bytes && state_file_read(&file, path, bytes, size, &error));
    script_free(&file.presses);
    free(bytes);
    return file.label;
}

TEST(states_open_with_a_time_and_without)
{
    assert_int_equal(label_of(FIXTURES "native-1.state").time, 0);
    const StateLabel label = label_of(FIXTURES "labelled-1.state");
    assert_int_equal(label.time, 1799080669);
    assert_int_equal(label.save, UINT64_C(0xb0e85ba19dba98c));
    assert_int_equal(label.setup, run_setup(&(MachineConfig){.clock = CLOCK_8_MHZ}));
}

#define RELEASED SOURCE_FOLDER "/tests/ports/desktop/release-1.0/"

TEST(a_released_user_folder_opens_unchanged)
{
    static const char *const NAMES[] = {"settings.txt", "saves/muncher.eeprom"};
    const Store released = folder_store(RELEASED);
    Buffer before[COUNT_OF(NAMES)] = {0};
    Error error;
    const Target target = {.game = catalogue_find("muncher", &error)};
    if (!target.game)
        skip();
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        assert_int_equal(released.read(&released, NAMES[i], 4096, &before[i], &error), STORE_FOUND);
        assert_true(desktop->store.write(&desktop->store, NAMES[i], before[i].bytes, before[i].size,
                                         &error));
    }
    hands_come_back();
    assert_true(desktop_launch(desktop, &target, "Muncher", NULL, false, &error));
    const Preferences *preferences = &app->preferences;
    assert_true(preferences->look.effect == EFFECT_GRID_AND_GLOW && preferences->muted);
    assert_true(preferences->look.tint == TINT_BLUE && preferences->look.turns == 1);
    assert_int_equal(preferences->volume, 6);
    assert_true(catalogue_best(target.game, console_eeprom(app->session->run.console)) > 0);
    hands_open("Keys");
    hands_do(ACTION_CANCEL);
    hands_choose("This game");
    assert_false(app->notice.bad);
    hands_come_back();
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Buffer after = {0};
        desktop->store.read(&desktop->store, NAMES[i], 4096, &after, &error);
        assert_int_equal(after.size, before[i].size);
        assert_memory_equal(after.bytes, before[i].bytes, after.size);
        buffer_free(&after);
        buffer_free(&before[i]);
    }
}

static void check_rows_can_be_clicked(void)
{
    app_draw(app);
    assert_true(app->canvas.spot_count > 0);
    for (size_t i = 0; i < app->canvas.spot_count; i++)
        assert_true(box_holds(app->canvas.area, app->canvas.spots[i].box));
}

TEST(every_page_lies_within_the_window_either_way_up)
{
    static const Box SIZES[] = {
        {0, 0, 320, 180}, {0, 0, 640, 360}, {0, 0, 800, 600}, {0, 0, 600, 900}};
    static const Page *const PAGES[] = {&PAGE_PAUSED,     &PAGE_CONTINUE,   &PAGE_HOW_TO_PLAY,
                                        &PAGE_SAVE_STATE, &PAGE_LOAD_STATE, &PAGE_EARLIER_SAVES,
                                        &PAGE_CAPTURE,    &PAGE_SETTINGS,   &PAGE_GAME,
                                        &PAGE_PICTURE,    &PAGE_SOUND,      &PAGE_KEYS};
    leave_a_place();
    rig_launch_skyfall(false);
    for (size_t i = 0; i < 2 * COUNT_OF(SIZES); i++) {
        app_resize(app, SIZES[i / 2].w, SIZES[i / 2].h);
        for (size_t page = 0; page < COUNT_OF(PAGES); page++) {
            app_show_dialog(app, DIALOG_NONE);
            pause_open(app, PAGES[page]);
            app->preferences.look.turns = i % 2;
            check_rows_can_be_clicked();
            assert_true(box_holds(app->canvas.whole, pause_picture_room(app)));
        }
        rig_tap(KEY_F(1));
        check_rows_can_be_clicked();
    }
}

TEST(a_double_click_does_not_choose_on_the_page_that_it_opens)
{
    rig_launch_skyfall(false);
    rig_tap('p');
    hands_choose("Save state");
    app_draw(app);
    hands_click(app->canvas.spots[0].box, true);
    assert_int_not_equal(access("states", F_OK), 0);
    hands_click(app->canvas.spots[0].box, false);
    assert_int_equal(access("states/skyfall-1.state", F_OK), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(no_single_key_ends_a_run_even_among_the_games_own),
        RIG_TEST(a_state_that_is_saved_over_can_be_had_back),
        RIG_TEST(a_game_named_on_the_command_line_starts_at_once_and_esc_quits),
        RIG_TEST(a_place_that_was_passed_over_becomes_the_undo),
        RIG_TEST(a_save_that_is_newer_than_the_place_is_preferred_and_never_lost),
        RIG_TEST(firmware_is_not_offered_a_native_place_and_a_recording_leaves_none),
        RIG_TEST(after_an_update_the_game_starts_afresh_unless_told),
        RIG_TEST(an_author_leaves_no_place),
        RIG_TEST(a_damaged_place_is_not_offered_and_says_so_when_asked_for),
        RIG_TEST(states_open_with_a_time_and_without),
        RIG_TEST(a_released_user_folder_opens_unchanged),
        RIG_TEST(every_page_lies_within_the_window_either_way_up),
        RIG_TEST(a_double_click_does_not_choose_on_the_page_that_it_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
