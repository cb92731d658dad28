/* Numbers in names and comments are sections and tables of the SSD1306 datasheet, revision 1.1. */

#include "hw/board.h"
#include "tests/emulator/panel/driver.h"
#include "tests/support/check.h"
#include "tests/support/random.h"

static Frame shown(void)
{
    Frame frame;
    panel_render(&panel, now, &frame);
    return frame;
}

static int32_t lit_pixels(void)
{
    const Frame frame = shown();
    int32_t count = 0;
    for (int32_t i = 0; i < FRAME_WIDTH * FRAME_HEIGHT; i++)
        count += frame_pixel(&frame, i % FRAME_WIDTH, i / FRAME_WIDTH);
    return count;
}

static bool only_lit(int32_t x, int32_t y)
{
    const Frame frame = shown();
    return lit_pixels() == 1 && frame_pixel(&frame, x, y);
}

static void switch_on_with_dot(int32_t x, int32_t y)
{
    switch_on(PANEL_SSD1306);
    put(x, y / 8, (uint8_t)(1 << y % 8));
}

/* Fosc / (divider x K x rows) with the reset values is 107 Hz. */
static void wait_frames(double frames)
{
    now += (uint64_t)(frames * BOARD_CLOCK_HZ * 54 * 64 / 370000);
}

TEST(stays_dark_until_the_pump_and_the_display_are_on)
{
    panel_reset(&panel, PANEL_SSD1306);
    DATA(0x01);
    COMMAND(0xaf);
    assert_int_equal(lit_pixels(), 0);
    COMMAND(0x8d, 0x14);
    assert_true(only_lit(127, 63));
    COMMAND(0xae);
    assert_int_equal(lit_pixels(), 0);
    COMMAND(0xaf);
    assert_true(only_lit(127, 63));
}

TEST(continuation_bit_asks_for_another_control_byte)
{
    switch_on(PANEL_SSD1306);
    SEND(0x80, 0xb3, 0xc0, 0x11, 0x80, 0x05, 0x40, 0x80, 0x00, 0x40);
    assert_memory_equal(shown().pages[3], "\x11\0\0\0\0\x80\0\x40", 8);
    assert_int_equal(panel.data_bytes, 4);
}

TEST(arguments_may_come_in_separate_transactions)
{
    switch_on(PANEL_SSD1306);
    COMMAND(0x81);
    COMMAND(0xae);
    assert_int_equal(panel.contrast, 0xae);
    assert_true(panel.on);
}

TEST(each_command_takes_the_arguments_of_table_9_1)
{
    static const uint8_t COMMANDS[][2] = {
        {0x20, 1}, {0x21, 2}, {0x22, 2}, {0x26, 6}, {0x27, 6}, {0x29, 5},
        {0x2a, 5}, {0x2e, 0}, {0x81, 1}, {0x8d, 1}, {0xa3, 2}, {0xa8, 1},
        {0xd3, 1}, {0xd5, 1}, {0xd9, 1}, {0xda, 1}, {0xdb, 1}, {0xe3, 0},
    };
    for (size_t i = 0; i < sizeof COMMANDS / sizeof *COMMANDS; i++) {
        switch_on(PANEL_SSD1306);
        COMMAND(COMMANDS[i][0]);
        int32_t swallowed = -1;
        for (; panel.on; swallowed++)
            COMMAND(0xae);
        assert_int_equal(swallowed, COMMANDS[i][1]);
    }
}

TEST(page_addressing_wraps_to_column_0)
{
    switch_on(PANEL_SSD1306);
    put(126, 2, 1);
    DATA(2, 3);
    assert_memory_equal(shown().pages[2] + 126, "\1\2", 2);
    assert_int_equal(shown().pages[2][0], 3);
    assert_int_equal(lit_pixels(), 4);
}

TEST(horizontal_addressing_fills_the_window_by_rows)
{
    switch_on(PANEL_SSD1306);
    COMMAND(0x20, 0, 0x21, 10, 12, 0x22, 4, 5);
    DATA(1, 2, 3, 4, 5, 6, 7);
    assert_memory_equal(shown().pages[4] + 9, "\0\7\2\3\0", 5);
    assert_memory_equal(shown().pages[5] + 9, "\0\4\5\6\0", 5);
}

TEST(vertical_addressing_fills_the_window_by_columns)
{
    switch_on(PANEL_SSD1306);
    COMMAND(0x20, 1, 0x20, 3, 0x21, 10, 12, 0x22, 4, 5);
    DATA(1, 2, 3, 4, 5, 6, 7);
    assert_memory_equal(shown().pages[4] + 9, "\0\7\3\5\0", 5);
    assert_memory_equal(shown().pages[5] + 9, "\0\2\4\6\0", 5);
}

