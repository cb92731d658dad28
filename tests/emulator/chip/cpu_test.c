#include <string.h>

#include "emulator/chip/registers.h"
#include "tests/emulator/chip/bench.h"

#define FIXTURE "cpu"

enum { ENTRY = 4, VECTOR_JUMP = 2, WAKING = 4, RETURN = 4, PLL_START = 14 + 16384 + 64 * MS };

TEST(a_flag_interrupts_once_enabled_and_entry_takes_four_cycles)
{
    const Trace *trace = RUN("late_enable");
    assert_reports(trace, 0, 2, 0);
    assert_int_equal(gap(&trace->reports, 0), 2 + ENTRY + VECTOR_JUMP);
    assert_int_equal(gap(&trace->reports, 1), 1 + RETURN);
}

TEST(one_instruction_follows_sei_and_reti_and_the_lower_vector_wins)
{
    assert_reports(RUN("one_instruction_after_sei_and_reti"), 1, 102);
}

TEST(waking_from_idle_takes_four_more_cycles)
{
    const Trace *trace = RUN("wake_from_idle");
    assert_int_equal(gap(&trace->reports, 0), 2 + 256 + WAKING + ENTRY + VECTOR_JUMP);
}

TEST(sleep_needs_se_and_may_last_for_ever)
{
    assert_int_equal(gap(&RUN("sleep_needs_enabling")->reports, 0), 2);
    const Trace *trace = RUN("sleep_with_interrupts_off", .duration = 3600000ULL * MS);
    assert_reports(trace, 0);
    assert_string_equal(machine_fault(trace->machine), "");
    assert_int_equal(machine_stats(trace->machine).time_awake, trace->reports.times[0] + 2);
}

TEST(only_the_button_ends_power_down)
{
    const Trace *trace = RUN("power_down", .change_time = MS, .later_switches = BOARD_SWITCH_UP);
    assert_int_equal(trace->reports.count, 0);
    assert_true(machine_powered_down(trace->machine));
    trace = RUN("power_down", 100 * MS, .change_time = 5 * MS, .later_switches = BOARD_SWITCH_FIRE);
    assert_false(machine_powered_down(trace->machine));
    assert_int_equal(trace->reports.times[0], 5 * MS + PLL_START + WAKING + ENTRY + VECTOR_JUMP);
    assert_int_equal(trace->reports.count, 2);
    assert_in_range(trace->reports.values[1], 0, 1);
}

TEST(the_watchdog_interrupts_repeatedly_at_any_clock)
{
    assert_int_equal(gap(&RUN("watchdog_interrupts", 110 * MS)->reports, 1), 32 * MS);
    assert_int_equal(gap(&RUN("watchdog_interrupts", 110 * MS, {.clock = 1})->reports, 1), 32 * MS);
}

TEST(the_watchdog_interrupts_once_and_then_resets)
{
    const Series *reports = &RUN("watchdog_resets", 150 * MS)->reports;
    assert_int_equal(reports->count, 6);
    assert_in_range(gap(reports, 1), 16 * MS, 16 * MS + 8);
    assert_in_range(gap(reports, 2), 16 * MS + PLL_START, 17 * MS + PLL_START);
    assert_int_equal(reports->values[0], PORF);
    assert_int_equal(reports->values[3], PORF | WDRF);
    assert_true(reports->values[4] & WDE);
    assert_false(reports->values[5] & WDE);
}

TEST(skipping_adiw_skips_one_word)
{
    const Trace *trace = RUN("skips_one_word");
    assert_reports(trace, 2, 0, 14);
    assert_int_equal(gap(&trace->reports, 0), 3);
}

TEST(pins_toggle_lag_and_follow_the_board)
{
    assert_reports(RUN("pin_toggling"), PB3, PB4);
    assert_reports(RUN("pins_lag"), 0x0f, 0x1f, 0x0f);
    assert_reports(RUN("inputs_follow_the_board"), PB0 | PB1);
    assert_reports(RUN("inputs_follow_the_board", .switches = BOARD_SWITCH_FIRE), PB0);
}

TEST(pins_raise_interrupts)
{
    assert_reports(RUN("pin_flags"), PCIF, PCIF | INTF0, INTF0);
    assert_reports(RUN("low_level_interrupt"), 0, 1);
}

