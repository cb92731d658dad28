/* SDL's events, from its virtual joystick to the app. */
#include "ports/desktop/event.h"
#include "ports/desktop/sdl_version.h"
#include "tests/ports/desktop/rig.h"
#include "tests/ports/desktop/virtual_pad.h"

static SDL_Joystick *pad;

static void take(void *context, const Event *event)
{
    desktop_event(context, event);
}

static void settle(void)
{
    for (int32_t i = 0; i < 3; i++) {
        events_poll(take, desktop);
        rig_run(1);
    }
}

static void set_button(int32_t button, bool down)
{
    SDL_SetJoystickVirtualButton(pad, button, down);
    settle();
}

static void tap(int32_t button)
{
    set_button(button, true);
    set_button(button, false);
}

static uint8_t lean(int16_t travel)
{
    SDL_SetJoystickVirtualAxis(pad, STICK_X, travel);
    settle();
    return script_buttons(&app->session->run.presses, app->session->run.ticks - 1);
}

TEST(a_gamepad_plugged_in_later_works_the_menu_and_the_game)
{
    settle();
    pad = plug_in();
    assert_non_null(pad);
    settle();
    assert_string_equal(app->notice.message.text, "Gamepad connected");
    tap(UP);
    assert_int_equal(app->menu.cursor, CATALOGUE_SIZE - 1);
    assert_string_equal(key_name(app_keys(app), ACTION_FIRE), "A");
    tap(A);
    assert_ptr_equal(app->session->target.game, &CATALOGUE[CATALOGUE_SIZE - 1]);

    assert_int_equal(lean(-8000), 0);
    assert_int_equal(lean(-30000), BOARD_SWITCH_LEFT);
    assert_int_equal(lean(-14000), BOARD_SWITCH_LEFT);
    set_button(A, true);
    assert_int_equal(lean(30000), BOARD_SWITCH_RIGHT | BOARD_SWITCH_FIRE);
    set_button(A, false);
    assert_int_equal(lean(0), 0);

    const int32_t volume = app->preferences.volume;
    tap(X);
    tap(Y);
    tap(RIGHT_SHOULDER);
    tap(LEFT_SHOULDER);
    tap(LEFT_SHOULDER);
    assert_int_equal(app->preferences.look.effect, EFFECT_GRID_AND_GLOW);
    assert_true(app->preferences.muted);
    assert_int_equal(app->preferences.volume, volume - 1);

    tap(BACK);
    assert_int_equal(app->dialog, DIALOG_PAUSED);
    tap(B);
    assert_int_equal(app->dialog, DIALOG_NONE);
    tap(START);
    tap(UP);
    tap(A);
    assert_null(app->session);

    tap(A);
    tap(A);
    set_button(DOWN, true);
    unplug(pad);
    settle();
    assert_int_equal(app->dialog, DIALOG_PAUSED);
    assert_false(controls_held(&app->controls, ACTION_DOWN));
}

TEST(a_dropped_file_joins_the_menu)
{
    rig_write_image("dropped.hex", 1);
    SDL_Event drop = {.type = SDL_EVENT_DROP_FILE};
    SDL_DROPPED_PATH(&drop) = dropped("dropped.hex");
    SDL_PushEvent(&drop);
    settle();
    assert_string_equal(menu_selected(&app->menu)->title, "dropped");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_gamepad_plugged_in_later_works_the_menu_and_the_game),
        RIG_TEST(a_dropped_file_joins_the_menu),
    };
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    events_start_gamepads();
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
