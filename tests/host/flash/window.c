/* The menu's W, with the mock avrdude. */
#include <poll.h>

#include "emulator/board/board_list.h"
#include "player/store/record.h"
#include "tests/host/flash/mock.h"
#include "tests/ports/desktop/rig.h"

/* How the dialog is opened, and how a row is reached and changed. */
typedef struct Hands {
    void (*open)(void);
    void (*choose)(const char *label);
    void (*next_value)(const char *label);
} Hands;

static bool plugged_in;

static void list_two_ports(const char *known __attribute__((unused)), Buffer *ports)
{
    if (plugged_in)
        buffer_add(ports, "uno\0nano", sizeof "uno\0nano");
}

static void open_dialog(void)
{
    rig_tap('w');
    app_draw(app);
}

static void select_skyfall(void)
{
    app->flash.list_ports = list_two_ports;
    mock_plug_in();
    plugged_in = true;
    app_resize(app, 800, 600);
    while (menu_selected(&app->menu)->game != rig_skyfall())
        rig_tap(KEY_DOWN);
}

static void start(void)
{
    select_skyfall();
    open_dialog();
}

static int32_t row_of(const char *label)
{
    app_draw(app);
    for (size_t i = 0; i < app->choices.count; i++) {
        if (strcmp(app->choices.items[i].label, label) == 0)
            return (int32_t)i;
    }
    fail_msg("no row says '%s'", label);
    return 0;
}

static const Choice *row(const char *label)
{
    const int32_t place = row_of(label);
    return &app->choices.items[place];
}

static void walk_and_press(const char *label, Key down, Key key)
{
    while ((int32_t)app->choices.cursor != row_of(label))
        rig_tap(down);
    rig_tap(key);
}

static void click(int32_t item, Action action)
{
    for (size_t i = app->canvas.spot_count; i--;) {
        const Spot *spot = &app->canvas.spots[i];
        if (spot->action == action && spot->item == item) {
            desktop_event(desktop, &(Event){.kind = EVENT_POINTER_PRESS,
                                            .on = true,
                                            .x = (spot->box.x + 2) * app->canvas.unit,
                                            .y = (spot->box.y + 2) * app->canvas.unit});
            return;
        }
    }
    fail_msg("row %d cannot be clicked", item);
}

static void enter(const char *label)
{
    walk_and_press(label, KEY_DOWN, KEY_ENTER);
}

static void right(const char *label)
{
    walk_and_press(label, KEY_DOWN, KEY_RIGHT);
}

static void pad_a(const char *label)
{
    walk_and_press(label, PAD_DOWN, PAD_A);
}

static void pad_right(const char *label)
{
    walk_and_press(label, PAD_DOWN, PAD_RIGHT);
}

static void click_row(const char *label)
{
    click(row_of(label), ACTION_FIRE);
}

static void click_arrow(const char *label)
{
    click(row_of(label), ACTION_RIGHT);
}

static void pad_options(void)
{
    rig_tap(PAD_START);
    pad_a("Write to a chip");
}

static void click_options(void)
{
    app_draw(app);
    click(SPOT_NO_ITEM, ACTION_OPTIONS);
    click_row("Write to a chip");
}

static FlashState await_end(void)
{
    assert_int_equal(app->dialog, DIALOG_FLASHING);
    for (const time_t began = time(NULL); app->progress.state == FLASH_RUNNING;) {
        assert_in_time(began);
        rig_run(1);
        poll(NULL, 0, 1);
    }
    app_draw(app);
    return app->progress.state;
}

static void read_chip(const char *memory, uint8_t *bytes, size_t most)
{
    Error error;
    size_t size;
    char *contents = file_read(memory, most, &size, &error);
    assert_non_null(contents);
    memcpy(bytes, contents, size);
    free(contents);
}

static void choices_last_and_reach_the_chip(Hands hands)
{
    select_skyfall();
    hands.open();
    hands.next_value("Programmer");
    hands.next_value("Programmer");
    hands.next_value("Port");
    hands.next_value("Panel");
    hands.next_value("Mounted");
    hands.choose("Cancel");
    desktop_close(desktop);
    rig_open();
    select_skyfall();
    hands.open();
    assert_string_equal(row("Programmer")->value, "Arduino as ISP");
    assert_string_equal(row("Port")->value, "nano");
    assert_string_equal(row("Panel")->value, "SH1106");
    assert_string_equal(row("Mounted")->value, "Upside down");
    hands.choose("Write it");
    assert_int_equal(await_end(), FLASH_DONE);
    assert_true(mock_was_told("-c stk500v1 -P nano"));
    Image image = {0};
    PanelFit fit;
    read_chip("flash", image.flash, sizeof image.flash);
    assert_true(panel_lists_read(&image, &fit));
    assert_true(fit.kind == PANEL_SH1106 && fit.upside_down);
}

