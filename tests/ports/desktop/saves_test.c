#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "host/script_file.h"
#include "tests/ports/desktop/rig.h"

enum { SECOND = 60, LONG_PLAY = 900 };

static void check_survives_kill(bool emulated)
{
    const pid_t child = fork();
    if (child == 0) {
        rig_launch_skyfall(emulated);
        rig_play_demo(LONG_PLAY);
        rig_tap('p');
        rig_run(SECOND);
        raise(SIGKILL);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    const uint32_t survived = rig_best_on_disk();
    assert_int_equal(remove("saves/skyfall.eeprom"), 0);
    rig_launch_skyfall(emulated);
    rig_play_demo(LONG_PLAY);
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    console_finished_eeprom(app->session->run.console, eeprom);
    assert_true(survived > 0);
    assert_int_equal(survived, catalogue_best(rig_skyfall(), eeprom));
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
    rig_play_demo(LONG_PLAY);
    desktop_leave_game(desktop);
    rig_launch_skyfall(true);
    assert_int_equal(catalogue_best(rig_skyfall(), console_eeprom(app->session->run.console)),
                     rig_best_on_disk());
    desktop_leave_game(desktop);
    rig_drop(BUILD_FOLDER "/firmware/skyfall.hex");
    rig_tap(KEY_ENTER);
    assert_true(catalogue_best(rig_skyfall(), console_eeprom(app->session->run.console)) > 0);
}

TEST(going_back_or_recording_never_lowers_the_record)
{
    rig_launch_skyfall(false);
    rig_tap(KEY_F(5));
    rig_play_demo(LONG_PLAY);
    rig_confirm(KEY_F(7));
    const uint32_t record = rig_best_on_disk();
    assert_true(record > 0);
    rig_play_demo(LONG_PLAY / 2);
    rig_confirm(KEY_F(8));
    rig_play_demo(LONG_PLAY / 2);
    session_keep_save(app->session);
    assert_int_equal(rig_best_on_disk(), record);
    rig_play_demo(LONG_PLAY + 5 * SECOND);
    desktop_leave_game(desktop);
    assert_true(rig_best_on_disk() > record);
    assert_int_equal(access("history/skyfall.eeprom", F_OK), 0);
}

TEST(a_second_window_never_lowers_the_record)
{
    rig_launch_skyfall(false);
    Desktop *slower = desktop;
    rig_open();
    rig_launch_skyfall(false);
    rig_play_demo(LONG_PLAY);
    assert_true(desktop_close(desktop));
    const uint32_t record = rig_best_on_disk();
    desktop = slower;
    rig_play_demo(LONG_PLAY / 2);
    assert_true(session_keep_save(app->session));
    assert_int_equal(rig_best_on_disk(), record);
    rig_confirm('r');
    assert_int_equal(catalogue_best(rig_skyfall(), console_eeprom(app->session->run.console)),
                     record);
}

TEST(a_save_that_fails_is_tried_again_and_is_an_error_only_if_it_never_succeeds)
{
    Error error;
    rig_launch_skyfall(false);
    assert_true(file_replace("saves", "in the way", 1, &error));
    rig_play_demo(LONG_PLAY / 2);
    assert_false(session_keep_save(app->session));
    assert_non_null(strstr(app->notice.message.text, "cannot write"));
    rig_confirm('r');
    assert_int_equal(remove("saves"), 0);
    desktop_leave_game(desktop);
    assert_true(rig_best_on_disk() > 0);
    assert_false(app->notice.work_lost);

    rig_launch_skyfall(false);
    assert_int_equal(rename("saves", "moved"), 0);
    assert_true(file_replace("saves", "in the way", 1, &error));
    rig_play_demo(LONG_PLAY);
    assert_false(desktop_close(desktop));
    rig_open();
}

TEST(a_recording_that_cannot_be_written_goes_on)
{
    Error error;
    rig_launch_skyfall(false);
    assert_true(file_replace("captures", "in the way", 1, &error));
    rig_tap(KEY_F(8));
    rig_play_demo(LONG_PLAY / 2);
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
        desktop_leave_game(desktop);
    rig_drop(path);
    rig_tap(KEY_ENTER);
    return machine_eeprom(emulated_machine(app->session->run.console));
}

static const char *first_in_history(void)
{
    static char eeprom[BOARD_EEPROM_BYTES];
    Error error;
    size_t size;
    char *path = memory_format("history/%s.eeprom", app->session->keeper.owner.name);
    char *bytes = file_read(path, sizeof eeprom, &size, &error);
    assert_non_null(bytes);
    memcpy(eeprom, bytes, size);
    free(bytes);
    free(path);
    return eeprom;
}

TEST(images_of_one_name_have_their_own_saves_and_a_displaced_one_is_kept)
{
    assert_int_equal(mkdir("other", 0777), 0);
    rig_write_image("game.hex", 1);
    rig_write_image("other/game.hex", 2);
    uint8_t *eeprom = launch_image("game.hex");
    rig_tap(KEY_F(5));
    eeprom[7] = 99;
    rig_run(1);
    rig_tap(KEY_F(7));
    machine_eeprom(emulated_machine(app->session->run.console))[7] = 3;
    assert_int_equal(launch_image("other/game.hex")[7], 0xff);
    assert_int_equal(launch_image("game.hex")[7], 3);
    assert_int_equal(first_in_history()[7], 99);
}

TEST(a_second_window_keeps_the_save_that_it_displaces)
{
    rig_write_image("game.hex", 1);
    uint8_t *late = launch_image("game.hex");
    Desktop *slower = desktop;
    rig_open();
    launch_image("game.hex")[7] = 99;
    assert_true(desktop_close(desktop));
    desktop = slower;
    late[7] = 3;
    assert_int_equal(launch_image("game.hex")[7], 3);
    assert_int_equal(first_in_history()[7], 99);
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
    rig_play_demo(LONG_PLAY);
    desktop_leave_game(desktop);
    assert_true(rig_best_on_disk() > 0);
    assert_int_equal(stat("saves/skyfall.eeprom-2.unreadable", &status), 0);
    assert_int_equal(status.st_size, 3);
}

TEST(pipes_in_the_user_folder_are_set_aside_unopened)
{
    enum { DEADLINE_SECONDS = 120 };
    alarm(DEADLINE_SECONDS);
    assert_int_equal(mkdir("saves", 0777) | mkdir("states", 0777) | mkdir("history", 0777), 0);
    static const char *const PIPES[] = {"saves/skyfall.eeprom", "saves/image-0.eeprom",
                                        "settings.txt", "states/skyfall-1.state",
                                        "history/skyfall.eeprom"};
    for (size_t i = 0; i < COUNT_OF(PIPES); i++)
        assert_int_equal(mkfifo(PIPES[i], 0666), 0);
    desktop_close(desktop);
    rig_open();
    rig_launch_skyfall(false);
    assert_non_null(strstr(app->notice.message.text, "not an ordinary file. It is kept as"));
    rig_tap(KEY_F(7));
    rig_tap(KEY_F(5));
    assert_non_null(strstr(app->notice.message.text, "skyfall-1.state: not an ordinary file"));
    rig_play_demo(LONG_PLAY / 2);
    rig_confirm(KEY_F(8));
    rig_play_demo(LONG_PLAY);
    desktop_leave_game(desktop);
    assert_true(rig_best_on_disk() > 0);
    alarm(0);
}

TEST(a_state_is_there_the_next_day)
{
    rig_launch_skyfall(false);
    rig_play_demo(LONG_PLAY / 2);
    rig_tap(KEY_F(5));
    assert_true(desktop_close(desktop));
    rig_open();
    rig_launch_skyfall(false);
    rig_tap(KEY_DOWN);
    rig_tap(KEY_ENTER);
    assert_int_equal(app->session->run.ticks, 0);
    rig_tap(KEY_F(7));
    assert_int_equal(app->session->run.ticks, LONG_PLAY / 2);
}

TEST(settings_take_other_spellings_and_comments_at_the_end_of_a_line)
{
    static const char TEXT[] = "color blue # mine\nmute true\nfullscreen No\nvolume 3\t# quiet\n"
                               "programmer-port /dev/uno#2\n";
    Error error;
    size_t size;
    assert_true(file_replace("settings.txt", TEXT, sizeof TEXT - 1, &error));
    desktop_close(desktop);
    rig_open();
    assert_int_equal(app->preferences.look.tint, TINT_BLUE);
    assert_true(app->preferences.muted && !app->preferences.fullscreen);
    assert_int_equal(app->preferences.volume, 3);
    assert_string_equal(app->notice.message.text, "");
    rig_tap(KEY_F(2));
    char *text = file_read("settings.txt", sizeof error, &size, &error);
    assert_string_equal(text, "version 1\ncolor yellow and blue # mine\nmute true\nfullscreen No\n"
                              "volume 3 # quiet\nprogrammer-port /dev/uno#2\n");
    free(text);
}

TEST(a_rotation_that_is_no_quarter_turn_is_named)
{
    static const char TEXT[] = "rotation.skyfall 45\n";
    Error error;
    assert_true(file_replace("settings.txt", TEXT, sizeof TEXT - 1, &error));
    desktop_close(desktop);
    rig_open();
    assert_non_null(strstr(app->notice.message.text, "'45' is no value for rotation.skyfall"));
}

TEST(settings_keep_what_they_do_not_know)
{
    static const char TEXT[] = "\xef\xbb\xbfvolume 3\r\n\r\nlater  some thing \r\neffect\tGlow";
    Error error;
    assert_true(file_replace("settings.txt", TEXT, sizeof TEXT - 1, &error));
    rig_tap('s');
    desktop_close(desktop);
    rig_open();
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
    desktop_close(desktop);
    rig_open();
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
        RIG_TEST(images_of_one_name_have_their_own_saves_and_a_displaced_one_is_kept),
        RIG_TEST(an_unreadable_save_is_set_aside_and_reported),
        RIG_TEST(pipes_in_the_user_folder_are_set_aside_unopened),
        RIG_TEST(a_state_is_there_the_next_day),
        RIG_TEST(settings_take_other_spellings_and_comments_at_the_end_of_a_line),
        RIG_TEST(a_rotation_that_is_no_quarter_turn_is_named),
        RIG_TEST(settings_keep_what_they_do_not_know),
        RIG_TEST(a_second_window_never_lowers_the_record),
        RIG_TEST(a_second_window_keeps_the_save_that_it_displaces),
        RIG_TEST(a_save_that_fails_is_tried_again_and_is_an_error_only_if_it_never_succeeds),
        RIG_TEST(settings_are_read_as_people_type_them_and_keep_their_comments),
        RIG_TEST(a_recording_that_cannot_be_written_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
