#include "emulator/chip/registers.h"
#include "tests/emulator/chip/bench.h"

#define FIXTURE "timers"
#define FREE_RUN(...) RUN("free_running", .duration = 80 * MS, .settings = {__VA_ARGS__})

enum { OC0B = 1, INVERTED_OC1B = 3, OC1B = 4 };
enum { TOGGLE = 0x10, CLEAR = 0x20, SET = 0x30 };

static void assert_wave(const Series *pin, uint64_t high, uint64_t low)
{
    uint32_t rise = pin->values[6] ? 6 : 7;
    assert_int_equal(gap(pin, rise), high);
    assert_int_equal(gap(pin, rise + 1), low);
}

static void assert_steady(const Trace *trace, uint32_t pin, bool level)
{
    assert_in_range(trace->pins[pin].count, 0, 2);
    assert_int_equal(trace->levels >> pin & 1, level);
}

TEST(timer0_divides_as_table_11_6)
{
    static const uint32_t divisors[] = {0, 1, 8, 64, 256, 1024};
    for (uint8_t source = 1; source <= 5; source++)
        assert_int_equal(gap(&FREE_RUN(.tccr0b = source, .timsk = TOV0)->reports, 1),
                         256 * divisors[source]);
}

TEST(timer0_periods_follow_table_11_5)
{
    assert_int_equal(gap(&FREE_RUN(2, 3, .top = 99, .timsk = OCF0A)->reports, 1), 100 * 64);
    assert_int_equal(FREE_RUN(2, 3, .top = 99, .timsk = TOV0)->reports.count, 0);
    assert_int_equal(gap(&FREE_RUN(1, 3, .timsk = TOV0)->reports, 1), 510 * 64);
    assert_int_equal(gap(&FREE_RUN(3, 3, .timsk = TOV0)->reports, 1), 256 * 64);
    assert_int_equal(gap(&FREE_RUN(1, WGM02 | 3, .top = 99, .timsk = TOV0)->reports, 1), 198 * 64);
    assert_int_equal(gap(&FREE_RUN(3, WGM02 | 3, .top = 99, .timsk = TOV0)->reports, 1), 100 * 64);
}

TEST(timer0_shapes_its_output)
{
    assert_wave(&FREE_RUN(TOGGLE | 2, 2, .top = 99)->pins[OC0B], 800, 800);
    assert_wave(&FREE_RUN(CLEAR | 3, 2, .compare = 63)->pins[OC0B], 64 * 8, 192 * 8);
    assert_wave(&FREE_RUN(SET | 3, 2, .compare = 63)->pins[OC0B], 192 * 8, 64 * 8);
    assert_wave(&FREE_RUN(CLEAR | 3, 2, .compare = 0)->pins[OC0B], 8, 255 * 8);
    assert_wave(&FREE_RUN(CLEAR | 1, 2, .compare = 55)->pins[OC0B], 110 * 8, 400 * 8);
    assert_steady(FREE_RUN(CLEAR | 3, 2, .compare = 255), OC0B, true);
    assert_steady(FREE_RUN(CLEAR | 1, 2, .compare = 255), OC0B, true);
    assert_steady(FREE_RUN(CLEAR | 1, 2, .compare = 0), OC0B, false);
}

TEST(timer0_keeps_its_count_and_prescaler)
{
    assert_reports(RUN("count_survives_stopping"), 100, 105);
    /* The polling loop takes four cycles. */
    assert_in_range(gap(&RUN("prescaler_runs_freely")->reports, 0), 1024, 1024 + 7);
    assert_reports(RUN("writing_the_count_blocks_a_match"), OCF0B);
    assert_reports(RUN("counts_pin_edges"), 7);
}

TEST(timer1_divides_as_table_12_5)
{
    for (uint8_t source = 1; source <= 15; source++) {
        const Trace *trace = FREE_RUN(.tccr1 = CTC1 | source, .gtccr = TOGGLE, .top = 4);
        assert_wave(&trace->pins[OC1B], 5U << (source - 1), 5U << (source - 1));
        assert_int_equal(machine_tone_half_period(trace->machine), 5U << (source - 1));
    }
}

