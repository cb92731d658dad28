#include "emulator/board/glass.h"
#include "hw/board.h"
#include "tests/emulator/panel/driver.h"
#include "tests/support/check.h"

static Glass glass;
static Light light;

static void start(uint8_t contrast)
{
    switch_on(PANEL_SSD1306);
    COMMAND(0x81, contrast);
    glass_start(&glass, &panel, now);
}

static void draw(int32_t x, bool lit)
{
    glass_watch(&glass, &panel, now);
    put(x, 0, lit);
}

static const uint8_t *top_row_after(uint64_t time)
{
    now += time;
    glass_light(&glass, &panel, now, &light);
    return light.rows[0];
}

TEST(light_is_the_mean_since_the_last_look)
{
    start(255);
    draw(0, true);
    now += BOARD_TICK_CYCLES / 2;
    draw(1, true);
    assert_memory_equal(top_row_after(BOARD_TICK_CYCLES / 2), "\xff\x7f\0", 3);
    assert_memory_equal(top_row_after(BOARD_CLOCK_HZ * 3600), "\xff\xff\0", 3);
}

TEST(a_sprite_on_every_other_frame_is_a_steady_grey)
{
    enum { SLICES = 16 };
    for (uint64_t rate = 18; rate <= 60; rate += 3) {
        start(255);
        for (int32_t tick = 0; tick < 120; tick++) {
            for (int32_t slice = 0; slice < SLICES; slice++, now += BOARD_TICK_CYCLES / SLICES)
                draw(0, now * rate / BOARD_CLOCK_HZ % 2);
            const uint8_t shade = top_row_after(0)[0];
            if (tick > 20)
                assert_in_range(shade, 108, 148);
        }
        Frame exact;
        panel_render(&panel, now, &exact);
        assert_int_equal(exact.pages[0][0], panel.ram[0][0]);
    }
}

TEST(a_moving_dot_leaves_no_trail_and_a_blinking_one_blinks)
{
    start(255);
    for (int32_t x = 1; x < 100; x++) {
        const bool blink = x / 8 % 2;
        draw(x - 1, false);
        draw(x, true);
        draw(127, blink);
        const uint8_t *row = top_row_after(BOARD_TICK_CYCLES);
        assert_memory_equal(row + x - 1, "\0\xff\0", 3);
        assert_int_equal(row[127], blink * 255);
    }
}

TEST(usual_contrasts_are_bright_and_the_lowest_still_glows)
{
    uint8_t dimmer = 80;
    for (int32_t contrast = 0; contrast <= 255; contrast++) {
        start((uint8_t)contrast);
        draw(0, true);
        const uint8_t shade = top_row_after(BOARD_TICK_CYCLES)[0];
        assert_in_range(shade, dimmer, contrast ? 255 : 128);
        assert_true(contrast < 0x3f || shade > 200);
        dimmer = shade;
    }
    assert_int_equal(dimmer, 255);
}

TEST(a_glass_that_is_off_records_nothing)
{
    switch_on(PANEL_SSD1306);
    glass = (Glass){0};
    for (; now < BOARD_CLOCK_HZ; now += BOARD_TICK_CYCLES)
        draw(0, true);
    assert_int_equal(glass.history[0][0], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_is_the_mean_since_the_last_look),
        cmocka_unit_test(a_sprite_on_every_other_frame_is_a_steady_grey),
        cmocka_unit_test(a_moving_dot_leaves_no_trail_and_a_blinking_one_blinks),
        cmocka_unit_test(usual_contrasts_are_bright_and_the_lowest_still_glows),
        cmocka_unit_test(a_glass_that_is_off_records_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
