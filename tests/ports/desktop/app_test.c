#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "tests/ports/desktop/rig.h"

static void draw(void)
{
    app_draw(app);
    app->canvas.damage_count = 0;
}

/* What the game was given on the last tick. */
static uint8_t last_buttons(void)
{
    return script_buttons(&app->session->run.presses, app->session->run.ticks - 1);
}

TEST(the_press_that_launches_does_not_reach_the_game)
{
    rig_type("fskyfall");
    rig_key(KEY_ENTER, true);
    assert_ptr_equal(app->session->target.game, rig_skyfall());
    for (int32_t i = 0; i < 5; i++) {
        rig_run(1);
        assert_int_equal(last_buttons(), 0);
    }
    rig_tap('x');
    rig_run(1);
    assert_int_equal(last_buttons(), BOARD_SWITCH_FIRE);
}

TEST(the_stick_turns_with_the_picture)
{
    rig_launch_skyfall(false);
    rig_tap(KEY_F(8));
    rig_tap(KEY_F(4));
    rig_tap(KEY_RIGHT);
    rig_run(1);
    assert_int_equal(last_buttons(), BOARD_SWITCH_UP);
}

TEST(dialogs_and_lost_focus_stop_the_game)
{
    rig_launch_skyfall(false);
    desktop_event(desktop, &(Event){.kind = EVENT_FOCUS, .on = false});
    rig_run(5);
    desktop_event(desktop, &(Event){.kind = EVENT_FOCUS, .on = true});
    rig_run(5);
    rig_tap(KEY_ESCAPE);
    rig_run(5);
    rig_tap(KEY_ENTER);
    rig_key(KEY_TAB, true);
    rig_run(5);
    assert_int_equal(app->session->run.ticks, 5 + 4 * 5);
}

TEST(a_folder_is_listed_once_paged_and_searched)
{
    assert_int_equal(mkdir("many", 0777) | mkdir("many/deep", 0777), 0);
    assert_int_equal(symlink("..", "many/deep/loop"), 0);
    for (uint8_t i = 0; i < 40; i++) {
        char *path = memory_format("many/%szzz%02u.HEX", i & 1 ? "deep/" : "", i);
        rig_write_image(path, i);
        free(path);
    }
    rig_drop("many");
    rig_drop("./many/");
    assert_int_equal(app->menu.shown_count, CATALOGUE_SIZE + 40);
    assert_string_equal(menu_selected(&app->menu)->title, "zzz00");
    rig_tap(KEY_HOME);
    rig_tap(KEY_RIGHT);
    assert_int_equal(app->menu.cursor, app->layout.rows);
    rig_key(KEY_DOWN, true);
    rig_run(40);
    rig_key(KEY_DOWN, false);
    assert_in_range(app->menu.cursor - app->menu.page_rows, 3, 12);
    rig_type("/zzz3");
    assert_int_equal(app->menu.shown_count, 10);
    rig_type("sg");
    assert_null(menu_selected(&app->menu));
    assert_false(app->preferences.muted);
    rig_type("\r\b\b7\r");
    assert_string_equal(app->session->title, "zzz37");
}

TEST(a_bad_file_shows_its_reason_and_does_not_launch)
{
    Error error;
    assert_true(file_replace("bad.hex", ":00000001FE\n", 12, &error));
    rig_drop("bad.hex");
    draw();
    assert_non_null(strstr(app->menu.preview.failure.text, "bad.hex:1"));
    rig_tap(KEY_ENTER);
    assert_null(app->session);
}

static void check_state_returns(void)
{
    Frame first, second;
    rig_tap('x');
    rig_run(40);
    rig_tap(KEY_F(5));
    rig_run(60);
    console_frame(app->session->run.console, &first);
    rig_tap(KEY_F(7));
    rig_tap(KEY_F(7));
    assert_int_equal(app->session->run.ticks, 40);
    rig_key(KEY_LEFT, true);
    rig_run(20);
    rig_key(KEY_LEFT, false);
    rig_key(KEY_BACKSPACE, true);
    rig_run(10);
    rig_key(KEY_BACKSPACE, false);
    assert_int_equal(app->session->run.ticks, 40);
    rig_run(60);
    console_frame(app->session->run.console, &second);
    assert_memory_equal(&first, &second, sizeof first);
    desktop_leave_game(desktop);
}

TEST(states_and_rewinding_return_to_the_same_game)
{
    app->preferences.continuing = CONTINUE_NEVER;
    rig_launch_skyfall(false);
    check_state_returns();
    rig_launch_skyfall(true);
    check_state_returns();
    rig_drop(BUILD_FOLDER "/firmware/skyfall.hex");
    rig_tap(KEY_ENTER);
    check_state_returns();
}