TEST(timer1_overflows_at_its_top_only_in_pwm)
{
    assert_int_equal(gap(&FREE_RUN(.tccr1 = 4, .top = 99, .timsk = TOV1)->reports, 1), 256 * 8);
    assert_int_equal(FREE_RUN(.tccr1 = CTC1 | 4, .top = 99, .timsk = TOV1)->reports.count, 0);
    assert_int_equal(gap(&FREE_RUN(.tccr1 = CTC1 | 4, .top = 99, .timsk = OCF1A)->reports, 1), 800);
    assert_int_equal(gap(&FREE_RUN(.tccr1 = PWM1A | 4, .top = 99, .timsk = TOV1)->reports, 1), 800);
}

TEST(timer1_shapes_its_output)
{
    const Trace *trace = FREE_RUN(.tccr1 = 4, .gtccr = PWM1B | TOGGLE, .top = 99, .compare = 25);
    assert_wave(&trace->pins[OC1B], 200, 600);
    assert_wave(&trace->pins[INVERTED_OC1B], 600, 200);
    assert_int_equal(machine_tone_half_period(trace->machine), 0);
    trace = FREE_RUN(.tccr1 = 4, .gtccr = PWM1B | SET, .top = 99, .compare = 25);
    assert_wave(&trace->pins[OC1B], 600, 200);
    assert_steady(FREE_RUN(.tccr1 = 4, .gtccr = PWM1B | CLEAR, .top = 99), OC1B, false);
    trace = FREE_RUN(.tccr1 = 4, .gtccr = PWM1B | CLEAR, .top = 99, .compare = 99);
    assert_steady(trace, OC1B, true);
    assert_true(machine_piezo_driven_high(trace->machine));
    assert_reports(RUN("forced_match"), PB4, 0);
}

TEST(pwm_takes_a_new_compare_value_at_the_next_period)
{
    const Trace *trace = RUN("pwm_buffers_compare_values");
    assert_int_equal(gap(&trace->pins[OC0B], 1), 201 * 8);
    assert_int_equal(gap(&trace->pins[OC0B], 3), 51 * 8);
    assert_int_equal(gap(&trace->pins[OC1B], 0), 200 * 8);
    assert_int_equal(gap(&trace->pins[OC1B], 2), 50 * 8);
}

TEST(flags_and_power)
{
    assert_reports(RUN("flags_clear_one_by_one"), 0xff, 0x7e, 0x7e & ~TOV0);
    assert_reports(RUN("power_reduction"), 0);
}

TEST(the_pll_locks_and_clocks_timer1_at_64_mhz)
{
    const Trace *trace = RUN("pll_locks", .config.clock = 8);
    assert_reports(trace, 0, LSM | PLLE | PLOCK);
    assert_in_range(gap(&trace->reports, 0), MS / 10, MS / 10 + 24);
    assert_reports(RUN("pll_locks"), PLLE | PLOCK, PLLE | PLOCK);
    trace = FREE_RUN(.tccr1 = CTC1 | 3, .gtccr = TOGGLE, .pllcsr = PLLE | PCKE, .top = 199);
    assert_wave(&trace->pins[OC1B], 200, 200);
}

TEST(the_clock_follows_the_fuses_and_clkpr)
{
    const Series *marks = &RUN("clock_prescaler")->reports;
    assert_int_equal(gap(marks, 0), 1);
    assert_int_equal(gap(marks, 2), 1);
    assert_int_equal(gap(marks, 4), 4);
    assert_int_equal(gap(&RUN("clock_prescaler", .config.clock = 8)->reports, 0), 2);
    marks = &RUN("clock_prescaler", .config.clock = 1)->reports;
    assert_int_equal(gap(marks, 0), 16);
    assert_int_equal(gap(marks, 4), 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timer0_divides_as_table_11_6),
        cmocka_unit_test(timer0_periods_follow_table_11_5),
        cmocka_unit_test(timer0_shapes_its_output),
        cmocka_unit_test(timer0_keeps_its_count_and_prescaler),
        cmocka_unit_test(timer1_divides_as_table_12_5),
        cmocka_unit_test(timer1_overflows_at_its_top_only_in_pwm),
        cmocka_unit_test(timer1_shapes_its_output),
        cmocka_unit_test(pwm_takes_a_new_compare_value_at_the_next_period),
        cmocka_unit_test(flags_and_power),
        cmocka_unit_test(the_pll_locks_and_clocks_timer1_at_64_mhz),
        cmocka_unit_test(the_clock_follows_the_fuses_and_clkpr),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
