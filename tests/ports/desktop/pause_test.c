/* The pause menu, with each device alone, and across closing the window. */
#include <stdlib.h>
#include <string.h>

#include "player/store/save.h"
#include "ports/desktop/calendar.h"
#include "tests/ports/desktop/hands.h"

enum { SOME_PLAY = 120 };

static uint32_t ticks(void)
{
    return app->session->run.ticks;
}

static Frame sight(void)
{
    Frame frame;
    run_frame(&app->session->run, &frame);
    return frame;
}

static void start_again(const char *answer)
{
    hands_come_back();
    rig_launch_skyfall(false);
    if (answer)
        hands_choose(answer);
    assert_int_equal(app->dialog, DIALOG_NONE);
}

TEST(leaving_and_closing_the_window_both_keep_the_place)
{
    rig_launch_skyfall(false);
    rig_play_demo(SOME_PLAY);
    hands_open("Leave");
    assert_null(app->session);
    start_again("Continue");
    assert_int_equal(ticks(), SOME_PLAY);
    rig_play_demo(2 * SOME_PLAY);
    const Frame left = sight();
    start_again("Start afresh");
    assert_int_equal(ticks(), 0);
    start_again("Continue");
    const Frame found = sight();
    assert_memory_equal(&found, &left, sizeof left);
}

TEST(a_state_has_its_picture_and_time_the_next_day)
{
    rig_launch_skyfall(false);
    rig_play_demo(SOME_PLAY);
    const Frame saved = sight();
    const uint64_t before = calendar_now();
    hands_open("Save state");
    hands_choose("State 3");
    start_again("Start afresh");
    hands_open("Load state");
    const SlotSummary *slot = &app->pause.slots[2];
    assert_memory_equal(&slot->picture, &saved, sizeof saved);
    assert_in_range(slot->time, before, calendar_now());
    assert_non_null(strchr(hands_row("State 3")->value, ':'));
    hands_choose("State 1");
    assert_int_equal(app->dialog, DIALOG_PAUSED);
    hands_choose("State 3");
    assert_int_equal(ticks(), SOME_PLAY);
    assert_int_equal(app->dialog, DIALOG_NONE);
}

TEST(a_restart_can_be_undone)
{
    rig_launch_skyfall(false);
    rig_play_demo(SOME_PLAY);
    hands_open("Restart");
    assert_int_equal(ticks(), 0);
    hands_open("Load state");
    hands_choose("Undo");
    assert_int_equal(ticks(), SOME_PLAY);
}

TEST(picture_and_sound_are_remembered)
{
    const int16_t *samples = NULL;
    rig_launch_skyfall(false);
    hands_open("Picture");
    hands_adjust("Effect", ACTION_LEFT);
    hands_adjust("Colour", ACTION_RIGHT);
    hands_choose("Captures");
    hands_do(ACTION_CANCEL);
    hands_choose("Sound");
    hands_adjust("Volume", ACTION_LEFT);
    hands_adjust("Volume", ACTION_LEFT);
    assert_true(app_sound(app, &samples) > 0 && samples[0] != 0);
    hands_choose("Mute");
    start_again(NULL);
    assert_int_equal(app->preferences.look.effect, EFFECT_GLOW);
    assert_int_equal(app->preferences.look.tint, TINT_BLUE);
    assert_int_equal(app->preferences.volume, 5);
    assert_true(app->preferences.muted && app->preferences.captures_as_seen);
}

static uint8_t buttons_from(Key key)
{
    rig_key(key, true);
    rig_run(3);
    const uint8_t buttons = script_buttons(&app->session->run.presses, ticks() - 1);
    rig_key(key, false);
    rig_run(3);
    return buttons;
}

TEST(keys_and_buttons_can_be_chosen)
{
    const bool pad = device == GAMEPAD;
    const Key chosen = pad ? PAD_RIGHT_SHOULDER : 'l', usual = pad ? PAD_A : 'x';
    rig_launch_skyfall(false);
    hands_open("Keys");
    if (pad)
        hands_adjust("Device", ACTION_RIGHT);
    hands_choose("WASD");
    if (pad)
        hands_adjust("Device", ACTION_RIGHT);
    hands_choose("Fire");
    rig_tap(chosen);
    start_again(NULL);
    assert_int_equal(buttons_from('a'), BOARD_SWITCH_LEFT);
    assert_int_equal(buttons_from(chosen), BOARD_SWITCH_FIRE);
    assert_int_equal(buttons_from(usual), 0);
    hands_open("Keys");
    hands_choose(pad ? "The usual buttons" : "The usual keys");
    start_again("Start afresh");
    assert_int_equal(buttons_from(usual), BOARD_SWITCH_FIRE);
}