TEST(the_keyboard_alone_sets_up_the_board)
{
    choices_last_and_reach_the_chip((Hands){open_dialog, enter, right});
}

TEST(the_gamepad_alone_sets_up_the_board)
{
    choices_last_and_reach_the_chip((Hands){pad_options, pad_a, pad_right});
}

TEST(the_mouse_alone_sets_up_the_board)
{
    choices_last_and_reach_the_chip((Hands){click_options, click_row, click_arrow});
}

TEST(an_arduino_is_noticed_when_it_is_plugged_in)
{
    start();
    plugged_in = false;
    right("Programmer");
    right("Programmer");
    assert_string_equal(row("Port")->value, "None found");
    assert_true(row("Write it")->disabled);
    plugged_in = true;
    rig_run(30);
    assert_string_equal(row("Port")->value, "uno");
    assert_false(row("Write it")->disabled);
}

TEST(a_save_goes_to_the_chip_and_comes_back_with_its_best)
{
    Error error;
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    const uint16_t tag = owner_of_game(rig_skyfall()).tag;
    start();
    assert_true(row("Write it with my save from here")->disabled);
    enter("Cancel");
    read_chip(SOURCE_FOLDER "/tests/gameworld/saves/skyfall.eeprom", eeprom, sizeof eeprom);
    assert_true(save_write(&desktop->store, "skyfall", eeprom, &error));
    open_dialog();
    enter("Write it with my save from here");
    assert_int_equal(await_end(), FLASH_DONE);
    rig_tap(KEY_ENTER);

    read_chip("eeprom", eeprom, sizeof eeprom);
    assert_true(record_exists(eeprom, tag));
    record_raise_best(eeprom, tag, 9999);
    assert_true(file_replace("eeprom", eeprom, sizeof eeprom, &error));
    open_dialog();
    enter("Fetch the chip's save");
    assert_int_equal(await_end(), FLASH_DONE);
    assert_int_equal(menu_selected(&app->menu)->best, catalogue_best(rig_skyfall(), eeprom));
}

TEST(another_wiring_is_written_only_after_a_yes)
{
    Error error;
    start();
    enter("Cancel");
    assert_true(board_named(&app->options.machine.board, "arcade", &error));
    for (int32_t yes = 0; yes <= 1; yes++) {
        open_dialog();
        enter("Write it");
        assert_int_equal(app->dialog, DIALOG_ASK_WIRING);
        assert_false(mock_was_told("t85"));
        if (yes)
            rig_tap(KEY_DOWN);
        rig_tap(KEY_ENTER);
    }
    assert_int_equal(await_end(), FLASH_DONE);
    assert_non_null(strstr(app->progress.caveat, "show nothing"));
}

static void write_and_expect(const char *fuse)
{
    start();
    enter("Write it");
    assert_int_equal(await_end(), FLASH_DONE);
    assert_true(mock_was_told(fuse));
    rig_tap(KEY_ENTER);
}

TEST(the_chip_gets_the_clock_that_the_game_plays_at)
{
    app->options.machine.clock = 8;
    write_and_expect("lfuse:w:0xf1");
    app->options.emulated = true;
    write_and_expect("lfuse:w:0xe2");
}

TEST(stopping_lets_the_programmer_release_the_chip)
{
    app->flash.given_port = "nano";
    start();
    enter("Write it");
    rig_tap(KEY_ESCAPE);
    assert_int_equal(app->progress.state, FLASH_RUNNING);
    await_end();
    assert_string_equal(app->progress.cause, "Stopped");
    assert_true(mock_was_told("-p t85 -c stk500v1 -P nano -b 19200\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_keyboard_alone_sets_up_the_board),
        RIG_TEST(the_gamepad_alone_sets_up_the_board),
        RIG_TEST(the_mouse_alone_sets_up_the_board),
        RIG_TEST(an_arduino_is_noticed_when_it_is_plugged_in),
        RIG_TEST(a_save_goes_to_the_chip_and_comes_back_with_its_best),
        RIG_TEST(another_wiring_is_written_only_after_a_yes),
        RIG_TEST(the_chip_gets_the_clock_that_the_game_plays_at),
        RIG_TEST(stopping_lets_the_programmer_release_the_chip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
