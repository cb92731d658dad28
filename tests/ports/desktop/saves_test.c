#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/files/file.h"
#include "host/script_file.h"
#include "tests/ports/desktop/rig.h"

enum { SECOND = 60, LONG_PLAY = 900 };

static uint32_t best_on_disk(void)
{
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    save_peek("./", "skyfall", eeprom);
    return catalogue_best(rig_skyfall(), eeprom);
}

/* Plays the demo, without the window's chores, until the session has run `until` ticks. */
static void play_demo(uint32_t until)
{
    Error error;
    Script demo = {0};
    const char *text = rig_skyfall()->demo;
    assert_true(script_parse(&demo, "demo", text, strlen(text), &error));
    while (app->session->ticks < until)
        session_tick(app->session, script_buttons(&demo, app->session->ticks));
    script_free(&demo);
}

static void check_survives_kill(bool emulated)
{
    const pid_t child = fork();
    if (child == 0) {
        rig_launch_skyfall(emulated);
        play_demo(LONG_PLAY);
        rig_tap('p');
        rig_run(SECOND);
        raise(SIGKILL);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    const uint32_t survived = best_on_disk();
    assert_int_equal(remove("saves/skyfall.eeprom"), 0);
    rig_launch_skyfall(emulated);
    play_demo(LONG_PLAY);
    console_finish_save(app->session->console);
    assert_true(survived > 0);
    assert_int_equal(survived,
                     catalogue_best(rig_skyfall(), console_eeprom(app->session->console)));
}

TEST(a_native_record_survives_a_kill_a_second_later)
{
    check_survives_kill(false);
}

TEST(a_firmware_record_survives_a_kill_a_second_later)
{
    check_survives_kill(true);
}

TEST(native_and_firmware_and_its_file_share_a_save)
{
    rig_launch_skyfall(false);
    play_demo(LONG_PLAY);
    app_leave_game(app);
    rig_launch_skyfall(true);
    assert_int_equal(catalogue_best(rig_skyfall(), console_eeprom(app->session->console)),
                     best_on_disk());
    app_leave_game(app);
    rig_drop(BUILD_FOLDER "/firmware/skyfall.hex");
    rig_tap(KEY_ENTER);
    assert_true(catalogue_best(rig_skyfall(), console_eeprom(app->session->console)) > 0);
}

TEST(going_back_or_recording_never_lowers_the_record)
{
    rig_launch_skyfall(false);
    rig_tap(KEY_F(5));
    play_demo(LONG_PLAY);
    rig_tap(KEY_F(7));
    const uint32_t record = best_on_disk();
    assert_true(record > 0);
    play_demo(LONG_PLAY / 2);
    rig_tap(KEY_F(8));
    assert_int_equal(access("saves/skyfall.other.eeprom", F_OK), 0);
    play_demo(LONG_PLAY / 2);
    session_keep_save(app->session);
    assert_int_equal(best_on_disk(), record);
    play_demo(LONG_PLAY + 5 * SECOND);
    app_leave_game(app);
    assert_true(best_on_disk() > record);
}

TEST(a_second_window_never_lowers_the_record)
{
    rig_launch_skyfall(false);
    App *slower = app;
    app = app_open(&(AppOptions){0}, "./");
    rig_launch_skyfall(false);
    play_demo(LONG_PLAY);
    assert_true(app_close(app));
    const uint32_t record = best_on_disk();
    app = slower;
    play_demo(LONG_PLAY / 2);
    assert_true(session_keep_save(app->session));
    assert_int_equal(best_on_disk(), record);
    assert_int_equal(access("saves/skyfall.other.eeprom", F_OK), 0);
    rig_tap('r');
    assert_int_equal(catalogue_best(rig_skyfall(), console_eeprom(app->session->console)), record);
}

TEST(a_save_that_fails_is_tried_again_and_is_an_error_only_if_it_never_succeeds)
{
    Error error;
    rig_launch_skyfall(false);
    assert_true(file_replace("saves", "in the way", 1, &error));
    play_demo(LONG_PLAY / 2);
    assert_false(session_keep_save(app->session));
    assert_non_null(strstr(app->notice.message.text, "cannot write"));
    rig_tap('r');
    assert_int_equal(remove("saves"), 0);
    app_leave_game(app);
    assert_true(best_on_disk() > 0);
    assert_false(app->notice.work_lost);

    rig_launch_skyfall(false);
    assert_int_equal(rename("saves", "moved"), 0);
    assert_true(file_replace("saves", "in the way", 1, &error));
    play_demo(LONG_PLAY);
    assert_false(app_close(app));
    app = app_open(&(AppOptions){0}, "./");
}

TEST(a_recording_that_cannot_be_written_goes_on)
{
    Error error;
    rig_launch_skyfall(false);
    assert_true(file_replace("captures", "in the way", 1, &error));
    rig_tap(KEY_F(8));
    play_demo(LONG_PLAY / 2);
    rig_tap(KEY_F(8));
    assert_non_null(strstr(app->notice.message.text, "cannot write"));
    assert_int_equal(remove("captures"), 0);
    rig_tap(KEY_F(8));
    Script script;
    assert_true(script_load(&script, app->notice.message.text + strlen("Saved "), &error));
    assert_true(script.count > 2 && script_length(&script) >= LONG_PLAY / 2);
    script_free(&script);
    assert_false(app->notice.work_lost);
}

static uint8_t *launch_image(const char *path)
{
    if (app->session)
        app_leave_game(app);
    rig_drop(path);
    rig_tap(KEY_ENTER);
    return machine_eeprom(app->session->console->machine);
}

TEST(images_of_one_name_have_their_own_saves_and_going_back_spares_them)
{
    assert_int_equal(mkdir("other", 0777), 0);
    rig_write_image("game.hex", 1);
    rig_write_image("other/game.hex", 2);
    uint8_t *eeprom = launch_image("game.hex");
    rig_tap(KEY_F(5));
    eeprom[7] = 99;
    rig_run(1);
    rig_tap(KEY_F(7));
    eeprom[7] = 3;
    assert_int_equal(launch_image("other/game.hex")[7], 0xff);
    assert_int_equal(launch_image("game.hex")[7], 99);
}

TEST(a_second_window_spares_the_save_of_an_image)
{
    rig_write_image("game.hex", 1);
    uint8_t *late = launch_image("game.hex");
    App *slower = app;
    app = app_open(&(AppOptions){0}, "./");
    launch_image("game.hex")[7] = 99;
    assert_true(app_close(app));
    app = slower;
    late[7] = 3;
    assert_int_equal(launch_image("game.hex")[7], 99);
}

TEST(an_unreadable_save_is_set_aside_and_reported)
{
    Error error;
    struct stat status;
    assert_int_equal(mkdir("saves", 0777), 0);
    assert_true(file_replace("saves/skyfall.eeprom.unreadable", "older", 5, &error));
    assert_true(file_replace("saves/skyfall.eeprom", "cut", 3, &error));
    rig_launch_skyfall(false);
    assert_non_null(strstr(app->notice.message.text, "skyfall.eeprom-2.unreadable"));
    play_demo(LONG_PLAY);
    app_leave_game(app);
    assert_true(best_on_disk() > 0);
    assert_int_equal(stat("saves/skyfall.eeprom-2.unreadable", &status), 0);
    assert_int_equal(status.st_size, 3);
}

TEST(settings_keep_what_they_do_not_know)
{
    static const char TEXT[] = "\xef\xbb\xbfvolume 3\r\n\r\nlater  some thing \r\neffect\tGlow";
    Error error;
    assert_true(file_replace("settings.txt", TEXT, sizeof TEXT - 1, &error));
    rig_tap('s');
    app_close(app);
    app = app_open(&(AppOptions){0}, "./");
    assert_int_equal(app->preferences.volume, 3);
    assert_int_equal(app->preferences.look.effect, EFFECT_GLOW);
    assert_true(app->preferences.muted);
    assert_string_equal(settings_text(&app->preferences.settings, "later", ""), "some thing");
}

TEST(settings_are_read_as_people_type_them_and_keep_their_comments)
{
    static const char TEXT[] = "# Mine: keep\nMute = ON\nCOLOUR:blue\nvolume\xc2\xa0loud\n";
    Error error;
    size_t size;
    assert_true(file_replace("settings.txt", TEXT, sizeof TEXT - 1, &error));
    app_close(app);
    app = app_open(&(AppOptions){0}, "./");
    assert_true(app->preferences.muted);
    assert_int_equal(app->preferences.look.tint, TINT_BLUE);
    assert_non_null(strstr(app->notice.message.text, "'loud' is no value for volume"));
    rig_tap('s');
    char *text = file_read("settings.txt", sizeof error, &size, &error);
    assert_string_equal(text, "version 1\n# Mine: keep\nMute off\nCOLOUR blue\nvolume loud\n");
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_native_record_survives_a_kill_a_second_later),
        RIG_TEST(a_firmware_record_survives_a_kill_a_second_later),
        RIG_TEST(native_and_firmware_and_its_file_share_a_save),
        RIG_TEST(going_back_or_recording_never_lowers_the_record),
        RIG_TEST(images_of_one_name_have_their_own_saves_and_going_back_spares_them),
        RIG_TEST(an_unreadable_save_is_set_aside_and_reported),
        RIG_TEST(settings_keep_what_they_do_not_know),
        RIG_TEST(a_second_window_never_lowers_the_record),
        RIG_TEST(a_second_window_spares_the_save_of_an_image),
        RIG_TEST(a_save_that_fails_is_tried_again_and_is_an_error_only_if_it_never_succeeds),
        RIG_TEST(settings_are_read_as_people_type_them_and_keep_their_comments),
        RIG_TEST(a_recording_that_cannot_be_written_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