TEST(page_commands_move_the_pointer_in_horizontal_addressing_too)
{
    switch_on(PANEL_SSD1306);
    COMMAND(0x20, 0);
    put(127, 5, 0);
    DATA(1);
    assert_true(only_lit(0, 48));
}

TEST(column_remap_affects_only_later_writes)
{
    switch_on_with_dot(3, 0);
    COMMAND(0xa0);
    assert_true(only_lit(3, 0));
    put(3, 0, 2);
    assert_int_equal(shown().pages[0][124], 2);
}

TEST(scan_direction_flips_at_once)
{
    switch_on_with_dot(3, 10);
    COMMAND(0xc0);
    assert_true(only_lit(3, 53));
}

/* With C0h the datasheet's COM line c is line 63 - c of the upright glass. */
TEST(offset_start_line_and_multiplex_follow_tables_10_1_and_10_2)
{
    static const struct {
        uint8_t scan, rows, offset, start_line, ram_row, com;
    } CASES[] = {
        {0xc0, 64, 8, 0, 8, 0},   {0xc0, 64, 8, 0, 0, 56}, {0xc0, 64, 0, 8, 8, 0},
        {0xc0, 56, 0, 0, 55, 55}, {0xc0, 56, 8, 0, 0, 56}, {0xc0, 56, 0, 8, 63, 55},
        {0xc8, 64, 8, 0, 7, 0},   {0xc8, 64, 0, 8, 7, 0},  {0xc8, 48, 0, 0, 47, 0},
        {0xc8, 48, 8, 0, 47, 8},  {0xc8, 48, 0, 8, 55, 0}, {0xc8, 48, 8, 16, 63, 8},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        switch_on_with_dot(0, CASES[i].ram_row);
        COMMAND(CASES[i].scan, 0xa8, (uint8_t)(CASES[i].rows - 1), 0xd3, CASES[i].offset,
                (uint8_t)(0x40 | CASES[i].start_line));
        assert_true(only_lit(0, 63 - CASES[i].com));
        COMMAND(0xa5, 0xa8, 14);
        assert_int_equal(lit_pixels(), CASES[i].rows * FRAME_WIDTH);
    }
}

TEST(other_com_pin_settings_interleave_the_rows)
{
    switch_on_with_dot(0, 1);
    COMMAND(0xda, 0x02);
    assert_true(only_lit(0, 2));
    COMMAND(0xda, 0x22);
    assert_true(only_lit(0, 3));
    COMMAND(0xda, 0x32);
    assert_true(only_lit(0, 0));
}

TEST(inverse_and_all_lit_leave_the_ram_alone)
{
    switch_on_with_dot(5, 5);
    COMMAND(0xa7);
    assert_int_equal(lit_pixels(), 8191);
    COMMAND(0xa5);
    assert_int_equal(lit_pixels(), 8192);
    COMMAND(0xa4, 0xa6);
    assert_true(only_lit(5, 5));
}

TEST(scroll_steps_at_each_of_the_eight_intervals)
{
    static const double FRAMES[] = {5, 64, 128, 256, 3, 4, 25, 2};
    for (uint8_t interval = 0; interval < 8; interval++) {
        switch_on_with_dot(120, 9);
        COMMAND(0x26, 0, 1, interval, 1, 0, 0xff, 0x2f);
        wait_frames(FRAMES[interval] * 9.95);
        assert_true(only_lit(1, 9));
        wait_frames(FRAMES[interval] * 0.1);
        assert_true(only_lit(2, 9));
    }
}

TEST(scroll_moves_only_its_pages_and_leaves_the_ram_moved)
{
    switch_on_with_dot(1, 9);
    put(1, 3, 1);
    COMMAND(0x27, 0, 0, 7, 2, 0, 0xff, 0x2f);
    wait_frames(7);
    COMMAND(0x2e);
    wait_frames(100);
    assert_int_equal(shown().pages[1][126], 2);
    assert_int_equal(shown().pages[3][1], 1);
}

TEST(divider_and_precharge_slow_the_scroll)
{
    switch_on_with_dot(0, 0);
    COMMAND(0xd5, 0x81, 0xd9, 0xf1, 0x26, 0, 0, 7, 7, 0, 0xff, 0x2f);
    now += BOARD_CLOCK_HZ;
    assert_true(only_lit(21, 0)); /* 370 kHz / (2 x 66 x 64) is 43.8 frames */
}