TEST(a_game_keeps_its_own_rotation_board_clock_and_panel)
{
    rig_launch_skyfall(false);
    rig_play_demo(SOME_PLAY);
    hands_open("This game");
    assert_null(hands_row("Restart with these"));
    hands_adjust("Rotation", ACTION_LEFT);
    hands_adjust("Board", ACTION_RIGHT);
    hands_adjust("Clock, MHz", ACTION_RIGHT);
    hands_adjust("Clock, MHz", ACTION_RIGHT);
    hands_adjust("Panel", ACTION_RIGHT);
    hands_adjust("Panel", ACTION_RIGHT);
    assert_int_equal(ticks(), SOME_PLAY);
    assert_non_null(hands_row("Restart with these"));
    /* The place was left on another machine, and so is not offered. */
    start_again(NULL);
    const Board *board = console_board(app->session->run.console);
    assert_string_equal(board->name, "tinyjoypad");
    assert_int_equal(board->clock, CLOCK_8_MHZ);
    assert_int_equal(board->panel, PANEL_SH1106);
    assert_int_equal(app->preferences.look.turns, 3);
    hands_open("This game");
    hands_adjust("Clock, MHz", ACTION_RIGHT);
    hands_choose("Restart with these");
    assert_int_equal(console_board(app->session->run.console)->clock, CLOCK_16_MHZ);
}

static uint8_t saved_byte(void)
{
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    assert_true(save_peek(&desktop->store, app->session->keeper.owner.name, eeprom));
    return eeprom[0];
}

TEST(an_earlier_save_comes_back_and_the_one_it_replaces_is_kept)
{
    Error error;
    uint8_t eeprom[BOARD_EEPROM_BYTES] = {0};
    rig_launch_image("game.hex");
    const Owner owner = app->session->keeper.owner;
    for (eeprom[0] = 1; eeprom[0] <= 11; eeprom[0]++)
        free(history_add(&desktop->store, owner.name, eeprom, &error));
    assert_true(save_write(&desktop->store, owner.name, eeprom, &error));
    hands_come_back();
    rig_launch_image("game.hex");
    hands_open("Earlier saves");
    assert_ptr_equal(hands_row("Save 11"), &app->choices.items[1]);
    hands_choose("Save 10");
    assert_int_equal(console_eeprom(app->session->run.console)[0], 10);
    assert_int_equal(saved_byte(), 10);
    hands_open("Earlier saves");
    hands_choose("Save 12");
    assert_int_equal(saved_byte(), 12);
}

TEST(captures_start_and_end_and_the_controls_show)
{
    rig_launch_skyfall(false);
    hands_open("How to play");
    assert_string_equal(pause_game_help(app), rig_skyfall()->help);
    hands_do(ACTION_CANCEL);
    hands_choose("Capture");
    hands_choose("Record a GIF");
    rig_run(3);
    assert_true(app->filming);
    hands_open("Capture");
    hands_choose("End the GIF");
    assert_non_null(strstr(app->notice.message.text, ".gif"));
    hands_choose("Take a screenshot");
    assert_non_null(strstr(app->notice.message.text, ".png"));
    hands_do(ACTION_CANCEL);
    hands_choose("Resume");
    assert_int_equal(app->dialog, DIALOG_NONE);
}

int main(void)
{
    static const char *const NAMES[DEVICE_COUNT] = {"keyboard", "gamepad", "mouse"};
    const struct CMUnitTest tests[] = {
        RIG_TEST(leaving_and_closing_the_window_both_keep_the_place),
        RIG_TEST(a_state_has_its_picture_and_time_the_next_day),
        RIG_TEST(a_restart_can_be_undone),
        RIG_TEST(picture_and_sound_are_remembered),
        RIG_TEST(keys_and_buttons_can_be_chosen),
        RIG_TEST(a_game_keeps_its_own_rotation_board_clock_and_panel),
        RIG_TEST(an_earlier_save_comes_back_and_the_one_it_replaces_is_kept),
        RIG_TEST(captures_start_and_end_and_the_controls_show),
    };
    int failures = 0;
    for (device = KEYBOARD; device < DEVICE_COUNT; device++)
        failures += cmocka_run_group_tests_name(NAMES[device], tests, NULL, NULL);
    return failures;
}
