/* Finding the board, and saying why a screen stays dark. */
#include "emulator/board/board_list.h"
#include "emulator/fitting.h"
#include "player/ui/menu/preview.h"
#include "tests/emulator/board/handheld_image.h"

#define USUAL_BUS .sda = PB0, .scl = PB2
#define ARCADE_BUS .sda = PB3, .scl = PB4
#define assert_fits(board, ...)                                                                    \
    assert_string_equal(fitting_board(HANDHELD(__VA_ARGS__)).name, board)

static void assert_plain(const Image *image)
{
    const Board board = fitting_board(image);
    assert_true(fitting_is_plain(&board));
}

TEST(the_bus_is_found_on_any_two_pins)
{
    for (uint8_t pair = 0; pair < 25; pair++) {
        const uint8_t sda = pair / 5, scl = pair % 5;
        if (sda == scl)
            continue;
        const Board board = fitting_board(
            HANDHELD(.sda = 1 << sda, .scl = 1 << scl, .open_drain = pair % 2, .polled = ADC0));
        assert_int_equal(board.sda, sda);
        assert_int_equal(board.scl, scl);
    }
    assert_fits("unknown", .sda = PB1, .scl = PB0, .polled = ADC0);
    assert_fits("arcade", ARCADE_BUS, .address = 0x3d, .polled = ADC0);
}

TEST(boards_on_one_bus_are_told_apart_by_what_the_firmware_reads)
{
    assert_fits("arcade", ARCADE_BUS, .piezo = PB1);
    assert_fits("arcade", ARCADE_BUS, .piezo = PB1, .polled = ADC0);
    assert_fits("arcade-dial", ARCADE_BUS, .piezo = PB1, .polled = ADC1);
    assert_fits("arcade-dials", ARCADE_BUS, .piezo = PB1, .polled = ADC0 | ADC1);
    assert_fits("arcade-multi", ARCADE_BUS, .piezo = PB1, .polled = ADC1, .polls_only_if = PB2);
    assert_fits("arcade-swapped", .sda = PB4, .scl = PB3, .piezo = PB1, .polled = ADC0);
    assert_fits("pong", ARCADE_BUS, .piezo = PB0 | PB1, .polled = ADC1, .rows = 32);
    assert_fits("snake", USUAL_BUS, .piezo = PB1, .polled = ADC2);
    assert_fits("snake", USUAL_BUS, .piezo = PB1, .polled = ADC3);
    assert_fits("tetromino", USUAL_BUS, .pulled_up = PB1 | PB3 | PB4, .polled = ADC0, .rows = 32);
}

TEST(firmware_that_sleeps_until_its_button_is_found)
{
    assert_fits("arcade", ARCADE_BUS, .waits_for = PB0, .polled = ADC0);
}

TEST(whatever_could_be_a_tinyjoypad_stays_one)
{
    assert_plain(HANDHELD(USUAL_BUS));
    assert_plain(HANDHELD(USUAL_BUS, .polled = ADC3));
    assert_plain(HANDHELD(USUAL_BUS, .polled = ADC0, .pulled_up = PB1 | PB3 | PB4));
    assert_plain(HANDHELD(USUAL_BUS, .polled = ADC0 | ADC2 | ADC3));
    assert_plain(HANDHELD(USUAL_BUS, .piezo = PB4, .rows = 32, .polled = ADC2));
    assert_plain(HANDHELD(USUAL_BUS, .polled = ADC0 | ADC3, .rows = 32));
    assert_plain(HANDHELD(USUAL_BUS, .polled = ADC0, .adc_prescaler = 6, .counts_milliseconds = 1));
    assert_plain(HANDHELD(.piezo = PB1));
    assert_plain(HANDHELD(ARCADE_BUS, .address = 0x27));
}

TEST(the_panel_and_an_arduino_cores_clock_are_found_too)
{
    assert_int_equal(fitting_board(HANDHELD(USUAL_BUS, .rows = 32)).panel, PANEL_SSD1306_128X32);
    Handheld sketch = {ARCADE_BUS, .polled = ADC0, .adc_prescaler = 7};
    assert_int_equal(fitting_board(handheld_image(sketch)).clock, CLOCK_8_MHZ);
    sketch.counts_milliseconds = 1;
    assert_int_equal(fitting_board(handheld_image(sketch)).clock, CLOCK_16_MHZ);
}