TEST(an_absent_opcode_stops_the_run_and_names_the_pc)
{
    const Trace *trace = RUN("absent_opcode");
    assert_reports(trace, 0);
    assert_int_equal(machine_run(trace->machine, 20 * MS, false), MACHINE_CRASHED);
    assert_non_null(strstr(machine_fault(trace->machine), "0x9c00, found at PC 0x"));
    assert_int_equal(debug_read_flash(trace->machine, debug_pc(trace->machine) + 1), 0x9c);
}

TEST(wild_addresses_are_harmless_and_the_debugger_hears_of_them)
{
    assert_reports(RUN("wild_accesses"), 1, 0);
    Machine *machine = trial_machine(&(Trial){.fixture = FIXTURE, .name = "wild_accesses"});
    uint32_t strays = 0;
    while (machine_time(machine) < MS)
        strays += debug_step(machine, MS, NULL) == DEBUG_STRAYED;
    assert_int_equal(strays, 2);
    machine_destroy(machine);
}

TEST(lpm_reads_the_true_flash)
{
    assert_reports(RUN("tables_read_true"), 0xc8, 0x95, 0xa8, 0x95, 0x00, 0x9c);
}

TEST(markers_stop_the_run_at_once)
{
    Trace trace = {0};
    trace_start(&trace, trial_machine(&(Trial){.fixture = FIXTURE, .name = "markers"}));
    assert_int_equal(machine_run(trace.machine, MS, true), MACHINE_INPUT_LATCHED);
    assert_int_equal(machine_time(trace.machine), trace.reports.times[0] + 2);
    assert_int_equal(machine_run(trace.machine, MS, true), MACHINE_FRAME_SENT);
    assert_int_equal(machine_time(trace.machine), trace.reports.times[0] + 3);
    assert_int_equal(machine_run(trace.machine, MS, true), MACHINE_REACHED_TIME);
    trace_end(&trace);
}

TEST(a_debugger_can_change_the_cpu_the_registers_and_the_flash)
{
    Machine *machine = RUN("absent_opcode")->machine;
    DebugCpu cpu = debug_cpu(machine);
    debug_write_flash(machine, cpu.pc, 0x83); /* INC r24 */
    debug_write_flash(machine, cpu.pc + 1, 0x95);
    cpu.registers[24] = 0xff;
    cpu.sreg = 0;
    debug_set_cpu(machine, &cpu);
    assert_int_equal(debug_step(machine, 0, NULL), DEBUG_EXECUTED);
    assert_int_equal(debug_pc(machine), cpu.pc + 2);
    assert_int_equal(debug_read_data(machine, 24), 0);
    assert_int_equal(debug_read_data(machine, SREG), 2);
    debug_write_data(machine, DDRB, PB2);
    assert_int_equal(debug_pins(machine).outputs, PB2);
    assert_false(debug_pins(machine).levels & PB2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flag_interrupts_once_enabled_and_entry_takes_four_cycles),
        cmocka_unit_test(one_instruction_follows_sei_and_reti_and_the_lower_vector_wins),
        cmocka_unit_test(waking_from_idle_takes_four_more_cycles),
        cmocka_unit_test(sleep_needs_se_and_may_last_for_ever),
        cmocka_unit_test(only_the_button_ends_power_down),
        cmocka_unit_test(the_watchdog_interrupts_repeatedly_at_any_clock),
        cmocka_unit_test(the_watchdog_interrupts_once_and_then_resets),
        cmocka_unit_test(skipping_adiw_skips_one_word),
        cmocka_unit_test(pins_toggle_lag_and_follow_the_board),
        cmocka_unit_test(pins_raise_interrupts),
        cmocka_unit_test(an_absent_opcode_stops_the_run_and_names_the_pc),
        cmocka_unit_test(wild_addresses_are_harmless_and_the_debugger_hears_of_them),
        cmocka_unit_test(lpm_reads_the_true_flash),
        cmocka_unit_test(markers_stop_the_run_at_once),
        cmocka_unit_test(a_debugger_can_change_the_cpu_the_registers_and_the_flash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