TEST(a_watched_file_reloads_and_a_broken_build_keeps_the_old_one)
{
    Error error;
    desktop->options.watch = true;
    rig_write_image("game.hex", 1);
    rig_drop("game.hex");
    rig_tap(KEY_ENTER);
    machine_eeprom(emulated_machine(app->session->run.console))[0] = 42;
    assert_true(file_replace("game.hex", ":10", 3, &error));
    rig_run(45);
    assert_true(app->notice.bad);
    assert_int_equal(app->session->run.ticks, 45);
    rig_write_image("game.hex", 2);
    rig_run(45);
    assert_int_equal(app->session->target.image.flash[0], 2);
    assert_int_equal(console_eeprom(app->session->run.console)[0], 42);
}

TEST(the_overlay_measures_the_bus)
{
    rig_launch_skyfall(true);
    rig_tap('h');
    rig_run(1);
    assert_true(app->probe.ticks[0].panel_bytes >= sizeof(Frame));
    assert_true(app->probe.ticks[0].clock_pulses >= 9 * sizeof(Frame));
    rig_tap(KEY_LEFT);
    rig_run(1);
    assert_in_range(app->probe.pins.stick_microvolts[AXIS_X], 2500000, 3000000);
}

TEST(no_game_is_drawn_before_its_first_tick)
{
    static const Light DARK;
    for (size_t i = 0; i < CATALOGUE_SIZE; i++) {
        rig_tap(KEY_DOWN);
        draw();
        assert_memory_equal(&app->light, &DARK, sizeof DARK);
        rig_tap(KEY_ENTER);
        draw();
        assert_memory_equal(&app->light, &DARK, sizeof DARK);
        desktop_leave_game(desktop);
    }
}

/* At any size and after any keys and clicks, the canvas is what drawing all of it again would give.
 */
TEST(random_keys_leave_no_stale_pixel)
{
    static const Box SIZES[] = {{0, 0, 128, 64}, {0, 0, 333, 241}, {0, 0, 900, 500}};
    uint32_t seed = 7;
    app->options.show_rate = true;
    for (size_t s = 0; s < COUNT_OF(SIZES); s++) {
        const size_t bytes = (size_t)SIZES[s].w * (size_t)SIZES[s].h * sizeof(Colour);
        Colour *before = memory_zeroed(bytes);
        app_resize(app, SIZES[s].w, SIZES[s].h);
        for (int32_t step = 0; step < 120; step++) {
            seed = seed * 1664525 + 1013904223;
            const Key key = (seed >> 8) % 4 ? KEY_LEFT + (seed >> 12) % (KEY_COUNT - KEY_LEFT)
                                            : (Key) "\r\033hgpef\b"[seed >> 29];
            const Event click = {.kind = seed >> 4 & 1 ? EVENT_POINTER_PRESS : EVENT_POINTER_MOVE,
                                 .on = true,
                                 .x = (int32_t)(seed >> 9 & 0xfff) % SIZES[s].w,
                                 .y = (int32_t)(seed >> 20) % SIZES[s].h};
            if ((seed >> 5) % 3 == 0)
                desktop_event(desktop, &click);
            else
                rig_tap(key);
            for (int32_t frame = 0; frame < 3; frame++) {
                rig_run(3);
                draw();
            }
            memcpy(before, app->canvas.pixels, bytes);
            app->scene_stale = true;
            draw();
            assert_true(memcmp(before, app->canvas.pixels, bytes) == 0);
            /* The next key could write to a real chip, or walk this computer's folders. */
            if (app->dialog == DIALOG_ASK_FLASH || app->dialog == DIALOG_BROWSER)
                app_show_dialog(app, DIALOG_NONE);
        }
        free(before);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_press_that_launches_does_not_reach_the_game),
        RIG_TEST(the_stick_turns_with_the_picture),
        RIG_TEST(dialogs_and_lost_focus_stop_the_game),
        RIG_TEST(a_folder_is_listed_once_paged_and_searched),
        RIG_TEST(a_bad_file_shows_its_reason_and_does_not_launch),
        RIG_TEST(states_and_rewinding_return_to_the_same_game),
        RIG_TEST(a_watched_file_reloads_and_a_broken_build_keeps_the_old_one),
        RIG_TEST(the_overlay_measures_the_bus),
        RIG_TEST(no_game_is_drawn_before_its_first_tick),
        RIG_TEST(random_keys_leave_no_stale_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