TEST(a_tinyjoypad_sketch_for_another_clock_is_pointed_out)
{
    Handheld sketch = {USUAL_BUS, .piezo = PB4, .counts_milliseconds = 1};
    for (uint8_t round = 0; round < 3; round++) {
        Error news;
        sketch.adc_prescaler = round ? 6 : 7;
        const ConsoleOptions options = {.machine.clock = round == 2 ? CLOCK_16_MHZ : CLOCK_UNSAID};
        Console *console = console_open_image(handheld_image(sketch), &options);
        assert_int_equal(console_board_news(console, &news), round == 1);
        assert_true(round != 1 ||
                    strstr(news.text, "at 16 MHz, though this sketch was built for 8"));
        console_close(console);
    }
}

static void assert_advice(const Image *image, const char *board, const char *wanted)
{
    ConsoleOptions options = {0};
    Error advice = {""};
    assert_true(board_named(&options.machine.board, board, &advice));
    Console *console = console_open_image(image, &options);
    for (uint32_t tick = 0; tick < CONSOLE_DARK_TICKS; tick++)
        assert_true(console_tick(console, 0, &advice));
    assert_int_equal(console_stays_dark(console, &advice), wanted != NULL);
    if (wanted && !strstr(advice.text, wanted))
        fail_msg("'%s' lacks '%s'", advice.text, wanted);
    console_close(console);
}

TEST(a_dark_screen_is_explained)
{
    assert_advice(HANDHELD(USUAL_BUS), "tinyjoypad", NULL);
    assert_advice(HANDHELD(USUAL_BUS, .switch_on = 0xae), "tinyjoypad", "leaves it switched off");
    assert_advice(HANDHELD(USUAL_BUS, .pump = 0x10), "tinyjoypad", "not its charge pump");
    assert_advice(HANDHELD(USUAL_BUS, .address = 0x27), "tinyjoypad", "address 0x27");
    assert_advice(HANDHELD(ARCADE_BUS, .polled = ADC0), "tinyjoypad",
                  "SDA on PB3 and SCL on PB4, and board tinyjoypad has them on PB0 and PB2");
    assert_advice(HANDHELD(USUAL_BUS, .piezo = PB4), "arcade", "SDA on PB0 and SCL on PB2");
    assert_advice(HANDHELD(USUAL_BUS, .piezo = PB4), "arcade", "; set the board to auto");
    assert_advice(HANDHELD(.piezo = PB0 | PB1 | PB4, .polled = ADC3), "tinyjoypad",
                  "no I2C display; it drives PB0, PB1 and PB4; it measures PB3; it is running at");
    assert_advice(HANDHELD(.waits_for = PB1), "tinyjoypad", "drives no pin; it is powered down");
}

TEST(a_preview_says_so_until_something_is_drawn)
{
    static Preview preview;
    static Target target;
    MachineConfig machine = {0};
    /* The preview presses Up, which is PB3 here, only after the message is due. */
    assert_true(board_named(&machine.board, "tinyjoypad", &(Error){0}));
    machine.board.buttons[2] = (BoardButton){WIRED_LOW, 3, 0};
    machine.board.buttons[3] = (BoardButton){0};
    target.image = *HANDHELD(USUAL_BUS, .waits_for = PB3);
    preview_start(&preview, &target, false, &machine);
    while (preview.ticks < CONSOLE_DARK_TICKS)
        preview_tick(&preview);
    assert_non_null(strstr(preview.failure.text, "has drawn nothing"));
    while (preview.ticks < 2 * CONSOLE_DARK_TICKS)
        preview_tick(&preview);
    assert_string_equal(preview.failure.text, "");
    preview_stop(&preview);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bus_is_found_on_any_two_pins),
        cmocka_unit_test(boards_on_one_bus_are_told_apart_by_what_the_firmware_reads),
        cmocka_unit_test(firmware_that_sleeps_until_its_button_is_found),
        cmocka_unit_test(whatever_could_be_a_tinyjoypad_stays_one),
        cmocka_unit_test(the_panel_and_an_arduino_cores_clock_are_found_too),
        cmocka_unit_test(a_tinyjoypad_sketch_for_another_clock_is_pointed_out),
        cmocka_unit_test(a_dark_screen_is_explained),
        cmocka_unit_test(a_preview_says_so_until_something_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