TEST(diagonal_scroll_wraps_within_its_area)
{
    switch_on_with_dot(0, 18);
    put(9, 0, 1);
    COMMAND(0xa3, 16, 32, 0x29, 0, 2, 7, 7, 2, 0x2f);
    wait_frames(5);
    const Frame frame = shown();
    assert_true(frame_pixel(&frame, 2, 46) && frame_pixel(&frame, 9, 0));
    assert_int_equal(lit_pixels(), 2);
}

TEST(sh1106_shows_columns_2_to_129_and_never_wraps)
{
    switch_on(PANEL_SH1106);
    put(1, 0, 1);
    DATA(1);
    assert_true(only_lit(0, 0));
    put(129, 1, 1);
    DATA(2, 3, 4, 5, 6, 7);
    assert_int_equal(shown().pages[1][127], 1);
    assert_int_equal(lit_pixels(), 2);
}

TEST(sh1106_takes_arguments_of_ssd1306_commands_for_commands)
{
    switch_on(PANEL_SH1106);
    COMMAND(0x20, 0x01, 0x8d, 0x14);
    DATA(0, 1);
    assert_true(only_lit(0x42 - 2, 0));
    COMMAND(0xad, 0x8a);
    assert_int_equal(lit_pixels(), 0);
}

TEST(sh1106_returns_to_its_column_after_read_modify_write)
{
    switch_on(PANEL_SH1106);
    COMMAND(0x07, 0xe0);
    DATA(0xff, 0);
    COMMAND(0xee);
    DATA(1);
    assert_true(only_lit(5, 0));
}

TEST(a_shift_moves_only_its_rectangle_and_wraps_within_it)
{
    switch_on_with_dot(16, 8);
    COMMAND(0x2c, 0, 1, 1, 1, 8, 17);
    assert_true(only_lit(17, 8));
    COMMAND(0x2c, 0, 1, 1, 1, 8, 17);
    assert_true(only_lit(8, 8));
    COMMAND(0x2d, 0, 0, 1, 7, 0, 127);
    assert_true(only_lit(7, 8));
    COMMAND(0x2d, 0, 2, 1, 7, 0, 127, 0x2d, 0, 0, 1, 7, 8, 127);
    assert_true(only_lit(7, 8));
}

TEST(a_shift_counts_columns_as_they_are_written)
{
    switch_on(PANEL_SSD1306);
    COMMAND(0xa0);
    put(3, 0, 1);
    COMMAND(0x2c, 0, 0, 1, 0, 0, 10);
    assert_true(only_lit(127 - 4, 0));
}

TEST(zoom_shows_each_of_the_first_rows_twice)
{
    switch_on_with_dot(5, 9);
    COMMAND(0xd6, 1);
    const Frame frame = shown();
    assert_true(lit_pixels() == 2 && frame_pixel(&frame, 5, 18) && frame_pixel(&frame, 5, 19));
    COMMAND(0x40 | 32);
    assert_int_equal(lit_pixels(), 0);
    COMMAND(0x40, 0xd6, 0);
    assert_true(only_lit(5, 9));
}

/* At 107 frames a second, a step of 16 frames takes 0.15 s. */
TEST(fading_ends_dark_and_blinking_comes_back)
{
    for (uint8_t blinks = 0; blinks < 2; blinks++) {
        switch_on_with_dot(5, 9);
        COMMAND(0x23, blinks ? 0x31 : 0x21);
        now = BOARD_CLOCK_HZ * 125 / 100;
        assert_int_equal(panel_fade_level(&panel, now), PANEL_FADE_STEPS / 2);
        now = BOARD_CLOCK_HZ * 245 / 100;
        assert_int_equal(lit_pixels(), 0);
        now = BOARD_CLOCK_HZ * 485 / 100;
        assert_int_equal(panel_fade_level(&panel, now), blinks ? PANEL_FADE_STEPS : 0);
        COMMAND(0x23, 0);
        assert_true(only_lit(5, 9));
    }
}

TEST(a_128x32_glass_is_the_middle_of_the_frame)
{
    switch_on(PANEL_SSD1306_128X32);
    COMMAND(0xa8, 31, 0xda, 0x02);
    put(5, 3, 0x80);
    assert_true(only_lit(5, 16 + 31));
    COMMAND(0xc0);
    assert_true(only_lit(5, 16));
    COMMAND(0xa5);
    assert_int_equal(lit_pixels(), 128 * 32);
}

