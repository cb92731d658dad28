#include "emulator/chip/registers.h"
#include "tests/emulator/chip/bench.h"

#define FIXTURE "analog"

enum { ADC_CLOCK = 128, WAKE_AND_ENTER = 10, MARK = 1 };
enum {
    LEFT_DOWN = BOARD_SWITCH_LEFT | BOARD_SWITCH_DOWN,
    RIGHT_UP = BOARD_SWITCH_RIGHT | BOARD_SWITCH_UP,
};

static void assert_stick(uint8_t switches, StickParts parts, uint16_t x, uint16_t y)
{
    const Trace *trace = RUN("reads_the_stick", MS, .config.stick = parts, .switches = switches);
    assert_int_equal(reported_word(trace, 0), x);
    assert_int_equal(reported_word(trace, 1), y);
}

TEST(conversions_take_25_and_then_13_clocks)
{
    const Trace *trace = RUN("conversion_times");
    assert_int_equal(gap(&trace->reports, 0), (1 + 25) * ADC_CLOCK + WAKE_AND_ENTER);
    assert_int_equal(gap(&trace->reports, 1), 13 * ADC_CLOCK);
    assert_true(machine_adc_enabled(trace->machine));
}

TEST(the_ladders_are_dividers)
{
    StickParts standard = {0}, worst = {.left_down_ohms = 91000, .reset_pull_up_ohms = 30000};
    assert_stick(0, standard, 1023, 1023);
    assert_stick(LEFT_DOWN, standard, 850, 819);
    assert_stick(RIGHT_UP, standard, 685, 614);
    assert_stick(LEFT_DOWN | RIGHT_UP, standard, 613, 534);
    assert_stick(LEFT_DOWN, worst, 898, 824);
    assert_stick(RIGHT_UP, worst, 739, 614);
}

TEST(a_slow_stick_climbs_through_the_other_direction)
{
    const Trace *trace = RUN("reads_the_stick", .config.stick.settle_us = 2000,
                             .switches = BOARD_SWITCH_UP, .change_time = MS);
    uint32_t between = 0;
    for (uint32_t index = 3; index < 40; index += 2) {
        assert_true(reported_word(trace, index) >= reported_word(trace, index - 2));
        between += reported_word(trace, index) > 614 && reported_word(trace, index) < 1023;
    }
    assert_in_range(between, 8, 10);
    assert_int_equal(reported_word(trace, 39), 1023);
}

TEST(noise_is_bounded)
{
    const Trace *trace =
        RUN("reads_the_stick", 20 * MS, {.adc_noise = 3, .seed = 5}, .switches = BOARD_SWITCH_DOWN);
    uint32_t offsets_seen = 0;
    for (uint32_t index = 1; index < MAX_RECORDS / 2; index += 2) {
        assert_in_range(reported_word(trace, index), 816, 822);
        offsets_seen |= 1U << (reported_word(trace, index) - 816);
    }
    assert_int_equal(offsets_seen, 0x7f);
}

TEST(references_and_alignment)
{
    const Trace *trace = RUN("other_inputs");
    assert_int_equal(reported_word(trace, 0), 1024 * 1100 / 3300);
    assert_int_equal(reported_word(trace, 1), 1024 * 1100 / 3300 << 6);
    assert_int_equal(reported_word(trace, 2), 1024 * 1100 / 2560);
    assert_int_equal(reported_word(trace, 3), 0);
}

TEST(the_input_channel_and_result_are_held)
{
    assert_reports(RUN("samples_once"), 0xff, 3, 0, 0);
    assert_reports(RUN("locks_channel_and_result"), 341 & 0xff, 341 >> 8, ADIF, 0);
}

TEST(sleep_and_timer0_start_conversions)
{
    const Trace *trace = RUN("sleep_starts_a_conversion");
    assert_int_equal(trace->reports.count, 2);
    assert_in_range(trace->reports.values[1], 0, 1);
    assert_in_range(gap(&RUN("timer_starts_conversions")->reports, 1), 16384 - 2, 16384 + 2);
}

TEST(the_eeprom_takes_its_time_and_stalls_the_cpu)
{
    const Trace *trace = RUN("eeprom_modes", 15 * MS);
    assert_reports(trace, 0, 0, 0, 0x3c, 0, 0, 0, 0x0c, 0, 0, 0, 0xff, 0, 0, 0, 0x5a);
    assert_int_equal(gap(&trace->reports, 0), MARK + 2 + 2 + 2);
    assert_int_equal(gap(&trace->reports, 2), MARK + 2 + 4 + 1);
    assert_in_range(gap(&trace->reports, 1), 34 * MS / 10 - 2, 34 * MS / 10 + 3);
    assert_in_range(gap(&trace->reports, 5), 18 * MS / 10 - 2, 18 * MS / 10 + 3);
    assert_in_range(gap(&trace->reports, 9), 18 * MS / 10 - 2, 18 * MS / 10 + 3);
    assert_int_equal(machine_eeprom(trace->machine)[300], 0x5a);
}

TEST(the_eeprom_is_protected_and_its_interrupt_is_a_level)
{
    const Trace *trace = RUN("eeprom_is_protected");
    assert_reports(trace, 0);
    assert_int_equal(machine_eeprom(trace->machine)[0], 0xff);
    assert_reports(RUN("eeprom_ready_is_a_level"), 1, 2, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(conversions_take_25_and_then_13_clocks),
        cmocka_unit_test(the_ladders_are_dividers),
        cmocka_unit_test(a_slow_stick_climbs_through_the_other_direction),
        cmocka_unit_test(noise_is_bounded),
        cmocka_unit_test(references_and_alignment),
        cmocka_unit_test(the_input_channel_and_result_are_held),
        cmocka_unit_test(sleep_and_timer0_start_conversions),
        cmocka_unit_test(the_eeprom_takes_its_time_and_stalls_the_cpu),
        cmocka_unit_test(the_eeprom_is_protected_and_its_interrupt_is_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