static void assert_full_setup_recovers(uint64_t *seed)
{
    COMMAND(0xe3, 0xe3, 0xe3, 0xe3, 0xe3, 0xe3);
    COMMAND(0x2e, 0xa8, 63, 0xd3, 0, 0x40, 0xa1, 0xc8, 0xda, 0x12, 0xa4, 0xa6, 0x8d, 0x14, 0xaf,
            0x20, 0, 0x21, 0, 127, 0x22, 0, 7, 0x23, 0, 0xd6, 0);
    Frame sent;
    for (int32_t i = 0; i < FRAME_PAGES * FRAME_WIDTH; i++)
        DATA(sent.pages[i / FRAME_WIDTH][i % FRAME_WIDTH] = (uint8_t)random_below(seed, 256));
    assert_memory_equal(shown().pages, sent.pages, sizeof sent);
}

TEST(a_full_setup_recovers_from_a_scrambled_panel)
{
    for (uint64_t seed = 0, i = 0; i < 50; i++) {
        panel_reset(&panel, PANEL_SSD1306);
        panel_scramble(&panel, (uint32_t)i);
        assert_int_equal(panel.command_size, 0);
        assert_full_setup_recovers(&seed);
    }
}

/* Looking must not disturb: a twin that is never rendered ends with the same picture. */
TEST(random_traffic_stays_in_bounds)
{
    for (uint64_t seed = 1, round = 0; round < 200; round++) {
        switch_on(round % 4 > 1 ? PANEL_SSD1306 : round % 4 ? PANEL_SSD1306_128X32 : PANEL_SH1106);
        Panel twin = panel;
        for (int32_t i = 0; i < 3000; i++) {
            const uint8_t byte = (uint8_t)random_below(&seed, 256);
            now += random_below(&seed, 100000);
            if (random_below(&seed, 200) == 0)
                shown();
            if (random_below(&seed, 20) == 0) {
                panel_start(&panel);
                panel_start(&twin);
            }
            panel_write(&panel, byte, now);
            panel_write(&twin, byte, now);
        }
        Frame frame;
        panel_render(&twin, now, &frame);
        assert_memory_equal(shown().pages, frame.pages, sizeof frame);
        if (panel.kind == PANEL_SSD1306)
            assert_full_setup_recovers(&seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stays_dark_until_the_pump_and_the_display_are_on),
        cmocka_unit_test(continuation_bit_asks_for_another_control_byte),
        cmocka_unit_test(arguments_may_come_in_separate_transactions),
        cmocka_unit_test(each_command_takes_the_arguments_of_table_9_1),
        cmocka_unit_test(page_addressing_wraps_to_column_0),
        cmocka_unit_test(horizontal_addressing_fills_the_window_by_rows),
        cmocka_unit_test(vertical_addressing_fills_the_window_by_columns),
        cmocka_unit_test(page_commands_move_the_pointer_in_horizontal_addressing_too),
        cmocka_unit_test(column_remap_affects_only_later_writes),
        cmocka_unit_test(scan_direction_flips_at_once),
        cmocka_unit_test(offset_start_line_and_multiplex_follow_tables_10_1_and_10_2),
        cmocka_unit_test(other_com_pin_settings_interleave_the_rows),
        cmocka_unit_test(inverse_and_all_lit_leave_the_ram_alone),
        cmocka_unit_test(scroll_steps_at_each_of_the_eight_intervals),
        cmocka_unit_test(scroll_moves_only_its_pages_and_leaves_the_ram_moved),
        cmocka_unit_test(divider_and_precharge_slow_the_scroll),
        cmocka_unit_test(diagonal_scroll_wraps_within_its_area),
        cmocka_unit_test(sh1106_shows_columns_2_to_129_and_never_wraps),
        cmocka_unit_test(sh1106_takes_arguments_of_ssd1306_commands_for_commands),
        cmocka_unit_test(sh1106_returns_to_its_column_after_read_modify_write),
        cmocka_unit_test(a_full_setup_recovers_from_a_scrambled_panel),
        cmocka_unit_test(a_shift_moves_only_its_rectangle_and_wraps_within_it),
        cmocka_unit_test(a_shift_counts_columns_as_they_are_written),
        cmocka_unit_test(zoom_shows_each_of_the_first_rows_twice),
        cmocka_unit_test(fading_ends_dark_and_blinking_comes_back),
        cmocka_unit_test(a_128x32_glass_is_the_middle_of_the_frame),
        cmocka_unit_test(random_traffic_stays_in_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
